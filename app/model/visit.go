package model

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen"
)

// visits has, for each reason, the title of the guest and the view that a brief visit is for.
var visits = [...]struct {
	title string
	view  link.View
}{
	array.Link:        {title: "The array of a link"},
	array.Sample:      {"An array that shows the difference", link.Compare},
	array.FailingCase: {"The failing array", link.Check},
	array.SlowCase:    {"An array on which it is slow", link.Check},
	array.Example:     {"An example", link.Check},
	array.Hint:        {"The array of the hint", link.Check},
	array.Tried:       {"An array that Run tried", link.Check},
	array.Fails:       {"An array on which it fails", link.Watch},
	array.TimesOut:    {"An array that times it out", link.Watch},
}

// visit shows a guest, unless the view that it is for has been left.
func (m *Model) visit(v message.Visit) {
	if m.Screen == m.views[visits[v.Reason].view].Screen {
		m.do(toEditor{editor.Visit(v)})
	}
}

// visitLink shows the array of a link, and for nil the user's own. The address of the sample shows
// it as the sample again.
func (m *Model) visitLink(spec *array.Spec) {
	m.VisitNote = VisitNote{}
	visit := editor.Visit{Spec: m.Array.Own().Spec, Reason: array.Link}
	isSample := spec != nil && slices.Equal(spec.Nums, compare.Sample())
	if spec != nil && !isSample {
		visit.Spec = *spec
	}
	m.do(toEditor{visit})
	if isSample {
		m.do(toEditor{editor.Visit{Spec: *spec, Reason: array.Sample}})
	}
}

// endBriefVisit ends a brief visit to the shared array, unless it is for the view that comes next.
func (m *Model) endBriefVisit(next link.View) {
	if why := m.Watch.Array.Visiting(); why.Brief() && visits[why].view != next {
		m.views[link.Watch].Editor.Update(editor.EndVisit{})
	}
}

// A VisitNote stands above an array that is not the user's own, or was not until they edited it.
// It outlasts that edit, since the cells would otherwise move under the pointer.
type VisitNote struct {
	Title string // "" if there is no note
	Back  string // the label of the button that ends the visit; "" once an edit has ended it

	screen   screen.Screen
	revision int // the revision of the user's own array during the visit
}

// updateVisitNote brings [Model.VisitNote] up to date.
func (m *Model) updateVisitNote() {
	why, note := m.Array.Visiting(), &m.VisitNote
	switch {
	case m.Array != m.Watch.Array, why == array.Sample && m.Screen == m.Compare && !m.Compare.UserHasArray():
		*note = VisitNote{}
	case why.Brief() && m.Array.OpenedByLink():
		*note = VisitNote{visits[why].title, "Back to the link’s array", m.Screen, m.Array.Own().Revision}
	case why != array.NoVisit:
		*note = VisitNote{visits[why].title, "Back to my array", m.Screen, m.Array.Own().Revision}
	case note.screen == m.Screen && m.Array.UserMade() && note.revision != m.Array.Revision():
		note.Title, note.Back = "This is your own array now", ""
	default:
		*note = VisitNote{}
	}
}
