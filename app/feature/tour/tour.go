// Package tour leads a learner from the problem to its solution, one stop at a time.
package tour

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Tour is the learner's place in the tour. It is a [screen.Screen] with an array of
// its own, so leaving it has nothing to put back.
type Tour struct {
	*screen.Base
	On    bool
	Index int // the index of the current stop in [Stops]

	collapsed bool           // the learner has collapsed the table's row
	player    *player.Player // nil until it is needed
}

// New returns the tour before it has started.
func New(b *screen.Base) *Tour { return &Tour{Base: b} }

// An Action is a move in the tour.
type Action interface{ apply(*Tour) }

// Update applies an action.
func (t *Tour) Update(a Action) { a.apply(t) }

// Stop returns the current stop.
func (t *Tour) Stop() Stop { return stops[t.Index] }

// Place says how far the tour has come, such as "3 of 9". Each road counts by itself.
func (t *Tour) Place() string {
	stop := t.Stop()
	road := slices.DeleteFunc(slices.Clone(stops), func(s Stop) bool { return s.Road != stop.Road })
	index := slices.IndexFunc(road, func(s Stop) bool { return s.Topic == stop.Topic })
	place := text.Say("# of #", index+1, len(road)).String()
	return [...]string{Main: place, Backward: "Optional, " + place, FollowUp: "Optional"}[stop.Road]
}

// neighbour returns the index of the next stop in a direction, 1 or -1. It passes over
// an optional road, unless the learner is on it.
func (t *Tour) neighbour(direction int) int {
	i := t.Index + direction
	for i >= 0 && i < len(stops) && stops[i].Road != Main && stops[i].Road != t.Stop().Road {
		i += direction
	}
	return min(max(i, 0), len(stops)-1)
}

// Offer names the optional road that begins after this stop, or returns "".
func (t *Tour) Offer() string {
	if t.Stop().Road != Main {
		return ""
	}
	return [...]string{Backward: "From the back", FollowUp: problem.Default.Next().Short}[stops[t.Index+1].Road]
}

// Strayed reports whether the array is no longer the one that the stop is about.
func (t *Tour) Strayed() bool {
	return !t.Stop().Edits() && !slices.Equal(t.Array.Nums(), t.Stop().Nums)
}

// TaskDone reports whether the screen shows what the stop's task asks for.
func (t *Tour) TaskDone() bool {
	return !t.Strayed() && [...]bool{
		PlayToEnd:   t.run().AtEnd(),
		OpenTheWay:  t.Array.Truth.Reachable,
		BlockTheWay: !t.Array.Truth.Reachable,
		Collapse:    t.collapsed,
		Read:        true,
	}[t.Stop().Task]
}

// LeavesVerdictOpen is false at the stops about the table's row, since that gives the verdict away.
func (t *Tour) LeavesVerdictOpen() bool { return !t.Stop().showsTable() && !t.TaskDone() }

// GoTo goes to the start of the stop with this index, starting the tour if need be.
type GoTo int

func (g GoTo) apply(t *Tour) {
	t.On, t.Index, t.collapsed = true, min(max(int(g), 0), len(stops)-1), false
	t.Stage.Speed = player.SpeedOf(2) // the runs of the tour are long for what they show
	step := 1                         // at step 0 the stage would give the answer away
	if t.Stop().Task == Read {
		step = int(player.ToEnd)
	}
	t.Problem = t.Lesson().Problem
	t.Out.Send(message.AtStop{Topic: t.Stop().Topic, Last: t.Stop().Ends && t.Stop().Road == Main})
	t.Out.Send(message.Open{Array: copyOf(t.Stop().Nums), Fresh: true, Step: &step}, message.ScrollToTop{})
}

// Open goes to the stop about this topic, or else to the first.
type Open lesson.Topic

func (o Open) apply(t *Tour) {
	GoTo(slices.IndexFunc(stops, func(s Stop) bool { return s.Topic == lesson.Topic(o) })).apply(t)
}

func copyOf(nums []int) *array.Spec { return &array.Spec{Nums: slices.Clone(nums)} }

// Next does the stop's task for a learner who has not, so that they see its conclusion.
// Otherwise it goes to the next stop, and from a last one to Your code.
type Next struct{}

func (Next) apply(t *Tour) {
	switch stop := t.Stop(); {
	case !t.On:
	case stop.Ends && t.TaskDone():
		t.Out.Send(message.Solve{Problem: t.Problem})
	case t.TaskDone():
		GoTo(t.neighbour(1)).apply(t)
	case stop.Edits():
		t.Out.Send(message.Open{Array: copyOf(stop.Solved)})
	case stop.Task == Collapse && !t.Strayed():
		ShowCollapse{}.apply(t)
	default:
		t.Out.Send(message.Open{Array: copyOf(stop.Nums), Step: new(int(player.ToEnd))})
	}
}

// ShowCollapse collapses the table's row, slowly enough to be studied.
type ShowCollapse struct{}

func (ShowCollapse) apply(t *Tour) {
	t.collapsed = true
	t.Stage.Animate(picture.Transition{Kind: picture.Step, Seconds: 2})
}

// Back goes to the previous stop.
type Back struct{}

func (Back) apply(t *Tour) { GoTo(t.neighbour(-1)).apply(t) }

// Leave ends the tour.
type Leave struct{}

func (Leave) apply(t *Tour) {
	if t.On {
		t.On = false
		t.Out.Send(message.ScrollToTop{})
	}
}

// Advance is a press of a slide clicker. It goes through the steps, and from their end
// to the next stop. It never leaves the tour.
func (t *Tour) Advance(direction int) {
	p, steps := t.run(), t.Stop().Task == PlayToEnd
	switch forward := direction > 0; {
	case steps && (forward && !p.AtEnd() || !forward && p.Pos() > 1):
		p.Update(player.Step(direction))
	case !forward && t.Index > 0:
		Back{}.apply(t)
		if !t.Stop().Edits() && t.Stop().Task != Collapse {
			t.Out.Send(message.Open{Step: new(int(player.ToEnd))})
		}
	case forward && !t.Stop().Ends:
		Next{}.apply(t)
	}
}
