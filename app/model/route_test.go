package model

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func TestAMistakeOpensInYourCode(t *testing.T) {
	m := open(t, "view=compare")
	do(m, compare.ToggleMistake(2), compare.TraceMistake{Language: lang.Python})
	wantNums(t, m, 2, 2, 0, 0)
	if m.View != link.Check || m.Check.Draft.Code != mistake.Longest.Code(lang.Python, mistake.Faulty) {
		t.Errorf("%s has %+v", m.Hash(), m.Check.Draft)
	}
}

func TestALaneOpensInWatchWhereItIs(t *testing.T) {
	m := open(t, "nums=2,2,0,0&view=compare&step=2")
	const tableLane = 2
	lanes := m.Compare.Lanes()
	if !lanes[0].Wrong || lanes[tableLane].Wrong {
		t.Errorf("lanes: %+v", lanes)
	}
	do(m, compare.OpenLane(tableLane))
	if f := m.Screen.Player().Source().(*lesson.Run).Frame(); m.View != link.Watch ||
		m.Watch.Lesson.ID != "table" || f.Reads != lanes[tableLane].Reads {
		t.Errorf("opened %s at %+v", m.Hash(), f.Step)
	}
	do(m, SetView(link.Compare))
	if m.Screen.Player().Pos() != 2 {
		t.Errorf("the race is back at %d", m.Screen.Player().Pos())
	}
}

func TestWatchKeepsItsPlaceWhileAway(t *testing.T) {
	m := open(t, "algo=table&step=5")
	do(m, SetView(link.Compare), player.Step(2), SetView(link.Check), SetView(link.Watch))
	if m.Screen.Player().Pos() != 5 {
		t.Errorf("came back to step %d", m.Screen.Player().Pos())
	}
	do(m, SetView(link.Compare), editor.Type{Text: "1 1 1 1 1"}, SetView(link.Watch))
	if m.Screen.Player().Pos() != 0 {
		t.Errorf("another array starts at step %d", m.Screen.Player().Pos())
	}
}

func TestEmbeddingLeavesStorageAlone(t *testing.T) {
	s := storetest.New()
	m := openWith(t, s, "nums=1,2&embed=1")
	do(m, player.Step(1), Persist{})
	if address, _ := m.Link(); len(s.Values) > 0 || strings.Contains(address, "embed") {
		t.Errorf("stored %q; links to %s", s.Values, address)
	}
}

func TestTheArrayComesBackAfterTheTour(t *testing.T) {
	s := storetest.New()
	m := openWith(t, s, "nums=9,8&algo=goal")
	do(m, editor.Type{Text: "7  6"}, player.Step(1))
	before := m.Hash()
	for do(m, tour.GoTo(0), Persist{}); m.Tour.Stop().Task != tour.Read; do(m, tour.Next{}, Persist{}) {
		wantIn(t, s.Values["jumpgame.array"], "nums=7,6")
		if m.Hash() != before || m.Editor.Editable() != m.Tour.Stop().Edits() {
			t.Fatalf("%s is at %s, or has the wrong tools", m.Tour.Stop().Name, m.Hash())
		}
	}
	wantRecent(t, m)
	effects := do(m, tour.Next{})
	if m.Tour.On || m.View != link.Check || !slices.Contains(effects, message.Message(message.SetField{Text: "7  6"})) {
		t.Errorf("after the tour: %s, %v", m.Hash(), effects)
	}
	do(m, editor.Undo{})
	wantNums(t, m, 9, 8)
}

func TestAClickerAloneGivesTheLesson(t *testing.T) {
	m := open(t, "nums=1,0")
	do(m, saveAs("a"), editor.Paste{Text: "0 1"}, saveAs("b"), editor.Paste{Text: "1 0"},
		present.Switch(true), present.SetGuessing(true))
	for !m.Screen.Player().AtEnd() {
		if !m.Screen.HidesVerdict() {
			t.Fatalf("step %d shows the verdict", m.Screen.Player().Pos())
		}
		pressKeys(m, "PageDown")
	}
	pressKeys(m, "PageDown")
	wantNums(t, m, 0, 1)
	if !m.Screen.HidesVerdict() || len(m.Picture(0, 9).Walls) > 0 {
		t.Error("the next array shows its verdict")
	}
	do(m, tour.GoTo(0))
	for range 200 {
		pressKeys(m, "PageDown")
	}
	if m.Tour.Stop().Task != tour.Read || !m.Present.On {
		t.Errorf("the clicker got to %s", m.Tour.Stop().Name)
	}
}

func TestADroppedFileIsCodeOrAnArray(t *testing.T) {
	const code = "def canJump(nums):\n    return True\n"
	m := open(t, "nums=1,2&view=check")
	do(m, OpenFile{Name: "mine.txt", Data: []byte(code + "print(canJump([3,2,1,0,4]))")})
	if m.Array.Len() != 2 || !strings.HasPrefix(m.Check.Draft.Code, code) {
		t.Errorf("the array is %v and the code %q", m.Array.Nums(), m.Check.Draft.Code)
	}
	do(m, OpenFile{Name: "nums.csv", Data: []byte("3,2,1")})
	if m.Array.Len() != 3 {
		t.Errorf("the array is %v", m.Array.Nums())
	}
}

func TestLeavingTheTourWhilePresentingShowsWatch(t *testing.T) {
	m := open(t, "view=practice")
	do(m, tour.GoTo(0), present.Switch(true), tour.Leave{})
	if m.Screen != m.Present || m.Screen.Source() != m.Watch.Source() || m.Array != m.Watch.Array {
		t.Errorf("%T is shown, at %s", m.Screen, m.Hash())
	}
}

func TestOnlyTheUserRunsCode(t *testing.T) {
	m := open(t, "view=check")
	f := fakeRunner(m)
	do(m, check.TypeCode("const canJump = (a) => true"), check.Start{})
	for f.Pending != nil {
		do(m, check.Replied{Language: lang.JavaScript, Reply: f.Reply()})
	}
	sent := f.Commands
	do(m, SetView(link.Compare), editor.Type{Text: "1 1"}, Sync{})
	for _, view := range []string{"check", "compare", "watch", "practice"} {
		do(m, Follow("nums=1,0&step=1&view="+view))
		wait(m)
	}
	reloaded := openWith(t, m.env.Storage, "nums=2,0&view=check")
	if f.Commands != sent || fakeRunner(reloaded).Commands > 0 {
		t.Error("code ran without being asked to")
	}
}

func TestAnEditPutsTheStageAtRest(t *testing.T) {
	m := open(t, "step=0")
	do(m, player.PlayPause{}, editor.Type{Text: "1 1"})
	if m.Screen.Player().Pos() != 0 || m.Playing() {
		t.Errorf("it is at %s", m.Hash())
	}
}
