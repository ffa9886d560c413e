package model

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Page is a screen with the array that it works on.
type Page struct {
	Screen screen.Screen
	Editor *editor.Editor
	Array  *array.Array
	Stage  *player.Stage
}

func pageOf(s screen.Screen, e *editor.Editor) Page { return Page{s, e, e.Array, e.Stage} }

// embedded is Watch in a frame on another site, where only the player works.
type embedded struct{ *watch.Watch }

func (embedded) Cells() screen.CellMode { return screen.ReadOnly }
func (embedded) Key(screen.Key) bool    { return false }

func (e embedded) Narration() text.Text {
	if e.Player().Pos() == 0 {
		return text.Say(e.Invitation())
	}
	return e.Watch.Narration()
}

// updatePage shows the page that the features' state calls for. The one that is left
// pauses, and keeps its place.
func (m *Model) updatePage() {
	if m.Present.On && m.View != link.Watch {
		m.View = link.Watch // outside the tour, only Watch can be presented
		m.endBriefVisit(link.Watch)
	}
	if m.Tour.On || m.Present.On {
		m.Explain.Update(explain.Leave{})
	}
	next := m.views[m.View]
	if m.Tour.On {
		next = m.tourPage
	} else if m.Explain.On {
		next = m.explainPage
	}
	m.forceCode(m.Embedded || m.Present.On && next.Screen == m.Watch)
	if m.Embedded {
		next.Screen = embedded{m.Watch}
	} else if m.Present.On {
		m.Present.Show(next.Screen, next.Array)
		next.Screen = m.Present
	}
	next.Editor.SetMode(next.Screen.Cells())
	if next == m.Page {
		return
	}
	left := m.Page
	m.Page = next
	if p := left.Screen.Player(); p != nil {
		p.Update(player.Stop{})
	}
	if m.Screen == m.Check {
		m.Check.Update(check.SyncResult{})
	}
	m.Stage.Selected = -1
	m.Stage.Finish()
	m.Editor.Resize(left.Stage.Span())
	m.effects.Send(message.SetField{Text: m.Editor.Field.Text})
}

// forceCode opens Watch's code for as long as another screen needs it. It stays open if its run has been started.
func (m *Model) forceCode(needed bool) {
	switch {
	case needed && !m.Watch.ShowsCode:
		m.codeForced = true
		m.Watch.Update(watch.ShowCode(true))
	case !needed && m.codeForced:
		m.codeForced = false
		m.Watch.Update(watch.ShowCode(m.Watch.ShowsCode && m.Watch.Player().Target() > 0))
	}
}

// arrayChanged tells every screen that works on an array.
func (m *Model) arrayChanged(a *array.Array) {
	for _, page := range append(slices.Clone(m.views), m.tourPage, m.explainPage) {
		if page.Array == a {
			page.Screen.ArrayChanged()
		}
	}
	m.Present.ArrayChanged()
}

// SetView switches to a view, and leaves any [Mode].
type SetView link.View

func (v SetView) apply(m *Model) {
	m.do(SetMode{})
	m.endBriefVisit(link.View(v))
	m.enter(link.View(v))
	if m.Screen == m.Compare {
		m.do(toCompare{compare.Enter{}})
	}
}

// enter switches to a view, unless that is the current one.
func (m *Model) enter(v link.View) {
	if m.View == v {
		return
	}
	m.View = v
	m.updatePage()
	m.Stage.MoveTo(0)
	m.do(toPractice{practice.Enter(m.Watch.Lesson.ID)})
	m.revealPlace()
	m.effects.Send(message.ScrollToTop{})
}

// Problem returns the question that the screen is about.
func (m *Model) Problem() *problem.Problem { return m.Editor.Problem }

// Caption returns the sentence that goes with the stage at rest.
func (m *Model) Caption() text.Text {
	switch {
	case m.Screen.HidesVerdict():
		return text.Say(m.Problem().Question)
	case m.Tour.On && m.Tour.Player() == nil:
		return m.Tour.Narration()
	}
	return m.Problem().Verdict(m.Array.Truth)
}

// Picture returns what the stage shows of the cells from lo up to hi.
func (m *Model) Picture(lo, hi int) picture.Picture {
	p := m.Screen.Picture(lo, hi)
	if !m.Playing() {
		m.Editor.DrawLandings(&p)
	}
	return p
}

// FirstScreen reports whether Watch is shown with only the array.
func (m *Model) FirstScreen() bool { return m.Screen == m.Watch && !m.Watch.ShowsCode }

// Playing reports whether the screen's player is playing.
func (m *Model) Playing() bool { return m.Screen.Player() != nil && m.Screen.Player().Playing }

// revealPlace scrolls the stage to the cells that the screen is about.
func (m *Model) revealPlace() {
	if p := m.Screen.Player(); p != nil {
		p.RevealEvent()
	} else if m.Screen == m.Practice {
		m.Practice.Reveal()
	}
}

// Resize reports how many cells the stage shows of a row that scrolls.
type Resize struct{ Span float64 }

func (r Resize) apply(m *Model) {
	m.Editor.Resize(r.Span)
	if cell := m.Stage.Selected; cell >= 0 && !m.Stage.Shows(cell) {
		m.Stage.Reveal(cell)
	}
}

// Freeze pauses and ends all motion and editing, for printing or an export.
type Freeze struct{}

func (Freeze) apply(m *Model) {
	m.do(toPlayer{player.Stop{}})
	m.Stage.Selected = -1
	m.Stage.Finish()
}
