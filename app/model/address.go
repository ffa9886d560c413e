package model

import (
	"html"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/watch"
)

// Hash returns the address of the user's own workspace, without the #.
// It leaves out an array that does not fit.
func (m *Model) Hash() string {
	hash := m.own.place().Encode()
	if part, fits := store.LinkTo(m.own.Array.Spec()); fits {
		hash = part + "&" + hash
	}
	if m.Embedded {
		hash += "&embed=1"
	}
	return hash
}

// Link returns the full app's address for what is shown, and whether the array
// is short enough to be shared in it.
func (m *Model) Link() (address string, fits bool) {
	part, fits := store.LinkTo(m.Array.Spec())
	if !fits && m.Embedded {
		part = store.EncodeArray(m.Array.Spec())
	}
	return m.env.Page + "#" + part + "&" + m.place().Encode(), fits
}

// Snippet returns the HTML that embeds the player, if the array fits a link.
func (m *Model) Snippet() string {
	part, _ := store.LinkTo(m.Array.Spec())
	place := m.place()
	address := m.env.Page + "#" + part + "&algo=" + place.Lesson.ID
	if m.View == store.Watch {
		address += "&step=" + strconv.Itoa(place.Step)
	}
	return `<iframe src="` + html.EscapeString(address+"&embed=1") + `" title="Jump Game" width="100%" height="480" style="border:0"></iframe>`
}

// Follow opens a link's hash, without the #. Its array arrives as an edit
// that can be undone. What cannot be read is reported and left out.
type Follow string

func (f Follow) apply(m *Model) { m.follow(store.ParseLink(string(f))) }

func (m *Model) follow(l store.Link) {
	toTour{tour.Leave{}}.apply(m)
	Present(false).apply(m)
	if m.View, m.Embedded = l.View, l.Embed; l.Embed {
		m.View = store.Watch
	}
	m.setEditorMode()
	m.Watch.Update(watch.Choose(l.Lesson.ID))
	m.Practice.Update(practice.Choose(l.Lesson.ID))
	m.Practice.Update(practice.SetPredicting(l.Predict))
	if l.Array == nil {
		if l.Array = new(m.Array.Spec()); len(l.Problems) > 0 {
			l.Step = 0 // it may have been a step through the array that is lost
		}
	}
	toEditor{editor.Load(*l.Array)}.apply(m)
	m.goToStep(l.Step)
	if p := m.Player(); p != nil && p.AtEnd() && l.Step > p.Pos() {
		l.Problems = append(l.Problems, "it asks for step "+text.Number(l.Step)+", and the run ends at "+text.Number(p.Pos())+".")
	}
	if n := len(l.Problems); n > 0 {
		m.Editor.Update(editor.ShowProblem("Part of this link was left out, because " + strings.Join(l.Problems[:min(n, 3)], " Also, ")))
	}
}
