package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
)

func TestNextShowsEachConclusionAndTheArrayComesBack(t *testing.T) {
	s := newMemory()
	m := openWith(t, s, "nums=9,8&algo=goal")
	do(m, editor.Type{Text: "7  6"}, player.Step(1))
	before := m.Hash()
	var road []string
	for do(m, tour.GoTo(0), Persist{}); m.Tour.Stop().Task != tour.WriteCode; do(m, tour.Next{}, Persist{}) {
		stop := m.Tour.Stop()
		if m.Tour.TaskDone || m.Hash() != before || m.Editor.Editable() != stop.Edits() {
			t.Fatalf("%s begins done, at %s, or with the wrong tools", stop.Name, m.Hash())
		}
		if do(m, tour.Next{}); !m.Tour.TaskDone || m.Tour.Stop().Name != stop.Name {
			t.Fatalf("Next does not conclude %s", stop.Name)
		}
		p := m.Picture(0, 20)
		for _, figure := range regexp.MustCompile(`[×=] ?\d+|\d+`).FindAllString(stop.Says+stop.Asks+stop.Then, -1) {
			wantIn(t, fmt.Sprint(p.Rows, p.Rows[0].Into), figure)
		}
		wantIn(t, s.values["jumpgame.array"], "nums=7,6")
		road = append(road, stop.Approach)
	}
	wantIn(t, strings.Join(road, " "), "longest recursion memo table table table coverage")
	effects := do(m, tour.Next{})
	if m.Tour.On || m.View != store.Check || !slices.Contains(effects, message.Message(message.SetField{Text: "7  6"})) {
		t.Errorf("after the tour: %s, %v", m.Hash(), effects)
	}
	do(m, editor.Undo{})
	wantNums(t, m, 9, 8)
}

func TestAStopThatWasChangedSaysSo(t *testing.T) {
	m := open(t, "")
	if do(m, tour.GoTo(2), editor.Paste{Text: "1 1"}, player.ToEnd); !m.Tour.Strayed || m.Tour.TaskDone {
		t.Errorf("the tour is %+v", m.Tour)
	}
	if do(m, tour.Next{}); m.Tour.Strayed || !m.Tour.TaskDone {
		t.Errorf("after Next the tour is %+v", m.Tour)
	}
}

func TestTheDetourLeadsToTheRecap(t *testing.T) {
	m := open(t, "")
	do(m, tour.GoTo(8))
	wantIn(t, m.Tour.Place(), "Detour, 1 of 2")
	do(m, tour.Next{}, tour.Next{}, tour.Next{}, tour.Next{})
	wantIn(t, m.Tour.Place(), "9 of 9")
	if do(m, tour.Back{}); !m.Tour.OffersDetour() {
		t.Errorf("Back leads to %s", m.Tour.Stop().Name)
	}
}

func TestAClickerAloneGivesTheLesson(t *testing.T) {
	m := open(t, "nums=1,0")
	do(m, saveAs("a"), editor.Paste{Text: "0 1"}, saveAs("b"), editor.Paste{Text: "1 0"}, Present(true), SetGuessing(true))
	for !m.Player().AtEnd() {
		if !m.AwaitsGuess() {
			t.Fatalf("step %d shows the verdict", m.Player().Pos())
		}
		press(m, "PageDown")
	}
	press(m, "PageDown")
	if wantNums(t, m, 0, 1); !m.AwaitsGuess() || len(m.Picture(0, 9).Walls) > 0 {
		t.Error("the next array shows its verdict")
	}
	do(m, tour.GoTo(0))
	for range 200 {
		press(m, "PageDown")
	}
	if m.Tour.Stop().Task != tour.WriteCode || !m.Presenting {
		t.Errorf("the clicker got to %s", m.Tour.Stop().Name)
	}
}
