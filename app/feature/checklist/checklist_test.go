package checklist

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func open(storage *storetest.Memory) *Checklist {
	out := new(message.Outbox)
	c := New(storage.Open(out), out)
	c.Update(Sync{})
	return c
}

func TestAReturningUserGoesOnWhereTheyStopped(t *testing.T) {
	storage := storetest.New()
	if !open(storage).Newcomer() {
		t.Error("an empty storage is not a newcomer's")
	}
	open(storage).Update(NoteStop{Topic: lesson.NoGaps})
	c := open(storage)
	c.Update(Open(Tour))
	stop := screentest.Last[message.OpenTour](t, c.out.Take())
	if c.Newcomer() || lesson.Topic(stop) != lesson.NoGaps || !c.Entries()[0].Next {
		t.Errorf("the tour opens at %q, and the entries are %+v", stop, c.Entries())
	}
}

func TestTabsAddToEachOther(t *testing.T) {
	storage := storetest.New()
	first, second := open(storage), open(storage)
	first.Update(NoteStop{Topic: "recap", Last: true})
	second.Update(Pass{Problem: problem.Reach})
	first.Update(Pass{Problem: problem.Fewest})
	c := open(storage)
	if next := c.Entries()[2]; len(c.done) != 3 || !next.Next || next.ID != Explanation {
		t.Errorf("the entries are %+v", c.Entries())
	}
}
