package mend_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

const python = `def canJump(nums):
    far = 0
    for i in range(len(nums)):
        if i >= far:  # out of reach
            return False
        far = nums[i]
    return far >= len(nums)

def unused(x):
    return x + 1
`

const javaScript = `function canJump(nums) {
  const ok = new Array(nums.length);
  let far = 0;
  for (i = 0; i < nums.lenght; i++)
    ok[i] = far >= i;
  while (far < 3) {
    if (far = 2) return false;
  }
  return ok[-1];
}
`

// edits returns those of the function on the first line.
func edits(l *lang.Language, code string) []mend.Edit {
	return mend.Edits(syntax.Parse(l, code), problem.Reach, "nums", []int{1})
}

// place returns the index of the edit that replaces some text, and fails the test if there is none.
func place(t *testing.T, all []mend.Edit, code, old, replacement string) int {
	t.Helper()
	want := strings.Replace(code, old, replacement, 1)
	i := slices.IndexFunc(all, func(e mend.Edit) bool { return e.Code == want })
	if i < 0 {
		t.Fatalf("no edit turns %q into %q", old, replacement)
	}
	return i
}

func TestEdits(t *testing.T) {
	for _, c := range []struct {
		code, old, replacement string
		line                   int
		rule                   mend.Rule
	}{
		{python, "i >= far", "i > far", 4, mend.SwapStrictness},
		{python, "range(len(nums))", "range(len(nums) - 1)", 3, mend.ShiftBound},
		{python, "= nums[i]", "= i + nums[i]", 6, mend.AddIndex},
		{python, "= nums[i]", "= max(far, nums[i])", 6, mend.KeepBest},
		{python, "return False", "continue", 5, mend.ContinueInstead},
		{python, "        far = nums", "    far = nums", 6, mend.MoveOut},
		{python, "        far = nums[i]\n", "", 6, mend.Remove},
		{python, "if i >=", "if i > far:\n            return False\n        if i >=", 3, mend.StopBeyond},
		{python, "far = 0", "if len(nums) == 1:\n        return True\n    far = 0", 1, mend.AnswerOneCell},
		{javaScript, "lenght", "length", 4, mend.Respell},
		{javaScript, "(i = 0", "(let i = 0", 4, mend.DeclareIndex},
		{javaScript, "ok[-1]", "ok[ok.length - 1]", 9, mend.UseLastEntry},
		{javaScript, "far = 2", "far == 2", 7, mend.CompareInstead},
		{javaScript, "length);", "length).fill(false);", 2, mend.FillNewArray},
		{javaScript, "  let far", "  ok[0] = true;\n  let far", 2, mend.SetFirstEntry},
		{javaScript, "ok[i] = far >= i;", "{ if (i > far) return false;\n    ok[i] = far >= i; }", 4, mend.StopBeyond},
	} {
		t.Run(c.replacement, func(t *testing.T) {
			language := lang.JavaScript
			if c.code == python {
				language = lang.Python
			}
			all := edits(language, c.code)
			e := all[place(t, all, c.code, c.old, c.replacement)]
			if !slices.Equal(e.Lines, []int{c.line}) || e.Rule != c.rule {
				t.Errorf("lines %v and rule %d, want %d and %d", e.Lines, e.Rule, c.line, c.rule)
			}
		})
	}
}

func TestEditsAreSpeltAsTheirLanguage(t *testing.T) {
	const code = "func canJump(nums []int) bool {\n\tfar := 0\n\tfar = nums[0]\n\treturn true\n}\n"
	all := edits(lang.Go, code)
	place(t, all, code, "= nums[0]", "= max(far, nums[0])")
	place(t, all, code, "far := 0", "if len(nums) == 1 {\n\t\treturn true\n\t}\n\tfar := 0")
}

