package editor

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

func TestLargeArraysShowASummaryAndCopyWhole(t *testing.T) {
	text := parse.Format(gen.Recipe{Shape: gen.Ones, N: 5_000}.Make())
	e := open("nums=2,3,1,1,4")
	wantIn(t, screentest.Last[message.SetField](t, do(e, Type{Text: text})).Text, "… 5,000 cells]")
	if got := screentest.Last[message.Copy](t, do(e, CopyList(TheArray))).Text; got != text {
		t.Errorf("copied %d bytes of %d", len(got), len(text))
	}
	wantIn(t, string(screentest.Last[message.Download](t, do(e, SaveList(ThePath))).Data), "4998, 4999]")
	if _, fits := link.ArrayPart(e.Array.Spec()); fits {
		t.Error("the array went into a link")
	}
}

func TestRefusalsKeepTheArray(t *testing.T) {
	for want, a := range map[string]Action{
		"“book.xlsx” was not taken": OpenFile{Name: "book.xlsx", Data: []byte("PK\x03\x04\x00\x00")},
		"32 MB":                     OpenFile{Name: "big.txt", Problem: TooLarge()},
		"could not read":            OpenFile{Name: "folder", Problem: "The browser could not read it."},
		"-7":                        Paste{Text: "[1, -7]"},
		"1,000,000":                 Type{Text: "[0] * 10**12"},
	} {
		e := open("nums=4,2")
		do(e, a)
		wantIn(t, e.Field.Problem, want)
		wantNums(t, e, 4, 2)
	}
}

func TestOnlyTheProblemOfTheFieldsOwnTextCannotBeDismissed(t *testing.T) {
	e := open("nums=4,2")
	do(e, Paste{Text: "[1, -7]"}, DismissProblem{})
	if e.Field.Problem != "" {
		t.Errorf("the message is still %q", e.Field.Problem)
	}
	do(e, Type{Text: "[1, -7]"}, DismissProblem{})
	wantIn(t, e.Field.Problem, "-7")
}

func TestARefusedFileOrPasteKeepsWhatWasTyped(t *testing.T) {
	const typed = "3, 1, x"
	for _, refused := range []Action{OpenFile{Name: "big.txt", Problem: TooLarge()}, TextTooLarge{}} {
		e := open("nums=4,2")
		do(e, Type{Text: typed})
		for _, sent := range do(e, refused) {
			if sent != (message.SetField{Text: typed}) {
				t.Errorf("%v: %v", refused, sent)
			}
		}
		if e.Field.Text != typed {
			t.Errorf("%v: the field holds %q", refused, e.Field.Text)
		}
	}
}

func TestAmbiguousTextOffersAChoice(t *testing.T) {
	e := open("nums=2,3,1,1,4")
	do(e, Type{Text: "Input: nums = [4,0,2]\nInput: nums = [0,1]"}, TakeChoice(1))
	wantNums(t, e, 0, 1)
}

func TestGoingToIndicesAndWalls(t *testing.T) {
	e := open("nums=" + strings.Repeat("1,", 1200) + "0,1,0,1")
	for _, c := range []struct {
		a    Action
		want int
	}{{GoTo("1,100"), 1100}, {GoTo("5000"), 1100}, {NextWall{}, 1200}, {NextWall{}, 1202}, {NextWall{}, 1200}} {
		do(e, c.a)
		e.Stage.Finish()
		if e.Stage.Selected != c.want || e.Stage.First > float64(c.want) || e.Stage.First+10 < float64(c.want) {
			t.Errorf("%#v selects %d, seen from %v", c.a, e.Stage.Selected, e.Stage.First)
		}
	}
}

func TestAPastedArrayReplacesTheFieldUnlessTheCaretIsBetweenItsBrackets(t *testing.T) {
	for _, c := range []struct {
		field, pasted string // a bar marks the caret
		replaces      bool
	}{
		{"[2, 3]|", "1,0,2", true},
		{"|[2, 3]", "1 0 2", true},
		{"[2, 3]|", "7", true},
		{"[2, 3]x|", "1,0,2", true},
		{"2 3|", "1,0,2", true},
		{"[2, |3]", "[1,0,2]", true},
		{"[2, 3]|", "[1] [2]", true},
		{"[2, |3]", "1,0,2,", false},
		{"[2, |3]", strings.Repeat("1, ", 30), false},
		{"[|", "1,0,2", false},
		{"2, 3|", ", 4, 5", false},
		{"2 3 |", "7", false},
		{"|[2, 3]", "nums = ", false},
	} {
		before, after, _ := strings.Cut(c.field, "|")
		e := open("nums=1")
		do(e, Type{Text: before + after})
		if got := e.ReplacesField(before, c.pasted); got != c.replaces {
			t.Errorf("pasting %q into %q replaces it: %v", c.pasted, c.field, got)
		}
	}
}
