package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

func TestLargeArraysShowASummaryAndCopyWhole(t *testing.T) {
	text := parse.Format(gen.Recipe{Shape: gen.Ones, N: 5_000}.Make())
	m := open(t, "")
	wantIn(t, only[message.SetField](t, do(m, editor.Type{Text: text})).Text, "… 5,000 cells]")
	if got := only[message.Copy](t, do(m, editor.CopyList(editor.TheArray))).Text; got != text {
		t.Errorf("copied %d bytes of %d", len(got), len(text))
	}
	wantIn(t, string(only[message.Download](t, do(m, editor.SaveList(editor.ThePath))).Data), "4998, 4999]")
	if _, fits := m.Link(); fits || strings.Contains(m.Hash(), "nums") {
		t.Error("the array went into a link")
	}
}

func TestRefusalsKeepTheArray(t *testing.T) {
	for want, a := range map[string]any{
		"“book.xlsx” was not taken": editor.OpenFile{Name: "book.xlsx", Data: []byte("PK\x03\x04\x00\x00")},
		"32 MB":                     editor.OpenFile{Name: "big.txt", Problem: editor.TooLarge()},
		"could not read":            editor.OpenFile{Name: "folder", Problem: "The browser could not read it."},
		"-7":                        editor.Paste{Text: "[1, -7]"},
		"1,000,000":                 editor.Type{Text: "[0] * 10**12"},
	} {
		m := open(t, "nums=4,2")
		do(m, a)
		wantIn(t, m.Editor.Field.Problem, want)
		wantNums(t, m, 4, 2)
	}
}

func TestARefusedFileOrPasteKeepsWhatWasTyped(t *testing.T) {
	const typed = "3, 1, x"
	for _, refused := range []any{editor.OpenFile{Name: "big.txt", Problem: editor.TooLarge()}, editor.TextTooLarge{}} {
		m := open(t, "nums=4,2")
		do(m, editor.Type{Text: typed})
		for _, e := range do(m, refused) {
			if e != (message.SetField{Text: typed}) {
				t.Errorf("%v: %v", refused, e)
			}
		}
		if m.Editor.Field.Text != typed {
			t.Errorf("%v: the field holds %q", refused, m.Editor.Field.Text)
		}
	}
}

func TestAmbiguousTextOffersAChoice(t *testing.T) {
	m := open(t, "")
	do(m, editor.Type{Text: "Input: nums = [4,0,2]\nInput: nums = [0,1]"}, editor.TakeChoice(1))
	wantNums(t, m, 0, 1)
}

func TestLongWorkIsSlicedCancellableAndBudgeted(t *testing.T) {
	m := open(t, "gen=ones&n=10000&algo=table")
	if do(m, player.ToEnd, Tick{}); !m.Player().Seeking() || m.Player().Pos() != 2*player.StepsPerTick {
		t.Fatalf("two slices got to step %d", m.Player().Pos())
	}
	do(m, player.Stop{})
	if wait(m); m.Player().Pos() != 2*player.StepsPerTick {
		t.Errorf("a cancelled seek went on to %d", m.Player().Pos())
	}
	do(m, player.ToEnd)
	wait(m)
	wantIn(t, m.Watch.Narration(true).String(), "time limit exceeded")
	if event(m).Answer.Known() || m.Player().Pos() != lesson.StepBudget {
		t.Errorf("ended at %d", m.Player().Pos())
	}
}

func TestGoingToIndicesAndWalls(t *testing.T) {
	m := open(t, "nums="+strings.Repeat("1,", 1200)+"0,1,0,1")
	for _, c := range []struct {
		a    any
		want int
	}{{editor.GoTo("1,100"), 1100}, {editor.GoTo("5000"), 1100}, {editor.NextWall{}, 1200}, {editor.NextWall{}, 1202}, {editor.NextWall{}, 1200}} {
		do(m, c.a)
		if wait(m); m.Editor.Selected != c.want || m.Stage.First > float64(c.want) || m.Stage.First+10 < float64(c.want) {
			t.Errorf("%#v selects %d, seen from %v", c.a, m.Editor.Selected, m.Stage.First)
		}
	}
}
