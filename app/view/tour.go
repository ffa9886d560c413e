package view

import (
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
	stops := tour.Stops()
	stop, last := stops[t.Index], t.Index == len(stops)-1
	// Both texts take up room all the time, so that the stage stays where it is.
	task := dom.El("div", "task",
		dom.El("p", pick(t.TaskDone, "away", ""), icon(glyphNext), dom.Words("b", "", stop.Asks)),
		dom.El("p", pick(t.TaskDone, "", "away"), icon(glyphTick), prose("span", "", text.Say(stop.Then))),
	)
	return dom.El("section", "card tour",
		dom.El("div", "",
			dom.El("h2", "", dom.Words("span", "hint", text.Number(t.Index+1)+" of "+text.Number(len(stops))+" · "), dom.Text(stop.Name)),
			prose("p", "", text.Say(stop.Says)),
			task,
		).Attr("aria-live", "polite"),
		dom.El("div", "tools",
			c.textButton("Leave", model.ToTour(tour.Leave{})).TestID("tour-leave"),
			dom.When(t.Index > 0, c.textButton("Back", model.ToTour(tour.GoTo(t.Index-1))).TestID("tour-back")),
			c.button(pick(t.TaskDone, "btn primary", "btn"), model.ToTour(tour.GoTo(t.Index+1)), dom.Text(pick(last, "Finish", "Next"))).
				TestID("tour-next").ID("tour-next"),
		),
	).Label("Tour").ID("tour-card").TestID("tour-card").Attr("tabindex", "-1").Is("data-done", t.TaskDone)
}
