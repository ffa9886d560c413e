package editor

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

var wantIn = screentest.WantIn

func open(hash string) *Editor { return New(screentest.Base(hash), nil) }

func encoded(e *Editor) string { return link.EncodeArray(e.Array.Spec()) }

// do applies actions, and returns the messages that they send.
func do(e *Editor, actions ...Action) []message.Message {
	for _, a := range actions {
		e.Update(a)
	}
	return e.Out.Take()
}

// press presses keys on the stage.
func press(e *Editor, names ...string) {
	for _, name := range names {
		if a := e.KeyAction(screen.Key{Name: name, Focus: screen.OnStage}); a != nil {
			e.Update(a)
		}
	}
}

// typeText types text into the field, key by key, over all that it holds.
func typeText(e *Editor, text string) {
	for i := range text {
		do(e, Type{Text: text[:i+1], At: 100})
	}
}

func wantNums(t *testing.T, e *Editor, want ...int) {
	t.Helper()
	if got := e.Array.Nums(); !slices.Equal(got, want) {
		t.Fatalf("the array is %v, want %v", got, want)
	}
}

func TestTypingNeverRewritesTheField(t *testing.T) {
	e := open("nums=2,3,1,1,4")
	sent := do(e, Type{Text: " 1,0 , 2"}, Type{Text: "[1, -4]"})
	if !slices.Equal(sent, []message.Message{message.ArrayChanged{Array: e.Array}}) {
		t.Errorf("it sent %v", sent)
	}
	wantNums(t, e, 1, 0, 2)
	wantIn(t, e.Field.Problem, "column 5")
	do(e, Type{Text: "7"})
	if e.Field.Problem != "" {
		t.Errorf("the problem stays: %s", e.Field.Problem)
	}
}

func TestQuickKeystrokesAreOneUndo(t *testing.T) {
	e := open("nums=1")
	do(e, Type{Text: "[12]", At: 10}, Type{Text: "[12,]", At: 10.5}, Type{Text: "[12,3]", At: 11},
		Type{Text: "[12,34]", At: 20}, Undo{})
	wantNums(t, e, 12, 3)
	do(e, Undo{})
	wantNums(t, e, 1)
}

func TestEditingByKeyboard(t *testing.T) {
	e := open("nums=1,2,3")
	press(e, "Enter", "ArrowRight", "2", "5", "7", "Backspace")
	wantNums(t, e, 1, 25, 3)
	press(e, "+", "ArrowUp", "End", "Delete", "Home", "Insert", "ArrowDown", "ArrowDown")
	wantNums(t, e, 0, 1, 25, 2)
	do(e, Undo{}, Undo{}, Undo{}, Undo{}, Undo{})
	wantNums(t, e, 1, 25, 3)
	do(e, Undo{})
	wantNums(t, e, 1, 2, 3)
}

func TestValuesStayInRange(t *testing.T) {
	e := open("nums=9223372036854775807")
	sent := do(e, Select(0), Nudge(1), TypeValue("92233720368547758070"))
	wantNums(t, e, math.MaxInt)
	wantIn(t, screentest.Last[message.Notice](t, sent).Text, "Index 0")
	do(e, Remove{}, Remove{}, Nudge(1))
	wantNums(t, e)
	press(e, "+")
	wantNums(t, e, 1)
}

// over returns the point on a cell's middle, or some pixels above it.
func over(cell int, up float64) Point {
	return Point{X: 50 * float64(cell), Y: -up, Slot: float64(cell) + 0.5, OnRow: up < 30}
}

func TestADragIsOneUndo(t *testing.T) {
	e := open("nums=1,1,1,1")
	do(e, Press(over(1, 0)), Move(over(1, 28)))
	wantNums(t, e, 1, 2, 1, 1)
	if e.ShowsTools() || e.Stage.TakeTransition() != (picture.Transition{Kind: picture.Edit, Cell: 1}) {
		t.Error("the tools are in the way, or the edit is not animated")
	}
	do(e, Move(over(2, 90)), Release{})
	wantNums(t, e, 1, 4, 1, 1)
	do(e, Press(over(1, 0)), Move(over(1, -200)), Release{})
	wantNums(t, e, 1, 0, 1, 1)
	do(e, Undo{})
	wantNums(t, e, 1, 4, 1, 1)
	do(e, Undo{})
	wantNums(t, e, 1, 1, 1, 1)
}

func TestOnlyATapShowsTheTools(t *testing.T) {
	e := open("nums=1,1,1")
	do(e, Press(over(1, 0)), Move(over(1, 30)), Release{})
	if e.ShowsTools() {
		t.Error("a drag shows them")
	}
	do(e, Press(over(1, 0)), Move(over(1, 3)), Release{})
	if !e.ShowsTools() {
		t.Error("a tap does not show them")
	}
}

func TestThePageScrollsOnlyFromOutsideTheCells(t *testing.T) {
	e := open("nums=1,1")
	for up, want := range map[float64]bool{0: true, 60: false} {
		do(e, Press(over(0, up)))
		if e.BlocksScrolling() != want {
			t.Errorf("%v pixels above a cell, it is %v", up, !want)
		}
	}
}

