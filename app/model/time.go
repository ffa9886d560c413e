package model

import "github.com/jumpgame/jumpgame/app/store"

// A Pace says when the model needs its next [Tick].
type Pace uint8

// The paces.
const (
	Idle      Pace = iota // not at all
	NextFrame             // something moves
	Soon                  // there is work to do: as soon as the browser has handled its events
)

// Pace returns when the model needs its next [Tick].
func (m *Model) Pace() Pace {
	switch p := m.Player(); {
	case p != nil && p.Playing:
		return NextFrame
	case p != nil && p.Busy(), m.View == store.Compare && m.Compare.Busy():
		return Soon
	case m.Stage.Moving():
		return NextFrame
	}
	return Idle
}

// Tick lets time pass, and does a bounded part of any pending work.
type Tick struct{ Seconds float64 }

func (t Tick) apply(m *Model) {
	seconds := min(t.Seconds, 0.1) // a page that was hidden or busy resumes where it was
	m.Stage.Advance(seconds)
	if p := m.Player(); p != nil {
		if p.Tick(seconds); m.View == store.Compare && !p.Busy() {
			m.Compare.Work()
		}
	}
}

// SetReducedMotion reports whether the user prefers reduced motion.
type SetReducedMotion bool

func (r SetReducedMotion) apply(m *Model) { m.env.ReducedMotion = bool(r) }
