package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store/storetest"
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
	s := storetest.New()
	a, b := openWith(t, s, "view=practice"), openWith(t, s, "view=practice")
	do(a, editor.Type{Text: "1 1"})
	solve(a) // the learner's own array
	for seed, m := range []*Model{a, b, a} {
		do(m, practice.NewPuzzle(seed))
		if !m.Screen.HidesVerdict() {
			t.Fatal("a new puzzle shows its verdict")
		}
		solve(m)
		do(m, practice.TryAgain{})
		solve(m)
	}
	do(b, practice.NewPuzzle(9), practice.AskHint)
	solve(b)
	if got, want := openWith(t, s, "").Practice.Progress,
		(practice.Progress{Level: 2, Tried: 4, Solved: 3}); got != want {
		t.Errorf("progress is %+v, want %+v", got, want)
	}
}

func TestPracticeLeavesTheOwnArrayAlone(t *testing.T) {
	s := withOwnArray(t, "7 7 0 1")
	m := openWith(t, s, "")
	do(m, SetView(link.Practice), Persist{})
	puzzle := m.Array.Nums()
	if len(puzzle) != 6 {
		t.Fatalf("Practice opens on %v", puzzle)
	}
	wantNums(t, openWith(t, s, "view=practice"), puzzle...)
	wantNums(t, openWith(t, s, "view=watch"), 7, 7, 0, 1)
	do(m, SetView(link.Watch))
	wantNums(t, m, 7, 7, 0, 1)
}

func TestTheRecordSurvivesEveryDetour(t *testing.T) {
	away := []any{tour.GoTo(0), tour.Leave{}, practice.SetMode(link.Cards), practice.SetMode(link.Jumps),
		SetView(link.Watch), SetView(link.Practice)}
	for name, c := range map[string]struct {
		actions []any
		solved  int
	}{
		"clean": {nil, 1},
		"hint":  {[]any{practice.AskHint}, 0},
		"slip":  {[]any{practice.ToggleImpossible, practice.Pick(0)}, 0},
		"look":  {[]any{practice.OpenInWatch{}, SetView(link.Practice)}, 0},
	} {
		s := storetest.New()
		m := openWith(t, s, "view=practice")
		do(m, c.actions...)
		do(m, away...)
		m = openWith(t, s, m.Hash())
		do(m, practice.TryAgain{})
		solve(m)
		if strings.Contains(m.Practice.Status().Feedback.String(), "did not count") != (c.solved == 0) {
			t.Errorf("%s: the feedback is %q", name, m.Practice.Status().Feedback)
		}
		if m.Practice.Progress.Tried != 1 || m.Practice.Progress.Solved != c.solved {
			t.Errorf("%s: the record is %+v", name, m.Practice.Progress)
		}
	}
}

func TestTheNamedCellStaysInView(t *testing.T) {
	m := open(t, "nums=1,1,1,1,1,1,1,1,0,1,1,1&view=practice")
	do(m, Resize{6}, practice.ToggleImpossible, practice.Pick(8))
	wait(m)
	if m.Stage.First < 3 || m.Stage.First > 8 {
		t.Errorf("the stage starts at %v", m.Stage.First)
	}
}

func TestAWrongPredictionIsPicturedOnItsCell(t *testing.T) {
	m := open(t, "nums=3,1,4,1,0,1,0,2&view=practice&mode=predict&algo=goal")
	do(m, practice.PickTyped("7 "), practice.PickTyped("5"))
	wantIn(t, m.Practice.Status().Feedback.String(), "You said 5. From index 5")
	if at := m.Picture(0, 8).Marker.Cell; at != 5 {
		t.Errorf("the marker is on index %d", at)
	}
	do(m, practice.Continue, practice.PickTyped("x"))
	wantIn(t, m.Practice.Status().Prompt.String(), "index 4")
	wantIn(t, m.Practice.Status().Feedback.String(), "whole number")
}

func TestCardsKeepTheirPlace(t *testing.T) {
	s := storetest.New()
	m := openWith(t, s, "view=practice&mode=cards&deck=7")
	do(m, practice.SayTrue)
	for range practice.DeckSize - 1 {
		do(m, practice.Continue)
		m = openWith(t, s, m.Hash())
		do(m, practice.GiveUp)
	}
	wantIn(t, m.Practice.Cards.Result(), "deck 7: 1 of 10 right ✓✗")
	do(m, practice.Continue)
	wantIn(t, m.Practice.Status().Prompt.String(), "Which index is this wall")
}

func TestThreeDotsLeadToTheNextLevel(t *testing.T) {
	m := openWith(t, storetest.New(), "view=practice")
	for seed, want := range []int{1, 2, 3, 1} {
		do(m, practice.NewPuzzle(seed))
		solve(m)
		if dots, _ := m.Practice.Dots(); dots != want || m.Practice.Progress.Level != 1+(seed+1)/3 {
			t.Errorf("after puzzle %d there are %d dots and the record is %+v", seed, dots, m.Practice.Progress)
		}
	}
}

func TestADigitJumpsThatFar(t *testing.T) {
	m := open(t, "nums=2,3,1,1,4&view=practice")
	pressKeys(m, "1", "3")
	wantIn(t, m.Practice.Status().Prompt.String(), "2 jumps, the fewest possible")
}
