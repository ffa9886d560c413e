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
	slow := grade.Report{Verdict: judge.Verdict{Cause: judge.StepsGrow{}}}
	like := func(m *mistake.Mistake) grade.Report { return grade.Report{Verdict: wrong, Mistake: m} }
	slip := grade.Report{Verdict: wrong, Reason: &reason.Reason{Kind: reason.Change}}
	for name, c := range map[string]struct {
		problem *problem.Problem
		result  grade.Report
		want    message.Message
	}{
		"passed":             {problem.Reach, passed, message.AskQuestions{}},
		"passed the second":  {problem.Fewest, passed, message.OpenCards{}},
		"slow":               {problem.Reach, slow, message.OpenTour(lesson.OneNumber)},
		"a wrong idea":       {problem.Reach, like(mistake.Longest), message.OpenTour(lesson.LongestJump)},
		"a wrong count":      {problem.Fewest, like(mistake.OfFewest[0]), message.OpenTour(lesson.Levels)},
		"a slip":             {problem.Reach, slip, nil},
		"before any reasons": {problem.Reach, like(nil), nil},
	} {
		view := open(new(runnertest.Fake))
		c.result.Checked.Problem, c.result.Program = c.problem, view.program()
		view.Result = &Result{Report: c.result}
		if step, _ := view.NextStep(); step.Opens != c.want {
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

func TestOnlyAStopAboutTheMistakeIsOfferedAsItsExplanation(t *testing.T) {
	c := open(new(runnertest.Fake))
	for m, want := range map[*mistake.Mistake]string{
		mistake.Longest:     "See why this idea fails",
		mistake.Unreachable: "See how the greedy solution works",
	} {
		wrong := judge.Verdict{Cause: judge.WrongAnswer{}, Fails: true}
		c.Result = &Result{Report: grade.Report{Verdict: wrong, Mistake: m, Program: c.program()}}
		c.Result.Checked.Problem = problem.Reach
		if step, _ := c.NextStep(); step.Label != want {
			t.Errorf("%s offers %q", m.ID, step.Label)
		}
	}
}
