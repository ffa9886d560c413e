package view

import (
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A tourCard shows the current stop of the tour.
type tourCard struct{ *ui }

func (c tourCard) render() *dom.Node {
	t := &c.m.Tour
	if !t.On {
		return dom.Nothing()
	}
	stop := t.Stop()
	next, other := "Next", dom.Nothing()
	switch {
	case t.Strayed:
		stop.Asks = "The array or the approach has changed."
		other = c.textButton("Reset", model.ToTour(tour.GoTo(t.Index))).TestID("tour-reset")
	case stop.Task == tour.WriteCode:
		next = "Now write it"
	case stop.Task == tour.Collapse && !t.TaskDone:
		next = "Collapse"
	case stop.Task == tour.Collapse:
		other = c.textButton("Again", model.Send(message.AnimateSlowly{})).TestID("tour-again")
	case t.OffersDetour():
		other = c.textButton("Detour", model.ToTour(tour.GoTo(t.Index+1))).TestID("tour-detour").Attr("title", "The same idea, going backward")
	}
	// Both texts take up room all the time, so that the stage stays where it is.
	concludes := t.TaskDone && stop.Then != ""
	words := dom.El("div", "task",
		dom.El("div", pick(concludes, "away", ""), prose("p", "", text.Say(stop.Says)), dom.When(stop.Asks != "", prose("p", "asks", text.Say(stop.Asks)))),
		dom.El("p", pick(concludes, "", "away"), icon(glyphTick), prose("span", "", text.Say(stop.Then))),
	)
	return dom.El("section", "card tour",
		dom.El("div", "", dom.El("h2", "", dom.Words("span", "hint", t.Place()+" · "), dom.Text(stop.Name)), words).Attr("aria-live", "polite"),
		dom.El("div", "tools",
			c.textButton("Leave", model.ToTour(tour.Leave{})).TestID("tour-leave"),
			other,
			dom.When(t.Index > 0, c.textButton("Back", model.ToTour(tour.Back{})).TestID("tour-back")),
			c.button(pick(t.TaskDone || stop.Task == tour.Collapse, "btn primary", "btn"), model.ToTour(tour.Next{}), dom.Text(next)).
				TestID("tour-next").ID("tour-next"),
		),
	).Label("Tour").ID("tour-card").TestID("tour-card").Attr("tabindex", "-1").Is("data-done", t.TaskDone)
}
