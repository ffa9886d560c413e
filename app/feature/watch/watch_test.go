package watch

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
)

func open(t *testing.T, hash string) *Watch {
	w := New(screentest.Base(hash))
	t.Cleanup(w.ArrayChanged)
	return w
}

func TestAnotherApproachStartsFromStep0(t *testing.T) {
	w := open(t, "nums=2,3,1,1,4")
	w.Update(ShowCode(true))
	w.Player().Update(player.Seek(2))
	w.Update(Choose("coverage"))
	screentest.WantIn(t, w.Narration().String(), "From index 0")
	w.Update(Choose("goal"))
	screentest.WantIn(t, w.Narration().String(), "Press Play to run “"+w.Lesson.Name)
}

func TestANumberPicksAnApproach(t *testing.T) {
	w := open(t, "nums=1")
	for _, c := range []struct{ shortcut, want string }{{"1", "longest"}, {"9", "longest"}, {"", "longest"},
		{"8", "goal"}} {
		w.Key(screen.Key{Name: "4", Shortcut: c.shortcut})
		if w.Lesson.ID != c.want {
			t.Errorf("%q picks %s, want %s", c.shortcut, w.Lesson.ID, c.want)
		}
	}
}

func TestAFollowUpAboutThePathGetsAnArrayThatHasOne(t *testing.T) {
	w := open(t, "nums=0,1")
	w.Update(ShowFollowUp(1))
	screentest.Load(t, w.Base, w)
	if !w.Array.Truth.Reachable {
		t.Errorf("it is shown on %v", w.Array.Nums())
	}
}

func TestTheFirstScreenHasNoRunUntilOneIsAskedFor(t *testing.T) {
	w := open(t, "nums=2,3,1,1,4")
	if w.Player() != nil || w.Source() != nil {
		t.Fatal("it has a run")
	}
	w.Key(screen.Key{Name: " "})
	if p := w.Player(); p == nil || !p.Playing || w.Lesson.ID != "coverage" {
		t.Fatal("Space does not play the greedy approach")
	}
	w.Update(ShowCode(false))
	w.Update(Open("table"))
	if p := w.Player(); p.Playing || p.Pos() != 0 {
		t.Errorf("the code opens at step %d", p.Pos())
	}
}

func TestTheInvitationAsksForTheEditThatChangesTheAnswer(t *testing.T) {
	for hash, want := range map[string]string{"nums=2,3,1": "down", "nums=0,1": "up", "nums=1": "add", "nums=": "add"} {
		screentest.WantIn(t, open(t, hash).Narration().String(), want)
	}
}
