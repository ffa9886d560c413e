package model

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/tour"
)

// Staged returns what the stage shows of the cells from lo up to hi.
func (m *Model) Staged(lo, hi int) picture.Picture {
	if m.AwaitsGuess() && m.Watch.Player().Pos() == 0 {
		p := picture.Blank(m.Array.Nums(), lo, hi)
		p.Paint(0, p.Len, picture.Neutral)
		return p
	}
	p := m.Picture(lo, hi)
	if m.Tour.On && m.View == store.Watch {
		m.Tour.Draw(&p, picture.LastReachable(m.Array.Nums(), m.Array.Truth))
	}
	return p
}

// ShowsRun reports whether Watch shows a run with its code. Some stops of the tour
// show only the array.
func (m *Model) ShowsRun() bool { return !m.Tour.On || m.Tour.Plays() }

// Narration returns the sentence under Watch's stage.
func (m *Model) Narration() text.Text {
	if !m.ShowsRun() || m.Presenting && m.Watch.Player().Pos() == 0 {
		return nil
	}
	return m.Watch.Narration(m.Editor.Editable())
}

// PickView leaves the tour, and switches to a view.
type PickView store.View

func (v PickView) apply(m *Model) {
	toTour{tour.Leave{}}.apply(m)
	SetView(v).apply(m)
}
