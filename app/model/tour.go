package model

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
)

// A Tour is a walk through [lesson.Tour] on the real app.
type Tour struct {
	Stop int
	Done bool // the stop's task is

	// What the user had before, to be given back.
	array  Array
	field  Field
	hash   string
	lesson *lesson.Lesson
	view   View
	step   int
	speed  Speed
}

// GoToStop goes to a stop of the tour, starting the tour if need be.
// Going past the last stop ends it.
type GoToStop int

func (g GoToStop) apply(m *Model) {
	if int(g) >= len(lesson.Tour()) {
		LeaveTour{}.apply(m)
		return
	}
	if m.Tour == nil {
		Persist{}.apply(m)
		m.Tour = &Tour{
			array: m.Array, field: m.Field, hash: m.Hash(), lesson: m.Lesson,
			view: m.View, step: m.Player.Target(), speed: m.Player.Speed,
		}
	}
	m.Tour.Stop, m.Tour.Done = max(int(g), 0), false
	stop := lesson.Tour()[m.Tour.Stop]
	m.Lesson, _ = lesson.ByID(stop.Approach)
	m.View, m.Player.Speed = viewFor(stop), normalSpeed
	m.replace(Array{nums: stop.Nums(), recipe: stop.Recipe})
	m.showArray()
	if stop.Task == lesson.PlayToEnd {
		Seek(1).apply(m) // at rest, the stage would give the answer away
	}
}

func viewFor(stop lesson.Stop) View {
	if stop.Task == lesson.RaceToEnd {
		return Compare
	}
	return Watch
}

// replace puts another array, with its history, in the place of the current one.
func (m *Model) replace(a Array) {
	m.Selected, m.Popup, m.gesture = -1, NoPopup, gesture{}
	m.Camera.moveTo(0)
	a.revision = m.Array.revision
	m.alter(func() { m.Array = a })
	m.Player.phase = 1
	m.emit(ShowTop)
}

// LeaveTour ends the tour, and puts everything back as it was.
type LeaveTour struct{}

func (LeaveTour) apply(m *Model) {
	t := m.Tour
	if t == nil {
		return
	}
	m.Tour, m.Lesson, m.View, m.Player.Speed = nil, t.lesson, t.view, t.speed
	m.replace(t.array)
	m.Field = t.field
	m.emit(SetField{t.field.Text})
	Seek(t.step).apply(m)
}

// checkTask notes that the stop's task is done.
func (m *Model) checkTask() {
	t := m.Tour
	if t == nil || t.Done {
		return
	}
	switch stop := lesson.Tour()[t.Stop]; stop.Task {
	case lesson.PlayToEnd, lesson.RaceToEnd:
		// What the stop concludes holds only for the run that it set up.
		same := m.View == viewFor(stop) && (m.View == Compare || m.Lesson.ID == stop.Approach)
		t.Done = same && m.Player.AtEnd() && slices.Equal(m.Array.nums, stop.Nums())
	case lesson.OpenTheWay:
		t.Done = m.Array.Truth.Reachable
	case lesson.BlockTheWay:
		t.Done = !m.Array.Truth.Reachable
	}
}
