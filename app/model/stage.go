package model

import (
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
)

// Picture returns what the stage shows of the cells from lo up to hi.
func (m *Model) Picture(lo, hi int) picture.Picture {
	a, run := m.Array, m.Check.Player()
	if m.View == store.Practice {
		p := picture.Blank(a.Nums(), lo, hi)
		m.Practice.Exercise().Draw(&p)
		return p
	}
	if m.View != store.Check {
		run = m.Watch.Player()
	}
	if m.AwaitsGuess() && run.Pos() == 0 {
		return picture.Plain(a.Nums(), lo, hi)
	}
	p := picture.OfRun(run.Source(), a.Nums(), a.Truth, lo, hi)
	if run.Pos() == 0 {
		p.GrowFrom(a.ReachBefore())
	}
	if !run.Playing {
		m.Editor.DrawLandings(&p)
	}
	if m.Tour.On {
		m.Tour.Draw(&p, picture.LastReachable(a.Nums(), a.Truth))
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

// SelectedCell returns the cell that has a ring on the stage, or -1.
func (m *Model) SelectedCell() int {
	if m.View == store.Practice {
		return m.Practice.Selected
	}
	return m.Editor.Selected
}

func (m *Model) setEditorMode() {
	switch {
	case m.View == store.Practice:
		m.Editor.SetMode(editor.Clickable)
	case m.View == store.Check, m.View == store.Watch && !m.Embedded && !m.Presenting && (!m.Tour.On || m.Tour.Stop().Edits()):
		m.Editor.SetMode(editor.Editable)
	default:
		m.Editor.SetMode(editor.ReadOnly)
	}
}

// Resize reports how many cells fit the stage.
type Resize struct{ Span float64 }

func (r Resize) apply(m *Model) {
	m.Editor.Resize(r.Span)
	switch p := m.Player(); {
	case m.SelectedCell() >= 0:
		m.Stage.Reveal(m.SelectedCell())
	case p != nil:
		p.RevealEvent()
	case m.View == store.Practice:
		m.Practice.Reveal()
	}
	m.Stage.Finish()
}