func TestASidewaysDragPans(t *testing.T) {
	e := open("gen=ones&n=100")
	do(e, Press(over(5, 0)), Move(over(2, 20)), Release{})
	if e.Stage.First != 3 || e.CanUndo() {
		t.Errorf("the stage starts at %v, and the array is %s", e.Stage.First, encoded(e))
	}
}

func TestBlockStopsTheBallBeforeTheLastCell(t *testing.T) {
	e := open("nums=2,3,1,1,4")
	do(e, Block{}, Block{})
	wantNums(t, e, 2, 2, 1, 0, 4)
	do(e, Undo{})
	wantNums(t, e, 2, 3, 1, 1, 4)
}

func TestRollsAreShortAndAboutHalfFail(t *testing.T) {
	e, failed := open("nums=1"), 0
	for seed := range Roll(400) {
		do(e, seed)
		if n := e.Array.Len(); n < 5 || n > 12 {
			t.Fatalf("seed %d gives %d cells", seed, n)
		}
		if !e.Array.Truth.Reachable {
			failed++
		}
	}
	if failed < 160 || failed > 240 {
		t.Errorf("%d of 400 fail", failed)
	}
}

func TestRepairRaisesEveryWall(t *testing.T) {
	e := open("nums=0,1,0,0,5")
	do(e, Repair{})
	wantNums(t, e, 1, 1, 1, 1, 5)
}

func TestUndoAndRedoRetraceEveryEdit(t *testing.T) {
	rng := gen.NewRand(5)
	e := open("nums=2,3,1,1,4")
	states := []string{encoded(e)}
	for range 400 {
		do(e, Select(rng.IntN(20)), SetRandomCells([]string{"9", "300"}[rng.IntN(2)]))
		revision := e.Array.Revision()
		do(e, []Action{
			Nudge(1), Nudge(-1), Remove{}, Insert(rng.IntN(20)), Repair{}, Paste{Text: "3 2 1 0 4"},
			LoadRandom{Shape: gen.Unreachable, Seed: uint64(rng.IntN(99))},
			Type{Text: parse.Format(append(slices.Clone(e.Array.Nums()), 3))},
		}[rng.IntN(8)])
		if e.Array.Revision() != revision {
			states = append(states, encoded(e))
		}
	}
	for k := len(states) - 2; k >= 0; k-- {
		do(e, Undo{})
		if encoded(e) != states[k] {
			t.Fatalf("undo to %d gives %s, want %s", k, encoded(e), states[k])
		}
	}
	for k, want := range states[1:] {
		do(e, Redo{})
		if encoded(e) != want {
			t.Fatalf("redo to %d gives %s, want %s", k+1, encoded(e), want)
		}
	}
}

func TestPointingShowsLandings(t *testing.T) {
	e := open("nums=0,3,0,0,0,0")
	do(e, Move(over(1, 0)))
	p := e.Picture(0, 6)
	e.DrawLandings(&p)
	if !slices.Contains(p.Arcs, picture.Arc{From: 1, To: 4, Tone: text.Current, Weight: picture.Strong}) ||
		len(p.Arcs) != 3 {
		t.Errorf("arcs: %v", p.Arcs)
	}
}

func TestARefusedEntryLeavesTheOldValue(t *testing.T) {
	for _, typed := range []string{"1,000", "1.5", "12x", "-2", "99999999999999999999"} {
		box, stage := open("nums=7,7"), open("nums=7,7")
		do(box, Select(0))
		for i := range typed {
			box.Update(TypeValue(typed[:i+1]))
		}
		press(stage, append([]string{"Enter"}, strings.Split(typed, "")...)...)
		for _, e := range []*Editor{box, stage} {
			wantIn(t, screentest.Last[message.Notice](t, e.Out.Take()).Text, "Index 0 cannot hold")
			wantNums(t, e, 7, 7)
			if e.CanUndo() {
				t.Errorf("%q left a step of undo", typed)
			}
		}
	}
}

func TestRetypingAValueKeepsAGeneratedArray(t *testing.T) {
	e := open("gen=descending&n=5003")
	press(e, "Enter", "5", "0", "0", "0")
	wantIn(t, encoded(e), "gen=descending")
}

func TestUndoFollowsWhatWasTyped(t *testing.T) {
	e := open("nums=1")
	typeText(e, "[3,2,1,0,4]")
	do(e, Type{Text: "[3,2,1,0,4", At: 100}, Undo{})
	wantNums(t, e, 3, 2, 1, 0, 4)
	if e.Field.Invalid {
		t.Errorf("the field holds %q", e.Field.Text)
	}
	typeText(e, "5,1,1,4,")
	do(e, e.KeyAction(screen.Key{Name: "z", Ctrl: true, Focus: screen.OnArrayText}))
	wantNums(t, e, 3, 2, 1, 0, 4)
}
