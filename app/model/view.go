package model

import (
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
)

// SetView switches to a view. The one that is left pauses, and keeps its place.
type SetView store.View

func (v SetView) apply(m *Model) {
	if m.View == store.View(v) {
		return
	}
	toPlayer{player.Stop{}}.apply(m)
	if store.View(v) == store.Practice {
		toTour{tour.Leave{}}.apply(m)
	}
	if m.Workspace == m.home() {
		m.goHome(store.View(v))
	} else {
		m.View = store.View(v)
	}
	m.setEditorMode()
	m.Stage.MoveTo(0)
	toPractice{practice.Enter(m.own.Watch.Lesson.ID)}.apply(m)
	Resize{m.Stage.Span()}.apply(m)
	m.effects.Send(message.ScrollToTop{})
}

// PickView leaves the tour, and switches to a view.
type PickView store.View

func (v PickView) apply(m *Model) {
	toTour{tour.Leave{}}.apply(m)
	SetView(v).apply(m)
}
