package e2e

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
)

// A nesting is code whose parts before and after its core can be repeated.
type nesting struct{ before, core, after string }

func (n nesting) in(function string, times int) string {
	body := strings.Repeat(n.before, times) + n.core + strings.Repeat(n.after, times)
	return strings.Replace(function, "BODY", body, 1)
}

// deepest returns the function with as many repetitions as the limit allows.
func (n nesting) deepest(l *lang.Language, function string) string {
	times := syntax.MaxNesting
	for syntax.TooDeep(l, n.in(function, times)) > 0 {
		times--
	}
	return n.in(function, times)
}

// Each function is wrong, so that its check records a run too.
func TestEachRunnerTakesCodeUpToTheLimitOnNesting(t *testing.T) {
	braces := []nesting{
		{"{", "return true;", "}"}, {"if (n > 0) ", "return true;", ""},
		{"if (n < 0) return true; else ", "return true;", ""},
	}
	expressions := []nesting{
		{"(", "true", ")"}, {"!!", "true", ""}, {"true && ", "true", ""}, {"n < 0 ? true : ", "true", ""},
	}
	const javaScript = "function canJump(a) {\nconst n = a.length;\n"
	const java = "class Solution { public boolean canJump(int[] a) {\nint n = a.length;\n"
	p := open(t, "view=check")
	for _, c := range []struct {
		language *lang.Language
		function string
		nestings []nesting
	}{
		{lang.JavaScript, javaScript + "return BODY;\n}", expressions},
		{lang.JavaScript, javaScript + "BODY\n}", braces},
		{lang.Java, java + "return BODY;\n}}", expressions},
		{lang.Java, java + "if (n > 0) BODY\nreturn true;\n}}", braces},
		{lang.Python, "def canJump(a):\n  n = len(a)\n  return BODY", []nesting{
			{"(", "True", ")"}, {"bool(", "True", ")"}, {"not not ", "True", ""}, {"n + ", "n > 0", ""},
			{"[", "True", "][0]"}, {"True if n < 0 else ", "True", ""},
		}},
		{lang.Python, "def canJump(a):\n  if not a: pass\nBODY", []nesting{
			{"  elif a is None: pass\n", "  return True", ""},
		}},
	} {
		for _, n := range c.nestings {
			p.check(n.deepest(c.language, c.function), "wrong", "[0, 0]")
			p.waitVisible("step")
		}
		times := 2200/len(c.nestings[0].before) + syntax.MaxNesting
		p.check(c.nestings[0].in(c.function, times), "error", "Nested too deeply")
	}
}

func TestADeepDraftLeavesTheOthersInReach(t *testing.T) {
	p := open(t, "view=check")
	const own = "var canJump = function (nums) {\nreturn nums.length < 2 }"
	p.write(own)
	p.check("function canJump(a) { return "+strings.Repeat("!", 8000)+"true }", "error", "more than 100 levels")
	p.write(nesting{"(", "true", ")"}.in("const jump = (a) => BODY", 2200))
	p.reload()
	p.click("start-from")
	p.click("[data-testid=earlier-draft] ~ [data-testid=earlier-draft]")
	p.waitText("code-input", "nums.length < 2")
}

// checkDeepestPython runs the code that takes the most stack in another browser than Chromium.
func (b *tab) checkDeepestPython() {
	b.check(nesting{"(", "True", ")"}.deepest(lang.Python, "def canJump(a): return BODY"), "wrong")
}
