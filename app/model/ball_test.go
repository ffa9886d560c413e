package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func TestEachActionHasItsTransition(t *testing.T) {
	m := open(t, "")
	for k, c := range []struct {
		action any
		want   picture.TransitionKind
	}{
		{Resize{8}, picture.Opening}, // that of the start
		{Sync{}, picture.Ongoing},
		{editor.Type{Text: "[2, 3, 1, 0, 4]"}, picture.Edit},
		{editor.Undo{}, picture.Edit},
		{editor.Paste{Text: "[2, 3, 1, 1, 5]"}, picture.Opening},
		{editor.Type{Text: "[3, 2, 1, 0, 4]"}, picture.Opening},
		{editor.Type{Text: "[3, 2, 1, 0, 4, 1, 1]"}, picture.Opening},
		{Replay{}, picture.Opening},
		{watch.Play("coverage"), picture.Step},
		{player.Seek(5), picture.Cut},
		{player.ToEnd, picture.Step},
		{watch.ShowCode(false), picture.Opening},
		{SetView(link.Practice), picture.Cut},
		{SetView(link.Watch), picture.Opening},
		{SetReducedMotion(true), picture.Cut},
		{editor.Repair{}, picture.Cut},
		{Replay{}, picture.Cut},
	} {
		do(m, c.action)
		if got := m.Stage.TakeTransition().Kind; got != c.want {
			t.Errorf("action %d, %#v, has transition %d, want %d", k, c.action, got, c.want)
		}
	}
}

func TestMotionNeedsNoTicks(t *testing.T) {
	m := open(t, "gen=ones&n=1000000")
	do(m, editor.Select(5), editor.Nudge(-1))
	if m.Pace() != Idle {
		t.Error("the model has work to do")
	}
}

func TestTheViewEndsWhereTheBallDoesButStaysAtAnEdit(t *testing.T) {
	m := open(t, "gen=ones&n=500")
	wantInView := func(when string, cell int) {
		t.Helper()
		m.Stage.TakeTransition()
		if !m.Stage.Shows(cell) {
			t.Errorf("%s, the stage starts at %v and lacks cell %d", when, m.Stage.First, cell)
		}
	}
	wantInView("at the start", 499)
	do(m, editor.Type{Text: strings.Replace(m.Editor.Field.Text, "1, 1, 1", "1, 1, 2", 1)})
	wantInView("after typing", 2)
	do(m, editor.Select(300), editor.Nudge(-1), editor.Deselect{}, editor.LookAt(0))
	do(m, Replay{})
	wantInView("after a replay", 300)
	do(m, editor.Undo{})
	wantInView("after undo", 300)
	do(m, watch.Open("goal"), player.ToEnd)
	wantInView("at the end of a run", 499)
}

func TestWhichLinksOpenTheCode(t *testing.T) {
	for hash, want := range map[string]bool{
		"": false, "nums=1,2": false, "view=watch&problem=fewest": false,
		"algo=coverage": true, "step=0": true, "lang=go": true, "embed=1": true,
	} {
		m := open(t, hash)
		if m.Watch.ShowsCode != want || m.Playing() {
			t.Errorf("%q: the code is shown: %v", hash, m.Watch.ShowsCode)
		}
		address, _ := m.Link()
		for _, written := range []string{m.Hash(), address[strings.Index(address, "#")+1:]} {
			if open(t, written).Watch.ShowsCode != want {
				t.Errorf("%q becomes %q", hash, written)
			}
		}
	}
}

func TestClosingTheCodeOfALinkLeavesItsLanguageOutOfTheAddress(t *testing.T) {
	m := open(t, "lang=go&nums=1,2")
	do(m, watch.ShowCode(false))
	if m.Hash() != "nums=1,2&view=watch" {
		t.Errorf("the address is %s", m.Hash())
	}
}

func TestOnlyAUserWhoWasWithinARunComesBackToIt(t *testing.T) {
	storage := storetest.New()
	do(openWith(t, storage, ""), watch.Open("coverage"), player.Seek(3), Persist{All: true})
	m := openWith(t, storage, "")
	screentest.WantIn(t, m.Hash(), "algo=coverage&step=3")
	do(m, watch.Open("table"), watch.ShowCode(false), Persist{All: true})
	if m = openWith(t, storage, ""); !m.FirstScreen() {
		t.Errorf("it comes back to %s", m.Hash())
	}
}

func TestLeavingPresentGoesBackToTheFirstScreen(t *testing.T) {
	m := open(t, "")
	do(m, present.Switch(true), present.Switch(false))
	if !m.FirstScreen() {
		t.Errorf("it goes to %s", m.Hash())
	}
}
