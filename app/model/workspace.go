package model

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/watch"
)

// A Workspace is an array, the features that work on it, and which is shown.
// Practice and the tour each have one of their own, so the user's stays as it was.
type Workspace struct {
	View  store.View
	Array *array.Array
	Stage *player.Stage
	Speed player.Speed

	Editor  *editor.Editor
	Watch   *watch.Watch
	Compare *compare.Compare
}

func (m *Model) newWorkspace(spec array.Spec, origin array.Origin, span float64) *Workspace {
	w := &Workspace{Array: array.New(spec, origin), Stage: player.NewStage(span), Speed: player.NormalSpeed}
	w.Editor = editor.New(w.Array, w.Stage)
	w.Watch = watch.New(w.Array, w.Stage, &w.Speed, &m.Language)
	w.Compare = compare.New(w.Array, w.Stage, &w.Speed)
	return w
}

// Player returns the player of the current view, or nil if that has none.
func (m *Model) Player() *player.Player {
	if m.View == store.Check {
		return m.Check.Player()
	}
	return m.linkedPlayer()
}

// linkedPlayer returns the player whose position a link holds, or nil.
func (w *Workspace) linkedPlayer() *player.Player {
	switch w.View {
	case store.Watch:
		return w.Watch.Player()
	case store.Compare:
		return w.Compare.Player()
	}
	return nil
}

func (m *Model) resetRuns() {
	m.Watch.Reset()
	m.Compare.Reset()
	if m.View == store.Practice {
		m.Practice.ArrayChanged()
	} else {
		m.Check.Reset()
	}
}

// place returns what is done with the array that is shown.
func (m *Model) place() store.Place { return m.placeOf(m.Workspace) }

func (m *Model) placeOf(w *Workspace) store.Place {
	place := store.Place{View: w.View, Lesson: w.Watch.Lesson}
	if p := w.linkedPlayer(); p != nil {
		place.Step = p.Target()
	}
	if w == m.exercises {
		place.Lesson, place.Mode = m.own.Watch.Lesson, m.Practice.Mode
	}
	switch place.Mode {
	case store.Predict:
		place.Lesson = m.Practice.Lesson
	case store.Cards:
		place.Deck = m.Practice.Cards.Deck
	}
	return place
}

// goToStep seeks without any animation.
func (m *Model) goToStep(step int) {
	if p := m.Player(); p != nil {
		p.Update(player.Seek(step))
	}
	m.Stage.Finish()
}

// use makes w the workspace that the features work on.
func (m *Model) use(w *Workspace) {
	if m.Workspace = w; w == m.exercises {
		w = m.own // which Your code goes back to
	}
	m.Check.Attach(w.Array, w.Stage, &w.Speed)
}

// show makes w the workspace that is shown.
func (m *Model) show(w *Workspace) {
	toPlayer{player.Stop{}}.apply(m)
	if m.Workspace != m.home() {
		m.resetRuns()
		m.Compare.Growth.Stop()
	}
	w.Editor.Resize(m.Stage.Span())
	m.use(w)
	m.setEditorMode()
	m.effects.Send(message.SetField{Text: w.Editor.Field.Text}, message.ClosePopups{}, message.ScrollToTop{})
}

func (m *Model) startDemo(d message.StartDemo) {
	w := m.newWorkspace(array.Spec{Nums: d.Nums}, array.Given, m.Stage.Span())
	w.Watch.Update(watch.Choose(d.Approach))
	w.Speed = player.SpeedOf(2) // the runs of the tour are long for what they show
	m.show(w)
	m.goToStep(d.Step)
}
