package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// controls returns the play controls. A position is called a unit.
func (u *ui) controls(unit string) *dom.Node {
	p := u.m.Player()
	last, known := p.Total()
	place := text.Number(p.Pos()) + " / " + text.Number(last) + pick(known, "", "+")

	play, label := model.ToPlayer(player.PlayPause{}), pick(p.Playing, "Pause", "Play")
	if p.Seeking() {
		play, label = model.ToPlayer(player.Stop{}), "Cancel"
	}
	slider := dom.Input("range", "Position").ID("step").TestID("step").Repeats().
		Attr("min", "0").Number("max", last).Attr("aria-valuetext", unit+" "+place).
		On("input", func(_ app.Context, e app.Event) { u.do(model.ToPlayer(player.Seek(dom.NumberOf(e)))) })
	if app.IsServer {
		slider = slider.Attr("value", "0")
	}
	return dom.El("div", "controls",
		dom.El("div", "transport",
			u.quietIcon(glyphStart, "To the start", model.ToPlayer(player.Seek(0))).TestID("start"),
			u.iconButton(glyphBack, "Step back", model.ToPlayer(player.Step(-1))).TestID("back").Repeats(),
			u.button("btn primary", play, dom.Text(label)).ID("play").TestID("play"),
			u.iconButton(glyphNext, "Step forward", model.ToPlayer(player.Step(1))).ID("next").TestID("next").Repeats(),
			u.quietIcon(glyphEnd, "To the end", model.ToPlayer(player.ToEnd)).TestID("end"),
		),
		dom.El("div", "scrub", dom.El("progress", "").Number("max", max(last, 1)).Number("value", p.Pos()).Decorative(), slider),
		// The hidden copy is as wide as the place can get, so nothing shifts.
		dom.El("span", "place",
			dom.Words("span", "", unit+" "+place).TestID("place"),
			dom.Words("span", "", unit+" "+text.Number(last)+" / "+text.Number(last)).Decorative()),
		dom.Select("Speed", p.SpeedNames(), int(p.Speed()), func(_ app.Context, e app.Event) { u.do(model.ToPlayer(player.SetSpeed(dom.NumberOf(e)))) }).
			TestID("speed"),
	)
}

// verdict returns the truth about the array, with its proof.
func (u *ui) verdict() *dom.Node {
	a := u.m.Array
	truth, jumps := a.Truth, -1
	badge := dom.El("strong", "pill wall", icon(glyphCross), dom.Text("Not reachable"))
	action := dom.Nothing()
	if truth.Reachable {
		jumps, badge = max(len(truth.Path)-1, 0), dom.El("strong", "pill reach", icon(glyphTick), dom.Text("Reachable"))
		if u.m.View == store.Watch && u.m.Player().Pos() > 0 && jumps > 0 {
			action = u.textButton("Show the path", model.ToPlayer(player.Seek(0)))
		}
	} else {
		action = u.textButton(pick(len(truth.Walls) == 1, "Raise the 0 to 1", "Raise the walls to 1"), model.ToEditor(editor.Repair{})).TestID("repair")
	}
	stale := u.m.Editor.Field.Invalid
	return dom.El("div", pick(stale, "verdict stale", "verdict"),
		dom.El("div", "", badge, dom.Text(" "), dom.When(stale, dom.Words("span", "hint", "For the last good array: ")), prose("span", "proof", text.Proof(truth))).Role("status"),
		dom.When(!u.m.Embedded && !u.m.Tour.On && u.m.View != store.Practice, action),
	).TestID("verdict").Is("data-reachable", truth.Reachable).
		Number("data-length", a.Len()).Number("data-jumps", jumps)
}
