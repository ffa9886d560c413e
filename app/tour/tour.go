// Package tour leads a learner through the approaches, one stop at a time.
package tour

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Tour is the learner's place in the tour.
type Tour struct {
	On       bool
	Index    int  // of the current stop
	TaskDone bool // the learner has done the current stop's task

	out message.Outbox
}

// An Action is a move in the tour.
type Action interface{ apply(*Tour) }

// Update applies an action.
func (t *Tour) Update(a Action) []message.Message {
	a.apply(t)
	return t.out.Take()
}

// Stop returns the current stop.
func (t *Tour) Stop() Stop { return Stops()[t.Index] }

// GoTo goes to a stop, starting the tour if need be. Going past the last stop ends it.
type GoTo int

func (g GoTo) apply(t *Tour) {
	if int(g) >= len(Stops()) {
		Leave{}.apply(t)
		return
	}
	t.On, t.Index, t.TaskDone = true, max(int(g), 0), false
	stop := t.Stop()
	demo := message.StartDemo{Array: array.OfExample(stop.Example), Approach: stop.Approach, Race: stop.Task == RaceToEnd}
	if stop.Task == PlayToEnd {
		demo.Step = 1 // at step 0 the stage would give the answer away
	}
	t.out.Send(demo)
}

// Leave ends the tour.
type Leave struct{}

func (Leave) apply(t *Tour) {
	if t.On {
		t.On = false
		t.out.Send(message.EndDemo{})
	}
}

// Observe tells the tour what is on the screen, so that it can see its task done.
type Observe struct {
	Place store.Place
	Array *array.Array
	AtEnd bool // the view has a player, and that is at its last position
}

func (o Observe) apply(t *Tour) {
	if t.TaskDone {
		return
	}
	// What a stop concludes holds only for the run that it set up.
	stop := t.Stop()
	played := o.AtEnd && slices.Equal(o.Array.Nums(), array.OfExample(stop.Example).Make())
	t.TaskDone = [...]bool{
		PlayToEnd:   played && o.Place.View == store.Watch && o.Place.Lesson.ID == stop.Approach,
		RaceToEnd:   played && o.Place.View == store.Compare,
		OpenTheWay:  o.Array.Truth.Reachable,
		BlockTheWay: !o.Array.Truth.Reachable,
	}[stop.Task]
}
