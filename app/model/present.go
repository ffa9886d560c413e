package model

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
)

// Present fills the screen with Watch's player, or stops doing so.
type Present bool

func (p Present) apply(m *Model) {
	if m.Presenting != bool(p) {
		SetView(store.Watch).apply(m)
		m.Presenting, m.revealed = bool(p), false
		m.setEditorMode()
		m.effects.Send(message.FullScreen(p))
	}
}

// SetGuessing makes Present hide each array's verdict until it is revealed, or stops that.
type SetGuessing bool

func (g SetGuessing) apply(m *Model) { m.Guessing, m.revealed = bool(g), false }

// Reveal shows the verdict that the class was to guess.
type Reveal struct{}

func (Reveal) apply(m *Model) { m.revealed = true }

// AwaitsGuess reports whether the verdict is hidden from the class.
func (m *Model) AwaitsGuess() bool {
	return m.Presenting && m.Guessing && !m.revealed && !m.Tour.On && !m.Watch.Player().AtEnd()
}

// Advance is a press of a slide clicker: 1 is forward and -1 back. It goes through the
// steps, and from their end on to the next stop of the tour or the next saved array.
type Advance int

func (a Advance) apply(m *Model) {
	p, first := m.Watch.Player(), 0
	if m.Tour.On {
		first = 1
	}
	steps := !m.Tour.On || m.Tour.Stop().Task == tour.PlayToEnd
	switch forward := a > 0; {
	case steps && (forward && !p.AtEnd() || !forward && p.Pos() > first):
		toPlayer{player.Step(a)}.apply(m)
	case !m.Tour.On:
		m.openSaved(int(a))
	case !forward:
		toTour{tour.Back{}}.apply(m)
	case m.Tour.Stop().Task != tour.WriteCode:
		toTour{tour.Next{}}.apply(m)
	}
}

// openSaved opens the saved array that follows the shown one, or that comes before it.
// After an array that is not saved comes the first.
func (m *Model) openSaved(direction int) {
	m.Saved.Refresh()
	saved := m.Saved.Arrays
	shown := func(a store.SavedArray) bool { return m.Array.Is(a.Spec) }
	if m.slide >= len(saved) || m.slide < 0 || !shown(saved[m.slide]) { // two may hold the same array
		m.slide = slices.IndexFunc(saved, shown)
	}
	if i := m.slide + direction; i >= 0 && i < len(saved) {
		m.slide, m.revealed = i, false
		m.open(message.Open{Array: &saved[i].Spec, Step: new(0)})
		m.pending.Notify(saved[i].Name)
	}
}

// Freeze pauses and ends all motion and editing, for printing or an export.
type Freeze struct{}

func (Freeze) apply(m *Model) {
	toPlayer{player.Stop{}}.apply(m)
	m.Editor.Update(editor.Deselect{})
	m.Stage.Finish()
}
