package judge_test

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

func try(code *fake, asked *problem.Problem, own ...int) (t *judge.Trial) {
	code.Run(func(s *runner.Session) {
		subject, _ := judge.LoadUnfinished(s, judge.Program{Language: lang.Python}, judge.Function{}, asked)
		t = judge.Try(subject, own)
	})
	return t
}

func named(name, value string) *fake {
	return &fake{Functions: []runner.Function{{Name: name, Line: 1, Parameters: []string{"a"}}}, Value: returns(value)}
}

func TestATrialGoesOnAfterAFault(t *testing.T) {
	cases := try(failsIf(is(7, 7), runner.Fault{Kind: runner.Exception, Line: 4}), problem.Reach, 7, 7).Cases
	if len(cases) != 3 || cases[0].Failure.Line != 4 || cases[0].Want != trace.Bool(true) {
		t.Fatalf("the cases are %+v", cases)
	}
	for i, c := range cases[1:] {
		if !slices.Equal(c.Nums, problem.Reach.Examples[i]) || c.Failure != nil || c.Got != c.Want {
			t.Errorf("example %d gives %+v", i, c)
		}
	}
}

func TestATrialHasOnlyArraysThatTheProblemTakes(t *testing.T) {
	for name, c := range map[string]struct {
		asked   *problem.Problem
		own     []int
		leftOut bool
	}{
		"an example is tried once": {problem.Reach, []int{3, 2, 1, 0, 4}, false},
		"empty":                    {problem.Reach, nil, true},
		"too long":                 {problem.Reach, make([]int, judge.MaxTrialCells+1), true},
		"a wall":                   {problem.Fewest, []int{0, 1}, true},
	} {
		trial := try(&fake{Problem: c.asked}, c.asked, c.own...)
		if len(trial.Cases) != 2 || trial.LeftOut != c.leftOut {
			t.Errorf("%s: there are %d cases", name, len(trial.Cases))
		}
	}
}

func TestUnfinishedCodeIsAboutTheProblemThatIsAsked(t *testing.T) {
	for name, c := range map[string]struct {
		code        *fake
		asked, want *problem.Problem
	}{
		"a number to look at":        {named("canJump", "4"), problem.Reach, problem.Reach},
		"no name and no answer":      {named("solve", "None"), problem.Fewest, problem.Fewest},
		"a solution of another":      {named("jump", "2"), problem.Reach, problem.Fewest},
		"no name, but other answers": {named("solve", "True"), problem.Fewest, problem.Reach},
	} {
		if got := try(c.code, c.asked, 1).Problem; got != c.want {
			t.Errorf("%s is about %s", name, got.Name)
		}
	}
}

func TestInATrialNoneIsNoAnswer(t *testing.T) {
	if c := try(named("canJump", "None"), problem.Reach, 0, 1).Cases[0]; c.Value != "None" || c.Got.Known() {
		t.Errorf("the case is %+v", c)
	}
}

func TestATrialDoesNotBlameCodeForOurStack(t *testing.T) {
	cases := try(failsIf(longerThan(0), runner.Fault{Kind: runner.Overflow}), problem.Reach, make([]int, 5000)...).Cases
	if !cases[0].OurLimit || cases[1].OurLimit {
		t.Errorf("it is our limit on 5,000 cells: %v, and on 5: %v", cases[0].OurLimit, cases[1].OurLimit)
	}
}
