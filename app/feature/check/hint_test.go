package check

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/problem"
)

func TestHintsOpenOneAtATimeForEachProblem(t *testing.T) {
	f := new(runnertest.Fake)
	c := open(f)
	want := func(shown, left int, actions ...Action) {
		t.Helper()
		do(c, actions...)
		finish(c, f)
		hints, _ := c.Hints()
		if _, gotLeft := c.HintCount(); len(hints) != shown || gotLeft != left {
			t.Errorf("%d hints are shown and %d left, want %d and %d", len(hints), gotLeft, shown, left)
		}
	}
	want(0, 3)
	want(1, 2, NextHint{})
	want(0, 2, Try{})
	want(1, 2, UnfoldHints{})
	want(3, 0, NextHint{}, NextHint{}, NextHint{})
	c.Problem = problem.Fewest
	want(0, 3, Begin{})
}
