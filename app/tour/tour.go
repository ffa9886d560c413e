// Package tour leads a learner from the problem to its solution, one stop at a time.
package tour

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Tour is the learner's place in the tour.
type Tour struct {
	On       bool
	Index    int  // of the current stop in [Stops]
	TaskDone bool // what is on the screen is what the stop's task asks for
	Strayed  bool // the array or the approach is no longer the one that the stop is about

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

// Place says how far the tour has come, such as "3 of 9". The detour counts by itself.
func (t *Tour) Place() string {
	stop := t.Stop()
	road := slices.DeleteFunc(Stops(), func(s Stop) bool { return s.Detour != stop.Detour })
	place := text.Say("# of #", 1+slices.IndexFunc(road, func(s Stop) bool { return s.Name == stop.Name }), len(road)).String()
	if stop.Detour {
		return "Detour, " + place
	}
	return place
}

// neighbour returns the index of the next stop in a direction, 1 or -1. It passes over
// the detour, unless the learner is on it.
func (t *Tour) neighbour(direction int) int {
	stops, i := Stops(), t.Index+direction
	for i >= 0 && i < len(stops) && stops[i].Detour && !t.Stop().Detour {
		i += direction
	}
	return min(max(i, 0), len(stops)-1)
}

// OffersDetour reports whether the detour begins after this stop.
func (t *Tour) OffersDetour() bool { return t.neighbour(1) > t.Index+1 }

// GoTo goes to the start of the stop with this index, starting the tour if need be.
type GoTo int

func (g GoTo) apply(t *Tour) {
	t.On, t.Index, t.TaskDone, t.Strayed = true, min(max(int(g), 0), len(Stops())-1), false, false
	stop := t.Stop()
	demo := message.StartDemo{Nums: stop.Nums, Approach: stop.Approach}
	switch stop.Task {
	case PlayToEnd:
		demo.Step = 1 // at step 0 the stage would give the answer away
	case WriteCode:
		demo.Step = int(player.ToEnd)
	case OpenTheWay, BlockTheWay, Collapse:
	}
	t.out.Send(demo)
}

// Next does the stop's task for a learner who has not, so that they see its conclusion.
// Otherwise it goes to the next stop, and from the last one to Your code.
type Next struct{}

func (Next) apply(t *Tour) {
	switch stop := t.Stop(); {
	case !t.On:
	case stop.Task == WriteCode:
		t.out.Send(message.OpenCode{})
	case t.TaskDone:
		GoTo(t.neighbour(1)).apply(t)
	case stop.Edits():
		t.out.Send(message.Open{Array: &array.Spec{Nums: stop.Solved}})
	case stop.Task == Collapse:
		t.TaskDone = true
		t.out.Send(message.Open{Array: &array.Spec{Nums: stop.Nums}}, message.AnimateSlowly{})
	default:
		t.out.Send(message.Open{Array: &array.Spec{Nums: stop.Nums}, Approach: stop.Approach, Step: new(int(player.ToEnd))})
	}
}

// Back goes to the previous stop.
type Back struct{}

func (Back) apply(t *Tour) { GoTo(t.neighbour(-1)).apply(t) }

// Leave ends the tour.
type Leave struct{}

func (Leave) apply(t *Tour) {
	if t.On {
		t.On = false
		t.out.Send(message.EndDemo{})
	}
}

// Observe tells the tour what is on the screen, so that its words stay true.
type Observe struct {
	Approach string
	Array    *array.Array
	AtEnd    bool // the run is at its last step
}

func (o Observe) apply(t *Tour) {
	stop := t.Stop()
	t.Strayed = !stop.Edits() && (!slices.Equal(o.Array.Nums(), stop.Nums) || o.Approach != stop.Approach)
	t.TaskDone = !t.Strayed && [...]bool{
		PlayToEnd:   o.AtEnd,
		OpenTheWay:  o.Array.Truth.Reachable,
		BlockTheWay: !o.Array.Truth.Reachable,
		Collapse:    t.TaskDone,
		WriteCode:   true,
	}[stop.Task]
}

// Plays reports whether the stop shows a run, and not only the array.
func (t *Tour) Plays() bool { return t.Stop().Task == PlayToEnd || t.Stop().Task == WriteCode }

// Draw replaces the band of the reachable cells by the table's row, at the stops that
// are about that row. The last of those cells is far.
func (t *Tour) Draw(p *picture.Picture, far int) {
	task := t.Stop().Task
	if task != BlockTheWay && task != Collapse {
		return
	}
	label := p.AddRow("ok")
	for i := range p.All() {
		if i <= far {
			label(i, "true", text.Reach)
		} else {
			label(i, "false", text.Wall)
		}
	}
	if p.Bands = nil; task == Collapse && t.TaskDone {
		p.Rows[0].Into = &picture.Pin{Cell: far, Label: "coverage = " + text.Number(far), Tone: text.Reach}
	}
}
