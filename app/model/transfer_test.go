package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

func TestLargeArraysShowASummaryAndCopyWhole(t *testing.T) {
	text := parse.Format(gen.Recipe{Shape: gen.Ones, N: 50_000}.Make())
	m := open(t, "")
	wantIn(t, only[SetField](t, do(m, Type{Text: text})).Text, "… 50,000 cells]")
	if got := only[Copy](t, do(m, CopyList(TheArray))).Text; got != text {
		t.Errorf("copied %d bytes of %d", len(got), len(text))
	}
	wantIn(t, string(only[Download](t, do(m, SaveList(ThePath))).Data), "49998, 49999]")
	if _, fits := m.Link(); fits || strings.Contains(m.Hash(), "nums") || len(do(m, Toggle(ShareMenu))) > 0 {
		t.Error("the array went into a link")
	}
}

func TestRefusalsKeepTheArray(t *testing.T) {
	for want, a := range map[string]Action{
		"“book.xlsx” was not taken": OpenFile{"book.xlsx", []byte("PK\x03\x04\x00\x00")},
		"32 MB":                     Unread{"big.txt", parse.MaxBytes + 1},
		"could not read":            Unread{"folder", 0},
		"-7":                        Paste{"[1, -7]"},
		"1,000,000":                 Type{Text: "[0] * 10**12"},
	} {
		m := open(t, "nums=4,2")
		do(m, a)
		wantIn(t, m.Field.Problem, want)
		wantNums(t, m, 4, 2)
	}
}

func TestARefusedFileOrPasteKeepsWhatWasTyped(t *testing.T) {
	const typed = "3, 1, x"
	for _, refused := range []Unread{{"big.txt", parse.MaxBytes + 1}, {"folder", 0}, {"", parse.MaxBytes + 1}} {
		m := open(t, "nums=4,2")
		do(m, Type{Text: typed})
		for _, e := range do(m, refused) {
			if e != (SetField{typed}) {
				t.Errorf("%v: %v", refused, e)
			}
		}
		if m.Field.Text != typed {
			t.Errorf("%v: the field holds %q", refused, m.Field.Text)
		}
	}
}

func TestAmbiguousTextOffersAChoice(t *testing.T) {
	m := open(t, "")
	do(m, Type{Text: "Input: nums = [4,0,2]\nInput: nums = [0,1]"}, TakeChoice(1))
	wantNums(t, m, 0, 1)
}

func TestHistoryHoldsEditsNotCopies(t *testing.T) {
	m := open(t, "gen=ones&n=100000")
	do(m, Select(7), Nudge(1), Remove{}, Insert(3))
	do(m, Paste{m.Text(TheArray) + " + [2]"})
	held := 0
	for _, e := range m.Array.undo {
		for _, c := range e.changes {
			held += c.cells()
		}
	}
	if len(m.Array.undo) != 5 || held > 10 {
		t.Errorf("%d edits hold %d cells", len(m.Array.undo), held)
	}
}

func TestLongWorkIsSlicedCancellableAndBudgeted(t *testing.T) {
	m := open(t, "gen=ones&n=10000&algo=table")
	if do(m, ToEnd, Tick{}); !m.Player.Seeking() || m.Player.Pos() != 2*sliceSteps {
		t.Fatalf("two slices got to step %d", m.Player.Pos())
	}
	do(m, Stop{})
	if settle(m); m.Player.Pos() != 2*sliceSteps {
		t.Errorf("a cancelled seek went on to %d", m.Player.Pos())
	}
	do(m, ToEnd)
	settle(m)
	wantIn(t, m.Narration().String(), "time limit exceeded")
	if _, known := m.Answer(); known || m.Player.Pos() != StepBudget {
		t.Errorf("ended at %d", m.Player.Pos())
	}
}

func TestGoingToIndicesAndWalls(t *testing.T) {
	m := open(t, "nums="+strings.Repeat("1,", 1200)+"0,1,0,1")
	for _, c := range []struct {
		a    Action
		want int
	}{{GoTo("1,100"), 1100}, {GoTo("5000"), 1100}, {NextWall{}, 1200}, {NextWall{}, 1202}, {NextWall{}, 1200}} {
		do(m, c.a)
		if settle(m); m.Selected != c.want || m.Camera.First > float64(c.want) || m.Camera.First+10 < float64(c.want) {
			t.Errorf("%#v selects %d, seen from %v", c.a, m.Selected, m.Camera.First)
		}
	}
}
