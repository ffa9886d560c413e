package model

import (
	"math"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

func TestTypingNeverRewritesTheField(t *testing.T) {
	m := open(t, "")
	if effects := do(m, Type{Text: " 1,0 , 2"}, Type{Text: "[1, -4]"}); len(effects) > 0 {
		t.Errorf("effects: %v", effects)
	}
	wantNums(t, m, 1, 0, 2)
	wantIn(t, m.Field.Problem, "column 5")
	if do(m, Type{Text: "7"}); m.Field.Problem != "" {
		t.Errorf("the problem stays: %s", m.Field.Problem)
	}
}

func TestQuickKeystrokesAreOneUndo(t *testing.T) {
	m := open(t, "nums=1")
	do(m, Type{"[12]", 10}, Type{"[12,]", 10.5}, Type{"[12,3]", 11}, Type{"[12,34]", 20}, Undo{})
	wantNums(t, m, 12, 3)
	do(m, Undo{})
	wantNums(t, m, 1)
}

func TestEditingByKeyboard(t *testing.T) {
	m := open(t, "nums=1,2,3")
	press(m, "Enter", "ArrowRight", "2", "5", "7", "Backspace")
	wantNums(t, m, 1, 25, 3)
	press(m, "+", "ArrowUp", "End", "Delete", "Home", "Insert", "ArrowDown", "ArrowDown")
	wantNums(t, m, 0, 1, 25, 2)
	do(m, Undo{}, Undo{}, Undo{}, Undo{}, Undo{})
	wantNums(t, m, 1, 25, 3)
	do(m, Undo{})
	wantNums(t, m, 1, 2, 3)
}

func TestValuesStayInRange(t *testing.T) {
	m := open(t, "nums=9223372036854775807")
	do(m, Select(0), Nudge(1), TypeValue("92233720368547758070"))
	wantNums(t, m, math.MaxInt)
	wantIn(t, m.Notice.Text, "Index 0")
	do(m, Remove{}, Remove{}, Nudge(1))
	wantNums(t, m)
	press(m, "+")
	wantNums(t, m, 1)
}

func TestADragIsOneUndo(t *testing.T) {
	m := open(t, "nums=1,1,1,1")
	do(m, Press{Point: Point{1.5, -30}}, Move{1.5, -14}, Move{1.5, 2}, Move{1.6, 18}, Release{})
	wantNums(t, m, 1, 4, 1, 1)
	do(m, Press{Point: Point{3.5, 20}}, Move{2.5, 20}, Move{0.5, 20}, Release{})
	wantNums(t, m, 1, 0, 1, 1)
	do(m, Undo{})
	wantNums(t, m, 1, 4, 1, 1)
	do(m, Undo{})
	wantNums(t, m, 1, 1, 1, 1)
}

func TestAFingerDragsOnlyTheSelectedCell(t *testing.T) {
	m := open(t, "nums=1,1")
	finger := Press{Point{0.5, -30}, true}
	if do(m, finger); m.Gripping() {
		t.Error("the page cannot scroll from an unselected cell")
	}
	if do(m, Release{}, finger); !m.Gripping() {
		t.Error("the selected cell cannot be dragged")
	}
}

func TestRepairRaisesEveryWall(t *testing.T) {
	m := open(t, "nums=0,1,0,0,5")
	do(m, Repair{})
	wantNums(t, m, 1, 1, 1, 1, 5)
}

func TestUndoAndRedoRetraceEveryEdit(t *testing.T) {
	rng := gen.NewRand(5)
	m := open(t, "")
	states := []string{m.Hash()}
	for range 400 {
		do(m, Select(rng.IntN(20)), SetRandomCells([]string{"9", "300"}[rng.IntN(2)]))
		edits := len(m.Array.undo)
		do(m, []Action{
			Nudge(1), Nudge(-1), Remove{}, Insert(rng.IntN(20)), Repair{}, LoadExample(rng.IntN(3)),
			LoadRandom{gen.Unreachable, uint64(rng.IntN(99))},
			Type{Text: parse.Format(append(slices.Clone(m.Array.nums), 3))},
		}[rng.IntN(8)])
		if len(m.Array.undo) > edits {
			states = append(states, m.Hash())
		}
	}
	for k := len(states) - 2; k >= 0; k-- {
		if do(m, Undo{}); m.Hash() != states[k] {
			t.Fatalf("undo to %d gives %s, want %s", k, m.Hash(), states[k])
		}
	}
	for k, want := range states[1:] {
		if do(m, Redo{}); m.Hash() != want {
			t.Fatalf("redo to %d gives %s, want %s", k+1, m.Hash(), want)
		}
	}
}

func TestPointingShowsLandings(t *testing.T) {
	m := open(t, "nums=0,3,0,0,0,0")
	do(m, Move{1.5, -30})
	p := m.Picture(0, 6)
	m.Spotlight(&p)
	if !slices.Contains(p.Arcs, picture.Arc{From: 1, To: 4, Tone: text.Current, Weight: picture.Strong}) || len(p.Arcs) != 3 {
		t.Errorf("arcs: %v", p.Arcs)
	}
}
