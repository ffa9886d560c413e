package check

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

func TestEachEndingOffersItsNextStep(t *testing.T) {
	wrong := judge.Verdict{Cause: judge.WrongAnswer{}, Fails: true}
	passed := grade.Report{Verdict: judge.Verdict{Cause: judge.Passed{}}}
	slow := func(g judge.Growth) grade.Report {
		return grade.Report{Verdict: judge.Verdict{Cause: judge.StepsGrow{}, Growth: g}}
	}
	table := message.Open{Approach: "fewest-table", InWatch: true}
	endless := grade.Report{
		Verdict: judge.Verdict{Cause: judge.NeverReturns{}, Fails: true}, Reason: &reason.Reason{Kind: reason.None},
	}
	like := func(m *mistake.Mistake) grade.Report { return grade.Report{Verdict: wrong, Mistake: m} }
	slip := grade.Report{Verdict: wrong, Reason: &reason.Reason{Kind: reason.Change}}
	for name, c := range map[string]struct {
		problem *problem.Problem
		result  grade.Report
		want    message.Message
	}{
		"passed":              {problem.Reach, passed, message.AskQuestions{}},
		"passed the second":   {problem.Fewest, passed, message.OpenCards{}},
		"recursion":           {problem.Reach, slow(judge.Exponential), message.OpenTour(lesson.Memo)},
		"a memo or a table":   {problem.Reach, slow(judge.Polynomial), message.OpenTour(lesson.OneNumber)},
		"counting recursion":  {problem.Fewest, slow(judge.Exponential), table},
		"an endless loop":     {problem.Reach, endless, nil},
		"a wrong idea":        {problem.Reach, like(mistake.Longest), message.OpenTour(lesson.LongestJump)},
		"a nearly right idea": {problem.Reach, like(mistake.Unreachable), nil},
		"a wrong count":       {problem.Fewest, like(mistake.OfFewest[0]), nil},
		"a slip":              {problem.Reach, slip, nil},
		"before any reasons":  {problem.Reach, like(nil), nil},
	} {
		view := open(new(runnertest.Fake))
		c.result.Checked.Problem, c.result.Program = c.problem, view.program()
		view.Result = &Result{Report: c.result, Status: c.result.Status()}
		step, ok := view.NextStep()
		if ok != (c.want != nil) || ok && step.Opens != c.want {
			t.Errorf("%s offers %+v", name, step)
		}
	}
}

func TestBeginningTheOtherProblemKeepsTheDraft(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, TypeCode(myPython))
	c.Problem = problem.Fewest
	do(c, Begin{})
	wantDraft(t, c, draft.Starter(problem.Fewest, lang.Python), lang.Python)
	c.Problem = problem.Reach
	do(c, Begin{})
	wantDraft(t, c, myPython, lang.Python)
}

func TestASlowCountLeadsToTheHints(t *testing.T) {
	f := &runnertest.Fake{Problem: problem.Fewest, Steps: func(n int) int { return n * n }}
	c := open(f)
	c.Problem = problem.Fewest
	do(c, TypeCode(myPython), Start{})
	finish(c, f)
	do(c, TakeNextStep{}, TakeNextStep{}, TakeNextStep{})
	hints, _ := c.Hints()
	if _, leadsOn := c.NextStep(); len(hints) != 3 || leadsOn {
		t.Errorf("%d hints are open, and there is a further step: %v", len(hints), leadsOn)
	}
}

func TestOneButtonIsTheMainOne(t *testing.T) {
	f := &runnertest.Fake{Value: func([]int) string { return "True" }}
	c := open(f)
	want := func(button MainButton, actions ...Action) {
		t.Helper()
		do(c, actions...)
		finish(c, f)
		if got := c.MainButton(); got != button {
			t.Errorf("the main button is %d, want %d", got, button)
		}
	}
	want(CheckButton, TypeCode(myPython), Try{})
	want(WhyButton, Start{})
	want(CheckButton, TypeCode(myPython+"# mended"))
	f.Value = nil
	want(NextButton, Start{})
	want(ActionButton, TypeCode("bool canJump(vector<int>& nums) {\n\treturn true;\n}"), Start{})
}
