package model

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
)

// place returns where a screen is. Every link names an approach, by default that of Watch.
func (m *Model) place(s screen.Screen) link.Place {
	place := link.Place{Problem: m.Watch.Problem, Lesson: m.Watch.Lesson}
	s.Locate(&place)
	return place
}

// ShownView returns the view whose tab is marked.
func (m *Model) ShownView() link.View {
	if m.Explain.On {
		return m.View
	}
	return m.place(m.Screen).View
}

// Hash returns the address of what is shown outside any [Mode], without the #.
// An array that does not fit is left out, and the tab keeps it.
func (m *Model) Hash() string {
	page := m.views[m.View]
	place := m.place(page.Screen)
	hash, spec := place.Encode(), page.Array.Opened()
	if why := page.Array.Visiting(); why.Brief() && visits[why].view != link.Check {
		spec = page.Array.Spec() // the step in the address is a step on this guest
	}
	switch part, fits := link.ArrayPart(spec); {
	case place.Deck != 0: // the deck's number determines the arrays of its cards
	case fits:
		hash = part + "&" + hash
	default:
		hash += "&tab=1"
	}
	if m.Language != m.ownLanguage && !place.FirstScreen {
		hash += "&lang=" + m.Language.ID
	}
	if m.Embedded {
		hash += "&embed=1"
	}
	return hash
}

// Link returns the full app's address for what is shown, and whether the array
// is short enough to be shared in it.
func (m *Model) Link() (address string, fits bool) {
	base, place := m.env.Address+"#", m.place(m.Screen)
	part, fits := link.ArrayPart(m.Array.Spec())
	switch {
	case place.Deck != 0:
		return base + place.Encode(), true
	case place.FirstScreen: // a language would open the code
		return base + part + "&" + place.Encode(), fits
	case m.Embedded:
		return base + link.EncodeArray(m.Array.Spec()) + "&" + place.Encode(), fits
	}
	return base + part + "&" + place.Encode() + "&lang=" + m.Language.ID, fits
}

// Snippet returns the HTML that embeds the player, if the array fits a link. It is "" unless the
// screen shows a built-in approach.
func (m *Model) Snippet() string {
	part, _ := link.ArrayPart(m.Array.Spec())
	place := m.place(m.Screen)
	if place.View != link.Watch {
		return ""
	}
	place.FirstScreen = false
	address := m.env.Address + "#" + part + "&" + strings.Replace(place.Encode(), "&view=watch", "", 1) + "&embed=1"
	return `<iframe src="` + text.Escape(address) +
		`" title="Jump Game" width="100%" height="480" style="border:0"></iframe>`
}

// Follow opens a link's hash, without the #. Its array is only visited: it takes
// the place of the user's own once they edit it. A link without an array shows
// their own. What cannot be read is reported and left out.
type Follow string

func (f Follow) apply(m *Model) {
	l := link.Parse(string(f))
	if m.Store.Opened() {
		m.do(Persist{All: true})
	} else if !l.Embed {
		m.restore(m.session.TabOwn)
	}
	if f == "" {
		l.Place = m.session.Link().Place
	}
	m.follow(l)
}

func (m *Model) follow(l link.Link) {
	m.do(SetMode{})
	m.endBriefVisit(l.View)
	m.View, m.Embedded = l.View, l.Embed
	if l.Embed {
		m.View = link.Watch
	}
	m.do(toWatch{watch.Choose(l.Lesson.In(l.Problem).ID)})
	m.do(toWatch{watch.ShowCode(m.View == link.Watch && !l.FirstScreen)})
	m.Language = m.ownLanguage
	if l.HasLanguage {
		m.Language = l.Language
	}
	if l.Array == nil && l.InTab {
		l.Array = m.session.LongArray()
		if l.Array == nil {
			l.Errors = append(l.Errors, "its array was too long for an address. This is your own array.")
		}
	}
	if l.Array == nil && len(l.Errors) > 0 {
		l.Step = 0 // it may have been a step through the array that is lost
	}
	switch m.Screen {
	case m.Practice:
		m.followToPractice(l)
	case m.Compare:
		m.followToCompare(l)
	default:
		m.visitLink(l.Array)
	}
	m.effects.Send(message.ClosePopups{})
	m.do(toPlayer{player.JumpTo(l.Step)})
	m.Stage.Animate(picture.Transition{Kind: picture.Opening})
	if p := m.Screen.Player(); p != nil && p.AtEnd() && l.Step > p.Pos() {
		tooFar := text.Say("it asks for step #, and the run ends at #.", l.Step, p.Pos())
		l.Errors = append(l.Errors, tooFar.String())
	}
	l.Errors = append(l.Errors, l.BadOptions...)
	if n := len(l.Errors); n > 0 {
		because := strings.Join(l.Errors[:min(n, 3)], " Also, ")
		m.do(toEditor{editor.ShowProblem("Part of this link was left out, because " + because)})
	}
}

// followToCompare shows a link's race or its mistake.
func (m *Model) followToCompare(l link.Link) {
	m.visitLink(l.Array)
	if l.Array == nil {
		m.do(toCompare{compare.Enter{}})
	}
	if l.Mistakes {
		m.do(toCompare{compare.OpenMistake{Mistake: l.Mistake}})
	} else {
		m.do(toCompare{compare.ShowMistakes(false)})
	}
}

// followToPractice opens the exercise of a link, on the link's array if it names one.
func (m *Model) followToPractice(l link.Link) {
	m.do(toPractice{practice.Follow(l)})
	if l.Array != nil && l.Mode != link.Cards {
		m.Editor.KeepRecent()
		m.do(toEditor{editor.Visit{Spec: *l.Array, Reason: array.Link}})
	}
}
