package model

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
)

// addPractice gives Practice a workspace of its own, so that its puzzles leave
// the user's array alone.
func (m *Model) addPractice() {
	m.exercises = m.newWorkspace(array.Spec{}, array.Given, m.Stage.Span())
	m.exercises.View = store.Practice
	m.Practice = practice.New(m.exercises.Array, m.exercises.Stage, m.Store, m.env.Random)
}

// home returns the workspace that is shown outside the tour.
func (m *Model) home() *Workspace {
	if m.own.View == store.Practice {
		return m.exercises
	}
	return m.own
}

// goHome shows a view outside the tour, with the workspace that belongs to it.
func (m *Model) goHome(v store.View) {
	span := m.Stage.Span()
	m.own.View = v
	m.Workspace = m.home()
	m.Editor.Resize(span)
	m.Practice.Update(practice.Deselect{})
}

// followToPractice opens the exercise of a link, on the link's array if it names one.
func (m *Model) followToPractice(l store.Link) {
	toPractice{practice.Follow(l)}.apply(m)
	if l.Array != nil && l.Mode != store.Cards {
		m.keepPracticeArray()
		toEditor{editor.Load{Spec: *l.Array, Origin: array.Visited}}.apply(m)
	}
}

// keepPracticeArray adds an array that the user made in Practice to the recent ones.
func (m *Model) keepPracticeArray() {
	if a := m.exercises.Array; a.Origin == array.Made {
		m.Store.AddRecent(store.RecentEntry(a.Spec()))
	}
}

// noteVerdict tells Practice which array another view gives away.
func (m *Model) noteVerdict() {
	if m.View != store.Practice {
		m.Practice.Seen(m.Array.Nums())
	}
}

// showsCards reports whether a deck of cards, and not an array, is what a link must name.
func (m *Model) showsCards(w *Workspace) bool {
	return w == m.exercises && m.Practice.Mode == store.Cards
}