func TestEditsOfGo(t *testing.T) {
	const code = "func canJump(nums []int) bool {\n\tfar := 0\n\tfor _, i := range nums {\n\t\tfar := i\n\t}\n" +
		"\tfor j := range far {\n\t}\n\treturn true\n}\n"
	all := edits(lang.Go, code)
	place(t, all, code, "far := i", "far = i")
	place(t, all, code, "_, i :=", "i :=")
	place(t, all, code, "range nums", "range nums[:len(nums)-1]")
	place(t, all, code, "range far", "range far + 1")
	place(t, all, code, "j := range far", "j := 0; j < far; j++")
}

func TestNoEditDisablesATestByItsIndex(t *testing.T) {
	for _, e := range edits(lang.JavaScript, "function f(nums) {\n  if (nums[0] === 0) return false\n}") {
		if strings.Contains(e.Code, "nums[-1]") {
			t.Errorf("rule %d gives\n%s", e.Rule, e.Code)
		}
	}
}

func TestALargeNumberBecomesAnInfinityAndNoOtherNumber(t *testing.T) {
	const code = "function f(nums) {\n  let best = 1002\n  return best === 1002 ? -1 : best\n}"
	all := edits(lang.JavaScript, code)
	place(t, all, code, "1002\n  return best === 1002", "Infinity\n  return best === Infinity")
	for _, e := range all {
		if strings.Contains(e.Code, "1003") || strings.Contains(e.Code, "1001") {
			t.Errorf("rule %d gives\n%s", e.Rule, e.Code)
		}
	}
}

func TestAPersonsEditComesFirst(t *testing.T) {
	all := edits(lang.Python, python)
	for _, c := range [][3]string{
		{"i >= far", "i > far", "i >= far + 1"},
		{"far >= len(nums)", "far >= len(nums) - 1", "far + 1 >= len(nums)"},
		{"far >= len(nums)", "far >= len(nums) - 1", "i >= len(nums)"},
	} {
		if place(t, all, python, c[0], c[1]) > place(t, all, python, c[0], c[2]) {
			t.Errorf("%q comes after %q", c[1], c[2])
		}
	}
}

func TestEditsAreDistinctAndKeepToTheCodeThatRuns(t *testing.T) {
	seen := map[string]bool{python: true}
	for _, e := range edits(lang.Python, python) {
		if seen[e.Code] || !strings.HasSuffix(e.Code, "def unused(x):\n    return x + 1\n") {
			t.Errorf("a needless edit:\n%s", e.Code)
		}
		seen[e.Code] = true
	}
}

func TestCodeWithAnyPartMissingIsEdited(t *testing.T) {
	for l, code := range map[*lang.Language]string{lang.Python: python, lang.JavaScript: javaScript} {
		for _, token := range syntax.Parse(l, code).Tokens {
			for _, rest := range []string{code[:token.Start], code[:token.Start] + code[token.End():]} {
				for _, e := range edits(l, rest) {
					if len(e.Lines) == 0 || len(e.Diff(rest)) == 0 {
						t.Fatalf("an edit of\n%s\nshows no line:\n%s", rest, e.Code)
					}
				}
			}
		}
	}
}

func TestDiff(t *testing.T) {
	const original = "f:\n  a\n  b\n\n  c\nend\n"
	for edited, want := range map[string]string{
		"f:\n  a\n  B\n\n  c\nend\n":      "-b|+B",
		"f:\n  a\n  x\n  b\n\n  c\nend\n": "+x",
		"f:\n  b\n\n  c\nend\n":           "-a",
		"f:\n  a\n  b\n\nc\nend\n":        "-  c|+c",
		"f:\n  A\n  b\n\n  C\nend\n":      "-a|+A| b| |-c|+C",
		"f:\n  b\n  a\n\n  c\nend\n":      "+b| a|-b",
	} {
		var lines []string
		for _, l := range (mend.Edit{Code: edited}).Diff(original) {
			lines = append(lines, string(" -+"[l.Role])+l.Text)
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("%q: got %q, want %q", edited, got, want)
		}
	}
}
