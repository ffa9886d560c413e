package view

import (
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A tourScreen shows the current stop of the tour: its words on a card, and its run.
type tourScreen struct {
	*ui
	tour   *tour.Tour
	player playerCard
	code   *codeCard
}

func (c tourScreen) render() *dom.Node {
	class, code := "watch no-code", dom.Nothing()
	if c.tour.Player() != nil {
		l := c.tour.Lesson()
		title := dom.El("h2", "", dom.Text(l.Name+" "), dom.Words("small", "", l.Time))
		class, code = "watch", c.code.render(l, title, c.code.language())
	}
	return dom.El("div", class, dom.Nothing(), c.player.render(), code)
}

// card returns the stop's words and buttons. Leaving the tour shows the view under it.
// While a class is guessing, Next reveals the verdict, and the task waits since it would give that away.
func (c tourScreen) card(under link.View, guessing bool) *dom.Node {
	t := c.tour
	stop, done := t.Stop(), t.TaskDone()
	next, other := "Next", dom.Nothing()
	switch {
	case t.Strayed():
		stop.Asks = "The array or the approach has changed."
		other = c.textButton("Reset", model.ToTour(tour.GoTo(t.Index))).TestID("tour-reset")
	case stop.Task == tour.Collapse && !done:
		next = "Collapse"
	case stop.Task == tour.Collapse:
		other = c.textButton("Again", model.ToTour(tour.ShowCollapse{})).TestID("tour-again")
	case t.Offer() != "":
		other = c.textButton(t.Offer(), model.ToTour(tour.GoTo(t.Index+1))).TestID("tour-detour").
			Attr("title", "An optional part of the tour")
	}
	if stop.Ends && done {
		next = "Now write it"
	}
	goOn := pick(guessing, model.ToPresent(present.Reveal{}), model.ToTour(tour.Next{}))
	asks := prose("p", pick(guessing, "asks away", "asks"), text.Say(stop.Asks))
	// Both texts take up room all the time, so that the stage stays where it is.
	concludes := done && stop.Then != ""
	words := dom.El("div", "task",
		dom.El("div", pick(concludes, "away", ""),
			prose("p", "", text.Say(stop.Says)), dom.When(stop.Asks != "", asks)),
		dom.El("p", pick(concludes, "", "away"), icon(glyphTick), prose("span", "", text.Say(stop.Then))),
	)
	title := dom.El("h2", "", dom.Words("span", "hint", t.Place()+" · "), dom.Text(stop.Name))
	nextClass := buttonClass(done || stop.Task == tour.Collapse)
	return dom.El("section", "card tour",
		dom.El("div", "", title, words).Attr("aria-live", "polite"),
		dom.El("div", "tools",
			c.textButton(pick(under == link.Check, "To my code", "Leave"), model.ToTour(tour.Leave{})).
				TestID("tour-leave"),
			other,
			dom.When(t.Index > 0, c.textButton("Back", model.ToTour(tour.Back{})).TestID("tour-back")),
			c.button(nextClass, goOn, dom.Text(next)).TestID("tour-next").ID("tour-next"),
		),
	).Label("Tour").ID("tour-card").TestID("tour-card").Attr("tabindex", "-1").Is("data-done", done)
}
