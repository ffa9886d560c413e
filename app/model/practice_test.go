package model

import "testing"

// solve plays the current puzzle without a slip.
func solve(m *Model) {
	if truth := m.Array.Truth; truth.Reachable {
		for _, cell := range truth.Path[1:] {
			do(m, Pick(cell))
		}
	} else {
		do(m, Declare, Pick(truth.Walls[0]))
	}
}

func TestProgressCountsEachPuzzleOnceAcrossTabs(t *testing.T) {
	s := newMemory()
	a, b := openWith(t, s, "view=practice"), openWith(t, s, "view=practice")
	solve(a) // the learner's own array
	for seed, m := range []*Model{a, b, a} {
		if do(m, NewPuzzle(seed)); !m.Secret() {
			t.Fatal("a new puzzle shows its verdict")
		}
		solve(m)
		do(m, SetPredicting(false))
		solve(m)
	}
	do(b, NewPuzzle(9), AskHint)
	solve(b)
	if got, want := openWith(t, s, "").Trainer.Progress, (Progress{Level: 2, Tried: 4, Solved: 3}); got != want {
		t.Errorf("progress is %+v, want %+v", got, want)
	}
}

func TestALateReplyAfterStopIsIgnored(t *testing.T) {
	m := open(t, "view=check")
	if w := only[Worker](t, do(m, RunCode{})); w.Code == "" || len(w.Arrays) == 0 {
		t.Errorf("the worker gets %q", w.Code)
	}
	only[Worker](t, do(m, StopCode{}))
	if effects := do(m, Hear{Answer: false}, Pulse{}); len(effects) > 0 || m.Checker.Result != nil {
		t.Errorf("effects: %v", effects)
	}
}
