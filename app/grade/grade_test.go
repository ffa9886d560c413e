package grade_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

func check(f *runnertest.Fake, req grade.Request) (r grade.Report) {
	f.Run(func(s *runner.Session) { r = grade.Check(s, req, nil) })
	return r
}

func TestRefusedCodeGetsItsCauseWithoutARunner(t *testing.T) {
	deep := "x = 1\nx = " + strings.Repeat("(", 200)
	for _, c := range []struct {
		text     string
		language *lang.Language
		want     judge.Cause
	}{
		{strings.Repeat("跳", grade.MaxLength+1), lang.Python, judge.TooLong{Limit: grade.MaxLength}},
		{deep, lang.Python, judge.TooDeep{Limit: 100}},
		{listing.Text("goal", lang.Cpp), lang.Cpp, judge.NeedsChecker{}},
		{"bool canJump(int a[]) {", lang.Cpp, judge.CodeFault{
			Fault: runner.Fault{Kind: runner.Missing}, Hint: judge.Hint{Kind: judge.MissingBrace},
		}},
	} {
		f, req := new(runnertest.Fake), grade.Request{Text: c.text, Language: c.language}
		var recorded grade.Report
		f.Run(func(s *runner.Session) { recorded = grade.Record(s, req, []int{1, 0}) })
		for _, r := range []grade.Report{check(f, req), recorded} {
			if r.Cause != c.want || !r.Refused || f.Commands > 0 {
				t.Errorf("%.30q gives %#v after %d commands, want %#v", c.text, r.Cause, f.Commands, c.want)
			}
		}
	}
}

func TestAGuessNamesAForeignLanguageOnlyOnceTheCodeHasFailed(t *testing.T) {
	req := grade.Request{Text: "fn can_jump(nums: Vec<i32>) -> bool {}", Language: lang.Python}
	if r := check(new(runnertest.Fake), req); r.Status() != judge.Pass {
		t.Errorf("code that loads gets %#v", r.Cause)
	}
	broken := &runnertest.Fake{Functions: []runner.Function{}}
	if cause, _ := check(broken, req).Cause.(judge.ForeignLanguage); cause.Name != "Rust" {
		t.Errorf("code that does not load gets %#v", cause)
	}
	req.Chosen = true
	if _, isPlain := check(broken, req).Cause.(judge.CodeFault); !isPlain {
		t.Error("the guess overrules the user's choice")
	}
}

func TestWhenACheckerFileIsOffered(t *testing.T) {
	unsupported := func([]int) *runner.Fault { return &runner.Fault{Kind: runner.Unsupported, Message: "BitSet"} }
	java := listing.Text("goal", lang.Java)
	for name, c := range map[string]struct {
		text     string
		language *lang.Language
		fault    func([]int) *runner.Fault
		want     judge.Cause
		offered  bool
	}{
		"beside a translation's verdict": {java, lang.Java, nil, judge.Passed{}, true},
		"for what is not translated": {java, lang.Java, unsupported,
			judge.NeedsChecker{Unsupported: &judge.Unsupported{What: "BitSet"}}, true},
		"not without a method": {"class A {}", lang.Java, unsupported, judge.Unsupported{What: "BitSet"}, false},
		"not for Python":       {"def f(a): pass", lang.Python, nil, judge.Passed{}, false},
	} {
		r := check(&runnertest.Fake{Fault: c.fault}, grade.Request{Text: c.text, Language: c.language})
		if !reflect.DeepEqual(r.Cause, c.want) || (r.Checkable != nil) != c.offered {
			t.Errorf("%s: the cause is %#v, and the function %v", name, r.Cause, r.Checkable)
		}
	}
}

func TestAFailureComesWithItsRunAndKeepsItsVerdictWhenExplained(t *testing.T) {
	f := &runnertest.Fake{Value: func([]int) string { return "True" }}
	checked := check(f, grade.Request{Text: "def canJump(a): return True", Language: lang.Python})
	var explained grade.Report
	f.Run(func(s *runner.Session) { explained = grade.Explain(s, checked, nil, func(grade.Report) {}) })
	for _, r := range []grade.Report{checked, explained} {
		if r.Cause != (judge.WrongAnswer{Value: "True", Smallest: true}) || r.RunStep != len(r.Run.Steps) {
			t.Errorf("the report is %+v", r)
		}
	}
	if checked.Reason != nil || explained.Reason == nil {
		t.Errorf("the reasons are %+v and %+v", checked.Reason, explained.Reason)
	}
}
