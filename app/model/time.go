package model

// A Pace says when the model needs its next [Tick].
type Pace uint8

const (
	Idle     Pace = iota // not at all
	NextStep             // when the player is due to move
	Soon                 // there is work to do: as soon as the browser has handled its events
)

// Pace returns when the model needs its next [Tick].
func (m *Model) Pace() Pace {
	switch p := m.Screen.Player(); {
	case m.Playing():
		return NextStep
	case p != nil && p.Busy(), m.Screen == m.Compare && m.Compare.Busy():
		return Soon
	}
	return Idle
}

// Tick lets time pass, and does a bounded part of any pending work.
type Tick struct{ Seconds float64 }

func (t Tick) apply(m *Model) {
	p := m.Screen.Player()
	if p == nil {
		return
	}
	p.Tick(t.Seconds)
	if m.Screen == m.Compare && !p.Playing && !p.Busy() {
		m.Compare.Work()
	}
}

// SetReducedMotion reports whether the user prefers reduced motion.
type SetReducedMotion bool

func (r SetReducedMotion) apply(m *Model) { m.env.ReducedMotion = bool(r) }
