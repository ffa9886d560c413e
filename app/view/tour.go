package view

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
)

// tour returns the card of the current stop, if the tour is on.
func (r *root) tour() *node {
	t := r.m.Tour
	if t == nil {
		return nothing()
	}
	stops := lesson.Tour()
	stop, last := stops[t.Stop], t.Stop == len(stops)-1
	// Both texts take up room all the time, so that the stage stays where it is.
	task := el("div", "task",
		el("p", pick(t.Done, "away", ""), icon(glyphNext), words("b", "", stop.Asks)),
		el("p", pick(t.Done, "", "away"), icon(glyphTick), prose("span", "", text.Say(stop.Then))),
	)
	return el("section", "card tour",
		el("div", "",
			el("h2", "", words("span", "hint", text.Number(t.Stop+1)+" of "+text.Number(len(stops))+" · "), textNode(stop.Name)),
			prose("p", "", text.Say(stop.Says)),
			task,
		).attr("aria-live", "polite"),
		el("div", "tools",
			r.textButton("Leave", model.LeaveTour{}).testID("tour-leave"),
			when(t.Stop > 0, r.textButton("Back", model.GoToStop(t.Stop-1)).testID("tour-back")),
			r.button(pick(t.Done, "btn primary", "btn"), model.GoToStop(t.Stop+1), textNode(pick(last, "Finish", "Next"))).
				testID("tour-next").id("tour-next"),
		),
	).label("Tour").id("tour-card").testID("tour-card").attr("tabindex", "-1").is("data-done", t.Done)
}
