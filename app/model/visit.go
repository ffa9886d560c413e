package model

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/screen"
)

// A Visit is the note above an array that is not the user's own, or was not until they edited it.
// It outlasts that edit, since the cells would otherwise move under the pointer.
type Visit struct {
	Title string // "" if there is no note
	Lasts bool   // the array is still not their own

	screen screen.Screen
}

// noteVisit brings [Model.Visit] up to date.
func (m *Model) noteVisit() {
	switch title := m.visitTitle(); {
	case title != "":
		m.Visit = Visit{title, true, m.Screen}
	case m.Visit.screen == m.Screen && m.Array.Origin == array.Made:
		m.Visit.Title, m.Visit.Lasts = "This is your own array now", false
	default:
		m.Visit = Visit{}
	}
}

func (m *Model) visitTitle() string {
	switch {
	case m.Array != m.Watch.Array:
	case m.Array.Visiting() && m.Screen == m.Check:
		return m.Check.VisitTitle()
	case m.Array.Visiting() && m.Compare.UserHasArray():
		return "An array that shows the difference"
	case m.Array.Origin == array.Visited && !m.Array.Visiting():
		return "The array of a link"
	}
	return ""
}

func (m *Model) endVisit() {
	if m.Array.Visiting() {
		m.Visit = Visit{}
		m.do(toEditor{editor.EndVisit{}})
	}
}

// BackToOwnArray ends a visit to another array.
type BackToOwnArray struct{}

func (BackToOwnArray) apply(m *Model) {
	if m.Array.Visiting() {
		m.endVisit()
	} else {
		m.showArrayOf(link.Link{})
	}
}
