package model

import (
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/tour"
)

// A Mode is what is shown on top of a view. Its zero value is the view itself.
type Mode struct {
	Stop       int // of the tour, counted from 1
	Question   int // of the interviewer, counted from 1
	Presenting bool
}

// Mode returns the current mode.
func (m *Model) Mode() Mode {
	mode := Mode{Presenting: m.Present.On}
	if m.Tour.On {
		mode.Stop = m.Tour.Index + 1
	}
	if m.Explain.On {
		mode.Question = m.Explain.Index + 1
	}
	return mode
}

// Guided reports whether the tour or a question is shown.
func (m Mode) Guided() bool { return m.Stop > 0 || m.Question > 0 }

// SetMode enters a mode, and leaves any other.
type SetMode Mode

func (s SetMode) apply(m *Model) {
	m.do(toPresent{present.Switch(s.Presenting)})
	if s.Stop > 0 {
		m.do(toTour{tour.GoTo(s.Stop - 1)})
	} else {
		m.do(toTour{tour.Leave{}})
	}
	if s.Question > 0 {
		m.do(toExplain{explain.GoTo(s.Question - 1)})
	} else {
		m.do(toExplain{explain.Leave{}})
	}
}
