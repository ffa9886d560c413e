package e2e

import (
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

const coverageJS = "let far = 0; for (let i = 0; i < a.length; i++) { " +
	"if (i > far) return false; far = Math.max(far, i + a[i]) } return true"

// The tests of package judge check the whole corpus outside a browser. These files are
// those whose verdicts depend on the browser's stack or memory, and a few plain ones.
func TestCheckingTheCorpus(t *testing.T) {
	for l, names := range map[*lang.Language]string{
		lang.Python: "pass-deep-cached-recursion pass-supplied-libraries slow-hidden-in-max " +
			"slow-jump-min-of-generator wrong-fenced-any-zero error-endless-recursion error-huge-allocation " +
			"error-recurses-for-ever-on-long-arrays",
		lang.JavaScript: "pass-linear-recursion pass-three-attempts slow-hidden-in-includes slow-memo error-constant " +
			"error-counts-up-for-ever-on-long-arrays error-repeats-a-call-on-the-longest-arrays",
		lang.TypeScript: "pass-fenced-class error-lodash-imported",
	} {
		t.Run(l.ID, func(t *testing.T) {
			p := open(t, "view=check")
			for name := range strings.FieldsSeq(names) {
				status, _, _ := strings.Cut(name, "-")
				p.check(solution(t, l.ID+"/"+name), status, "")
			}
			for _, a := range lesson.All {
				status := [...]string{lesson.Wrong: "wrong", lesson.Slow: "slow", lesson.OnePass: "pass"}[a.Group]
				p.check(listing.Text(a.ID, l), status, "")
				p.waitText("code-language", l.Name)
			}
		})
	}
}

func TestTheSameCodeGetsTheSameWordsEveryTime(t *testing.T) {
	p := open(t, "view=check")
	for name, part := range map[string]string{
		"javascript/pass-queue-with-shift":       "Line 5 takes from the front",
		"javascript/pass-recursion-through-some": "Passed up to 1,005 cells",
		"javascript/slow-slice-in-loop":          "Line 5 does most",
		"java/error-recurses-for-ever":           "Line 8: ",
		"java/pass-deep-recursion":               "Passed up to 1,005 cells",
	} {
		status, _, _ := strings.Cut(path.Base(name), "-")
		p.check(solution(t, name), status, part)
		first := p.text("code-result")
		for i := range 3 {
			p.check(solution(t, name)+strings.Repeat("\n", i+1), status, first)
		}
	}
}

func TestAnotherProblemCanBeCheckedAnyway(t *testing.T) {
	p := open(t, "view=check")
	p.check(solution(t, "java/unrelated-candy"), "unrelated", "This does not seem to solve either question")
	p.click("code-anyway")
	p.waitText("code-result", "your code returned")
}

func TestATypoStaysInItsLanguage(t *testing.T) {
	p := open(t, "view=check")
	for name, part := range map[string]string{
		"error-bool": "Line 2: There is no type named bool", "error-capital-max": "Line 4: Math has no method",
		"error-capital-if": "Line 5: Java writes if, not If.",
	} {
		p.check(solution(t, "java/"+name), "error", part)
		p.waitText("code-language", "Java")
	}
}

func TestCheckingEveryMistake(t *testing.T) {
	p := open(t, "view=check")
	for i, c := range []struct{ body, nums string }{
		{"let i = 0; while (i < last && a[i]) i += a[i]; return i === last", "2,0"},
		{"let i = 0; while (i < last && a[i]) i += a[i]; return i >= last", "2,2,0,0"},
		{"return !a.slice(0, -1).includes(0)", "2,0,0"},
		{"let far = 0; for (let i = 0; i <= far && i <= last; i++) far = Math.max(far, i + a[i]); return far > last",
			"0"},
		{"let far = 0; for (let i = 0; i < last; i++) far = Math.max(far, i + a[i]); return far >= last", "0,1,0"},
		{`let i = 0
		  while (i + a[i] < last) {
		    if (!a[i]) return false
		    let best = i + 1
		    for (let j = best; j <= i + a[i]; j++) if (a[j] >= a[best]) best = j
		    i = best
		  }
		  return true`, "4,2,0,0,1,0"},
		{"for (let i = 0; i < last; i += a[i]) if (!a[i] && !(a[--i] > 1)) return false; return true", "2,3,1,0,0"},
	} {
		p.check("var canJump = function (a) { const last = a.length - 1\n"+c.body+"}", "wrong",
			problem.Reach.Mistakes[i+1].Likeness())
		p.waitAttr("code-result", "data-nums", c.nums)
	}
	p.check("function canJump(a) { let far = 0\nfor (let i = 0; i < a.length; i++) {\n"+
		"far = Math.max(far, i + a[i]) }\nreturn far >= a.length - 1 }", "wrong", mistake.Unreachable.Likeness())
	const right = "function canJump(a) {" + coverageJS + "}"
	p.check(strings.Replace(right, "Math.max(far, i + a[i])", "i + a[i]", 1), "wrong", mistake.NoMax.Likeness())
	p.check(strings.Replace(right, "a[i]", "Math.min(a[i], 20)", 1), "wrong", "22 cells")
	p.check("let far = 0; "+strings.Replace(right, "let far = 0;", "", 1), "wrong", "keeps state")
	if strings.Contains(p.text("code-result"), "common mistake") {
		t.Error("code that keeps state is told of a mistake")
	}
}

func TestCheckingEveryKindOfError(t *testing.T) {
	p := open(t, "view=check")
	for code, part := range map[string]string{
		"function canJump(a) {\n let x = ;\n}":                 "Line 2: ",
		"function canJump(a) {\n\n throw Error('<b>x</b>')\n}": "Line 3: Error: <b>x</b>",
		"const canJump = (a) =>\nnowhere()":                    "Line 2: ReferenceError",
		"const canJump = (a) => canJump(a) || 0":               "Stack overflow",
		"function jump(a) { return 'far' }":                    "Not the number of jumps",
		"function canJump(a) {\n return true":                  "A closing } is missing",
		"const x = 1":                                          "No function",
		"const canJump = (a) => [2]":                           "it returned [2]",
		"fn can_jump(nums: Vec<i32>) -> bool {}":               "Rust",
	} {
		p.check(code, "error", part)
	}
}

func TestRunawayCodeEndsAndTheNextCheckWorks(t *testing.T) {
	p := open(t, "view=check")
	p.write("def canJump(a):\n    return sum(range(10**12)) > 0")
	p.click("code-run")
	p.waitText("code-progress", "Finding the function")
	p.click("code-run")
	p.waitText("#result", "Stopped")
	p.check("def canJump(a):\n    while len(a) == 2:\n        print('x' * 1000)\n    return True", "slow", "On [0, 0]")
	p.check("function canJump(a) { while (a.length === 2); return true }", "slow", "On [0, 0]")
	p.check("function canJump(a) { const all = []; for (;;) all.push(new Array(1e5).fill(0)) }", "error", "memory")
	p.check(listing.Text("coverage", lang.Python), "pass", "")
}

func TestCodeCannotSpoilTheCheckOrUseTheNetwork(t *testing.T) {
	var asked atomic.Bool
	probe := func(http.ResponseWriter, *http.Request) { asked.Store(true) }
	p := open(t, "view=check", servedBy(except(bundle(t), "/probe.js", probe), "/"))
	p.allowErrors("Content Security Policy")
	p.check("import(location.origin + '/probe.js').catch(() => {})\n"+
		"export const canJump = (b) => { const a = b.splice(0); "+coverageJS+" }", "pass", "arrays")
	for _, name := range []string{"fetch", "caches", "indexedDB", "localStorage"} {
		p.check("const canJump = () => "+name+".x", "error", name+" is not defined")
		p.check("def canJump(a):\n    import js\n    return js."+name, "error", "js is not available")
	}
	if asked.Load() {
		t.Error("the worker reached the server")
	}
}

func TestSteppingThroughAWrongSolution(t *testing.T) {
	byMouseAndTouch(t, "view=check", func(p *page) {
		p.check("def canJump(nums):\n    ok = [False] * len(nums)\n    ok[0] = True\n    for i in range(len(nums)):\n"+
			"        for j in range(i, min(i + nums[i], len(nums))):\n            ok[j] = ok[i]\n"+
			"    print('done')\n    return ok[-1]", "wrong", "one too short")
		p.waitArray("[1, 0]")
		p.click("code-trace")
		p.waitAttr("variables", "data-line", "1")
		p.click("next")
		p.click("next")
		p.waitText("narration", "Line 3 set ok[0] to True.")
		p.waitAttr("var-ok", "data-value", "[True, False]")
		p.waitText(".cm-line[aria-current]", "ok[0] = True")
		p.click(".cm-lineNumbers .cm-gutterElement:nth-child(7)") // after a hidden one
		p.waitAttr("variables", "data-line", "6")
		p.click("var-i")
		p.waitAttr("var-i", "aria-pressed", "false")
		p.click("end")
		p.waitAttr("narration", "data-answer", "false")
		p.waitText("narration", "The answer is True, by 0 → 1.")
		p.waitText("run-output", "done")
		p.click("export")
		if _, table := p.download("export-csv"); !strings.Contains(string(table), "Line 3 set ok[0] to True.") {
			t.Errorf("the trace table is %s", table)
		}

		for _, code := range []string{
			"def canJump(a):\n    a[1] = 7\n    return True",
			"function canJump(a) {\n a[1] = 7\n return true }",
		} {
			p.write(code)
			p.waitVisible("run-stale")
			p.click("code-trace")
			p.waitHidden("run-stale")
			p.click("next")
			p.waitText("narration", "Line 2 set a[1] to 7.")
		}
		p.write("function canJump(a) {\n  for (let i = 0; ; ) i = a[i]\n}")
		p.waitVisible("run-stale")
		p.click("code-trace")
		p.waitHidden("run-stale")
		p.click("end")
		p.waitText("narration", "2,000 steps")
		p.waitText(".run-status", "Only the start")
	})
}

func TestCodeForAnotherMachine(t *testing.T) {
	p := open(t, "nums=1,2&lang=cpp")
	needEditor(t)
	p.click("edit-code")
	p.waitEditor()
	p.waitText("code-language", "C++")
	p.checkDraft("elsewhere", "g++")
	if p.visible("code-trace") {
		t.Error("stepping is offered for code that cannot run here")
	}
	name, data := p.download("code-checker")
	if !strings.HasSuffix(name, ".cpp") || !strings.Contains(string(data), "coverage") {
		t.Errorf("%s holds %s", name, data)
	}
	p.click("export")
	if _, data := p.download("save-cases"); !strings.Contains(string(data), "[2, 2, 0, 0]") {
		t.Errorf("the cases are %s", data)
	}
	p.upload("file-input", "mine.py", "def canJump(a): return [1, 2, 3]")
	p.waitCode("def canJump(a): return [1, 2, 3]")
	p.waitArray("[1, 2]")
}
