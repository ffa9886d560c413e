package judge_test

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

func of(right, total int) judge.Tally { return judge.Tally{Right: right, Total: total} }

func TestTheScoreCountsRightAnswers(t *testing.T) {
	small := len(problem.Reach.Small())
	raises, endless := runner.Fault{Kind: runner.Exception}, runner.Fault{Kind: runner.OverLimit}
	costly := wrongIf(is(0))
	costly.Steps = func(int) int { return 50_000 }
	for name, c := range map[string]struct {
		code            *fake
		examples, small judge.Tally
	}{
		"right":               {&fake{}, of(2, 2), of(small, small)},
		"wrong on one array":  {wrongIf(is(2, 0)), of(2, 2), of(small-1, small)},
		"wrong on an example": {wrongIf(is(3, 2, 1, 0, 4)), of(1, 2), of(small, small)},
		"only pass":           {&fake{Value: returns("None")}, of(0, 2), of(0, small)},
		"throws on the first": {failsIf(is(0), raises), of(2, 2), of(99, 100)},
		"endless":             {failsIf(longerThan(0), endless), of(0, 2), of(0, 100)},
		"costly and wrong":    {costly, of(2, 2), judge.Tally{}},
	} {
		s := check(c.code, judge.Program{Language: lang.Python}).Score
		if s.Examples != c.examples || s.Small != c.small || s.Sampled != (c.small.Total == 100) {
			t.Errorf("%s: the score is %+v", name, s)
		}
	}
}

func TestAPassHasItsCountedSteps(t *testing.T) {
	got := check(&fake{Steps: func(n int) int { return 3*n + 7 }}, anyCode).Score.Steps
	if got.Small != (judge.Count{Cells: 100, Times: 307}) || got.Large != (judge.Count{Cells: 400, Times: 1207}) {
		t.Errorf("the steps are %+v", got)
	}
}

func TestARunnerThatFailsGivesNoScore(t *testing.T) {
	if v := check(failsIf(is(1, 1), runner.Fault{Kind: runner.TimedOut}), anyCode); v.Score != nil {
		t.Errorf("%#v has the score %+v", v.Cause, v.Score)
	}
}
