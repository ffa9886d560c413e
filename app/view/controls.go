package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
)

// controls returns the play controls. A position is called a unit.
func (r *root) controls(unit string) app.UI {
	p := &r.m.Player
	last, known := p.Total()
	place := lesson.Number(p.Pos()) + " / " + lesson.Number(last) + pick(known, "", "+")

	play, label := model.Action(model.PlayPause{}), pick(p.Playing, "Pause", "Play")
	if p.Seeking() {
		play, label = model.Stop{}, "Cancel"
	}
	slider := input("range", "Position").Attr("id", "step").Attr("data-testid", "step").
		Attr("min", 0).Attr("max", last).Attr("aria-valuetext", unit+" "+place).
		On("input", func(_ app.Context, e app.Event) { r.do(model.Seek(numberOf(e))) })
	if app.IsServer {
		slider = slider.Attr("value", 0)
	}
	return el("div", "controls",
		el("div", "transport",
			r.iconButton(glyphStart, "To the start", model.Seek(0)).Attr("data-testid", "start"),
			r.iconButton(glyphBack, "Step back", model.Step(-1)).Attr("data-testid", "back"),
			r.button("btn primary", play, text(label)).Attr("id", "play").Attr("data-testid", "play"),
			r.iconButton(glyphNext, "Step forward", model.Step(1)).Attr("data-testid", "next"),
			r.iconButton(glyphEnd, "To the end", model.ToEnd).Attr("data-testid", "end"),
		),
		el("div", "scrub", el("progress", "").Attr("max", max(last, 1)).Attr("value", p.Pos()).Attr("aria-hidden", "true"), slider),
		// The hidden twin is as wide as the place can get, so nothing shifts.
		el("span", "place",
			words("span", "", unit+" "+place).Attr("data-testid", "place"),
			words("span", "", unit+" "+lesson.Number(last)+" / "+lesson.Number(last)).Attr("aria-hidden", "true")),
		choice("Speed", model.Speeds(), int(p.Speed), func(_ app.Context, e app.Event) { r.do(model.SetSpeed(numberOf(e))) }).
			Attr("data-testid", "speed"),
	)
}
