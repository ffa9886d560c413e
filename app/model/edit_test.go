package model

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

func TestTypingNeverRewritesTheField(t *testing.T) {
	m := open(t, "")
	if effects := do(m, editor.Type{Text: " 1,0 , 2"}, editor.Type{Text: "[1, -4]"}); len(effects) > 0 {
		t.Errorf("effects: %v", effects)
	}
	wantNums(t, m, 1, 0, 2)
	wantIn(t, m.Editor.Field.Problem, "column 5")
	if do(m, editor.Type{Text: "7"}); m.Editor.Field.Problem != "" {
		t.Errorf("the problem stays: %s", m.Editor.Field.Problem)
	}
}

func TestQuickKeystrokesAreOneUndo(t *testing.T) {
	m := open(t, "nums=1")
	do(m, editor.Type{Text: "[12]", At: 10}, editor.Type{Text: "[12,]", At: 10.5}, editor.Type{Text: "[12,3]", At: 11}, editor.Type{Text: "[12,34]", At: 20}, editor.Undo{})
	wantNums(t, m, 12, 3)
	do(m, editor.Undo{})
	wantNums(t, m, 1)
}

func TestEditingByKeyboard(t *testing.T) {
	m := open(t, "nums=1,2,3")
	press(m, "Enter", "ArrowRight", "2", "5", "7", "Backspace")
	wantNums(t, m, 1, 25, 3)
	press(m, "+", "ArrowUp", "End", "Delete", "Home", "Insert", "ArrowDown", "ArrowDown")
	wantNums(t, m, 0, 1, 25, 2)
	do(m, editor.Undo{}, editor.Undo{}, editor.Undo{}, editor.Undo{}, editor.Undo{})
	wantNums(t, m, 1, 25, 3)
	do(m, editor.Undo{})
	wantNums(t, m, 1, 2, 3)
}

func TestValuesStayInRange(t *testing.T) {
	m := open(t, "nums=9223372036854775807")
	do(m, editor.Select(0), editor.Nudge(1), editor.TypeValue("92233720368547758070"))
	wantNums(t, m, math.MaxInt)
	wantIn(t, m.Notice.Text, "Index 0")
	do(m, editor.Remove{}, editor.Remove{}, editor.Nudge(1))
	wantNums(t, m)
	press(m, "+")
	wantNums(t, m, 1)
}

func TestADragIsOneUndo(t *testing.T) {
	m := open(t, "nums=1,1,1,1")
	do(m, editor.Press{Point: editor.Point{Slot: 1.5, Rise: -30}}, editor.Move{Slot: 1.5, Rise: -14}, editor.Move{Slot: 1.5, Rise: 2}, editor.Move{Slot: 1.6, Rise: 18}, editor.Release{})
	wantNums(t, m, 1, 4, 1, 1)
	do(m, editor.Press{Point: editor.Point{Slot: 3.5, Rise: 20}}, editor.Move{Slot: 2.5, Rise: 20}, editor.Move{Slot: 0.5, Rise: 20}, editor.Release{})
	wantNums(t, m, 1, 0, 1, 1)
	do(m, editor.Undo{})
	wantNums(t, m, 1, 4, 1, 1)
	do(m, editor.Undo{})
	wantNums(t, m, 1, 1, 1, 1)
}

func TestAFingerDragsOnlyTheSelectedCell(t *testing.T) {
	m := open(t, "nums=1,1")
	finger := editor.Press{Point: editor.Point{Slot: 0.5, Rise: -30}, Touch: true}
	if do(m, finger); m.Editor.HoldsPage() {
		t.Error("the page cannot scroll from an unselected cell")
	}
	if do(m, editor.Release{}, finger); !m.Editor.HoldsPage() {
		t.Error("the selected cell cannot be dragged")
	}
}

func TestRepairRaisesEveryWall(t *testing.T) {
	m := open(t, "nums=0,1,0,0,5")
	do(m, editor.Repair{})
	wantNums(t, m, 1, 1, 1, 1, 5)
}

func TestUndoAndRedoRetraceEveryEdit(t *testing.T) {
	rng := gen.NewRand(5)
	m := open(t, "")
	states := []string{m.Hash()}
	for range 400 {
		do(m, editor.Select(rng.IntN(20)), editor.SetRandomCells([]string{"9", "300"}[rng.IntN(2)]))
		revision := m.Array.Revision()
		do(m, []any{
			editor.Nudge(1), editor.Nudge(-1), editor.Remove{}, editor.Insert(rng.IntN(20)), editor.Repair{}, editor.LoadExample(rng.IntN(3)),
			editor.LoadRandom{Shape: gen.Unreachable, Seed: uint64(rng.IntN(99))},
			editor.Type{Text: parse.Format(append(slices.Clone(m.Array.Nums()), 3))},
		}[rng.IntN(8)])
		if m.Array.Revision() != revision {
			states = append(states, m.Hash())
		}
	}
	for k := len(states) - 2; k >= 0; k-- {
		if do(m, editor.Undo{}); m.Hash() != states[k] {
			t.Fatalf("undo to %d gives %s, want %s", k, m.Hash(), states[k])
		}
	}
	for k, want := range states[1:] {
		if do(m, editor.Redo{}); m.Hash() != want {
			t.Fatalf("redo to %d gives %s, want %s", k+1, m.Hash(), want)
		}
	}
}

func TestPointingShowsLandings(t *testing.T) {
	m := open(t, "nums=0,3,0,0,0,0")
	do(m, editor.Move{Slot: 1.5, Rise: -30})
	p := m.Picture(0, 6)
	if !slices.Contains(p.Arcs, picture.Arc{From: 1, To: 4, Tone: text.Current, Weight: picture.Strong}) || len(p.Arcs) != 3 {
		t.Errorf("arcs: %v", p.Arcs)
	}
}

func TestARefusedEntryLeavesTheOldValue(t *testing.T) {
	for _, typed := range []string{"1,000", "1.5", "12x", "-2", "99999999999999999999"} {
		box, stage := open(t, "nums=7,7"), open(t, "nums=7,7")
		do(box, editor.Select(0))
		for i := range typed {
			do(box, editor.TypeValue(typed[:i+1]))
		}
		press(stage, append([]string{"Enter"}, strings.Split(typed, "")...)...)
		for _, m := range []*Model{box, stage} {
			wantIn(t, m.Notice.Text, "Index 0 cannot hold")
			wantNums(t, m, 7, 7)
			do(m, editor.Undo{}) // takes back the link, since the entry left no step of its own
			wantNums(t, m, 2, 3, 1, 1, 4)
		}
	}
}

func TestRetypingAValueKeepsAGeneratedArray(t *testing.T) {
	m := open(t, "gen=descending&n=5003")
	press(m, "Enter", "5", "0", "0", "0")
	wantIn(t, m.Hash(), "gen=descending")
}

func TestUndoFollowsWhatWasTyped(t *testing.T) {
	m := open(t, "nums=1")
	typeText(m, "[3,2,1,0,4]")
	do(m, editor.Type{Text: "[3,2,1,0,4", At: 100}, editor.Undo{})
	if wantNums(t, m, 3, 2, 1, 0, 4); m.Editor.Field.Invalid {
		t.Errorf("the field holds %q", m.Editor.Field.Text)
	}
	typeText(m, "5,1,1,4,")
	do(m, m.ActionFor(Key{Name: "z", Ctrl: true, Focus: OnArrayText}))
	wantNums(t, m, 3, 2, 1, 0, 4)
}
