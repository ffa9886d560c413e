package model

import (
	"html"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

// maxLink is the most characters of array that go into a link. Servers, mail
// and chat programs cut longer addresses.
const maxLink = 8000

// arrayLink returns the part of a link that names the array, if it fits one.
func (m *Model) arrayLink() (part string, fits bool) {
	a := &m.Array
	if a.recipe.Shape == "" && 2*a.Len() > maxLink {
		return "", false
	}
	part = encodeArray(a.nums, a.recipe)
	return part, len(part) <= maxLink
}

// placeLink returns the part of a link that says what is done with the array.
func (m *Model) placeLink() string {
	place := "algo=" + m.Lesson.ID + "&step=" + strconv.Itoa(m.Player.Target()) + "&view=" + m.View.ID()
	if m.View == Practice && m.Trainer.Predicting {
		place += "&mode=predict"
	}
	return place
}

// Hash returns the address of the current state, without the #.
// It leaves out an array that does not fit.
func (m *Model) Hash() string {
	if m.Tour != nil {
		return m.Tour.hash // a reload must not take the tour's array for the user's
	}
	hash := m.placeLink()
	if part, fits := m.arrayLink(); fits {
		hash = part + "&" + hash
	}
	if m.Embedded {
		hash += "&embed=1"
	}
	return hash
}

// Link returns the full app's address for the current state, if the array
// fits a link.
func (m *Model) Link() (address string, fits bool) {
	part, fits := m.arrayLink()
	return m.env.Page + "#" + part + "&" + m.placeLink(), fits
}

// CopyLink copies the link, if the array fits one.
type CopyLink struct{}

func (CopyLink) apply(m *Model) {
	if address, fits := m.Link(); fits {
		m.emit(Copy{address, "the link"})
	}
}

// FullLink returns the address at which an embedded player opens in the full app.
func (m *Model) FullLink() string {
	return m.env.Page + "#" + encodeArray(m.Array.nums, m.Array.recipe) + "&" + m.placeLink()
}

// Snippet returns the HTML that embeds the player, if the array fits a link.
func (m *Model) Snippet() string {
	part, _ := m.arrayLink()
	address := m.env.Page + "#" + part + "&algo=" + m.Lesson.ID
	if m.View == Watch {
		address += "&step=" + strconv.Itoa(m.Player.Target())
	}
	return `<iframe src="` + html.EscapeString(address+"&embed=1") + `" title="Jump Game" width="100%" height="480" style="border:0"></iframe>`
}

// CopySnippet copies the HTML that embeds the player.
type CopySnippet struct{}

func (CopySnippet) apply(m *Model) { m.emit(Copy{m.Snippet(), "the embed code"}) }

// Follow opens a link's hash, without the #. Its array arrives as an edit
// that can be undone. What cannot be read is reported and left out.
type Follow string

func (f Follow) apply(m *Model) { m.follow(parseLink(string(f))) }

func (m *Model) follow(l link) {
	LeaveTour{}.apply(m)
	Present(false).apply(m)
	if l.embed {
		l.view = Watch
	}
	m.Lesson, m.View, m.Embedded, m.Popup = l.lesson, l.view, l.embed, NoPopup
	m.Trainer.Predicting = l.predict
	if l.array != nil {
		m.load(*l.array)
	} else {
		m.restart()
		m.showArray()
	}
	if len(l.problems) > 0 && l.array == nil {
		l.step = 0 // it may have been a step through the array that is lost
	}
	m.arriveAt(l.step)
	if last, known := m.Player.Total(); known && l.step > last && m.View <= Compare {
		l.complain("it asks for step " + text.Number(l.step) + ", and the run ends at " + text.Number(last) + ".")
	}
	if len(l.problems) > 0 {
		m.Field.Problem = "Part of this link was left out, because " + strings.Join(l.problems[:min(len(l.problems), 3)], " Also, ")
	}
}
