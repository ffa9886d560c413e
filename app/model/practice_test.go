package model

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
)

// solve plays the current puzzle without a slip.
func solve(m *Model) {
	if truth := m.Array.Truth; truth.Reachable {
		for _, cell := range truth.Path[1:] {
			do(m, practice.Pick(cell))
		}
	} else {
		do(m, practice.ToggleImpossible, practice.Pick(truth.Walls[0]))
	}
}

func TestProgressCountsEachPuzzleOnceAcrossTabs(t *testing.T) {
	s := newMemory()
	a, b := openWith(t, s, "view=practice"), openWith(t, s, "view=practice")
	do(a, editor.Type{Text: "1 1"})
	solve(a) // the learner's own array
	for seed, m := range []*Model{a, b, a} {
		if do(m, practice.NewPuzzle(seed)); !m.Practice.VerdictHidden() {
			t.Fatal("a new puzzle shows its verdict")
		}
		solve(m)
		do(m, practice.TryAgain{})
		solve(m)
	}
	do(b, practice.NewPuzzle(9), practice.AskHint)
	solve(b)
	if got, want := openWith(t, s, "").Store.Progress, (store.Progress{Level: 2, Tried: 4, Solved: 3}); got != want {
		t.Errorf("progress is %+v, want %+v", got, want)
	}
}
