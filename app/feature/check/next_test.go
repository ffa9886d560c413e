package check

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
)

func TestEachEndingOffersItsNextStep(t *testing.T) {
	wrong := judge.Result{Status: judge.Wrong, Fails: true}
	passed, slow := Result{Result: judge.Result{Status: judge.Pass}}, Result{Result: judge.Result{Status: judge.Slow}}
	like := func(m *mistake.Mistake) Result { return Result{Result: wrong, Mistake: m} }
	for name, c := range map[string]struct {
		problem *problem.Problem
		result  Result
		want    message.Message
	}{
		"passed":             {problem.Reach, passed, message.AskQuestions{}},
		"passed the second":  {problem.Fewest, passed, message.OpenCards{}},
		"slow":               {problem.Reach, slow, message.OpenTour(lesson.OneNumber)},
		"a wrong idea":       {problem.Reach, like(mistake.Longest), message.OpenTour(lesson.LongestJump)},
		"a wrong count":      {problem.Fewest, like(mistake.OfFewest[0]), message.OpenTour(lesson.Levels)},
		"a slip":             {problem.Reach, Result{Result: wrong, Reason: &reason.Reason{Kind: reason.Change}}, nil},
		"before any reasons": {problem.Reach, Result{Result: wrong}, nil},
	} {
		view := open(new(runnertest.Fake))
		c.result.Checked.Problem, c.result.program = c.problem, view.program()
		view.Result = &c.result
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
	wantDraft(t, c, draft.Starter(problem.Fewest, trace.Python), trace.Python)
	c.Problem = problem.Reach
	do(c, Begin{})
	wantDraft(t, c, myPython, trace.Python)
}

func TestOnlyAStopAboutTheMistakeIsOfferedAsItsExplanation(t *testing.T) {
	c := open(new(runnertest.Fake))
	for m, want := range map[*mistake.Mistake]string{
		mistake.Longest:     "See why this idea fails",
		mistake.Unreachable: "See how the greedy solution works",
	} {
		c.Result = &Result{Result: judge.Result{Status: judge.Wrong, Fails: true}, Mistake: m, program: c.program()}
		c.Result.Checked.Problem = problem.Reach
		if step, _ := c.NextStep(); step.Label != want {
			t.Errorf("%s offers %q", m.ID, step.Label)
		}
	}
}
