package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
)

// controls returns the play controls. A position is called a unit.
func (r *root) controls(unit string) *node {
	p := &r.m.Player
	last, known := p.Total()
	place := text.Number(p.Pos()) + " / " + text.Number(last) + pick(known, "", "+")

	play, label := model.Action(model.PlayPause{}), pick(p.Playing, "Pause", "Play")
	if p.Seeking() {
		play, label = model.Stop{}, "Cancel"
	}
	slider := input("range", "Position").id("step").testID("step").
		attr("min", "0").number("max", last).attr("aria-valuetext", unit+" "+place).
		on("input", func(_ app.Context, e app.Event) { r.do(model.Seek(numberOf(e))) })
	if app.IsServer {
		slider = slider.attr("value", "0")
	}
	return el("div", "controls",
		el("div", "transport",
			r.iconButton(glyphStart, "To the start", model.Seek(0)).testID("start"),
			r.iconButton(glyphBack, "Step back", model.Step(-1)).testID("back"),
			r.button("btn primary", play, textNode(label)).id("play").testID("play"),
			r.iconButton(glyphNext, "Step forward", model.Step(1)).testID("next"),
			r.iconButton(glyphEnd, "To the end", model.ToEnd).testID("end"),
		),
		el("div", "scrub", el("progress", "").number("max", max(last, 1)).number("value", p.Pos()).decorative(), slider),
		// The hidden twin is as wide as the place can get, so nothing shifts.
		el("span", "place",
			words("span", "", unit+" "+place).testID("place"),
			words("span", "", unit+" "+text.Number(last)+" / "+text.Number(last)).decorative()),
		choice("Speed", model.Speeds(), int(p.Speed), func(_ app.Context, e app.Event) { r.do(model.SetSpeed(numberOf(e))) }).
			testID("speed"),
	)
}
