package model

import (
	"html"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/watch"
)

// Hash returns the address of what is shown outside the tour, without the #.
// An array that does not fit is left out, and the tab keeps it.
func (m *Model) Hash() string {
	w := m.home()
	hash := m.placeOf(w).Encode()
	if m.showsCards(w) {
		return hash
	}
	if part, fits := store.LinkTo(w.Array.Spec()); fits {
		hash = part + "&" + hash
	} else {
		hash += "&tab=1"
	}
	if m.Embedded {
		hash += "&embed=1"
	}
	return hash
}

// Link returns the full app's address for what is shown, and whether the array
// is short enough to be shared in it.
func (m *Model) Link() (address string, fits bool) {
	if m.showsCards(m.Workspace) {
		return m.env.Page + "#" + m.place().Encode(), true
	}
	part, fits := store.LinkTo(m.Array.Spec())
	if !fits && m.Embedded {
		part = store.EncodeArray(m.Array.Spec())
	}
	address = m.env.Page + "#" + part + "&" + m.place().Encode()
	if !m.Embedded {
		address += "&lang=" + m.Language.ID()
	}
	return address, fits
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

// OwnView returns the view that the address names, which the tour leaves as it is.
func (m *Model) OwnView() store.View { return m.own.View }

// ReturnTo goes back or forward to a view in the browser's history.
type ReturnTo store.View

func (v ReturnTo) apply(m *Model) {
	toTour{tour.Leave{}}.apply(m)
	Present(false).apply(m)
	SetView(v).apply(m)
	m.effects.Send(message.ClosePopups{})
}

// Follow opens a link's hash, without the #. Its array is only visited: it takes
// the place of the user's own once they edit it. A link without an array shows
// their own. What cannot be read is reported and left out.
type Follow string

func (f Follow) apply(m *Model) {
	m.Check.Update(check.LeaveRace{}) // a link must not run any code
	link := store.ParseLink(string(f))
	if m.Store.Opened() {
		Persist{All: true}.apply(m)
	} else if !link.Embed {
		m.resetRuns()
		m.restore(true)
	}
	if f == "" {
		link.Place = m.Store.Session().Place
	}
	m.follow(link)
}

// showArrayOf shows a link's array or, if it has none, the user's own.
func (m *Model) showArrayOf(l store.Link) {
	load := editor.Load{Spec: m.Array.Spec(), Origin: m.Array.Origin}
	switch {
	case l.Array != nil:
		load = editor.Load{Spec: *l.Array, Origin: array.Visited}
	case load.Origin == array.Visited && !l.Embed:
		load.Spec, load.Origin = m.storedArray()
	}
	toEditor{load}.apply(m)
	if m.Array.Origin == array.Visited {
		m.Array.Origin = m.Store.Visit(m.Array.Spec())
	}
}

func (m *Model) follow(l store.Link) {
	toTour{tour.Leave{}}.apply(m)
	Present(false).apply(m)
	if m.Embedded = l.Embed; l.Embed {
		l.View = store.Watch
	}
	toPlayer{player.Stop{}}.apply(m)
	m.goHome(l.View)
	m.setEditorMode()
	m.own.Watch.Update(watch.Choose(l.Lesson.ID))
	if l.HasLanguage {
		m.Language = l.Language
	}
	if l.Array == nil && len(l.Problems) > 0 {
		l.Step = 0 // it may have been a step through the array that is lost
	}
	if l.Array == nil && l.InTab {
		l.Array = m.Store.TabArray()
	}
	if l.View == store.Practice {
		m.followToPractice(l)
	} else {
		m.showArrayOf(l)
	}
	m.goToStep(l.Step)
	if p := m.linkedPlayer(); p != nil && p.AtEnd() && l.Step > p.Pos() {
		l.Problems = append(l.Problems, "it asks for step "+text.Number(l.Step)+", and the run ends at "+text.Number(p.Pos())+".")
	}
	if n := len(l.Problems); n > 0 {
		m.Editor.Update(editor.ShowProblem("Part of this link was left out, because " + strings.Join(l.Problems[:min(n, 3)], " Also, ")))
	}
}
