package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// controls returns the play controls. A position is called a unit.
func (u *shell) controls(unit string) *dom.Node {
	p := u.m.Screen.Player()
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
		slider.Attr("value", "0")
	}
	setSpeed := func(i int) model.Action { return model.ToPlayer(player.SetSpeed(i)) }
	return dom.El("div", "controls",
		dom.El("div", "transport",
			u.iconButton(glyphBack, "Step back", model.ToPlayer(player.Step(-1))).TestID("back").Repeats(),
			u.button("btn primary", play, dom.Text(label)).ID("play").TestID("play"),
			u.iconButton(glyphNext, "Step forward", model.ToPlayer(player.Step(1))).ID("next").TestID("next").Repeats(),
			u.quietIcon(glyphEnd, "To the end", model.ToPlayer(player.ToEnd)).TestID("end"),
		),
		dom.El("div", "scrub", dom.Progress(p.Pos(), max(last, 1)).Decorative(), slider),
		// The hidden copy is as wide as the place can get, so nothing shifts.
		dom.El("span", "place",
			dom.Words("span", "", unit+" "+place).TestID("place"),
			dom.Words("span", "", unit+" "+text.Number(last)+" / "+text.Number(last)).Decorative()),
		u.choice("Speed", p.SpeedNames(), int(p.Speed()), setSpeed).TestID("speed"),
	)
}

// verdict returns the truth about the array, with its proof.
func (u *shell) verdict() *dom.Node {
	m, truth := u.m, u.m.Array.Truth
	tone, sign := pick(truth.Reachable, "reach", "wall"), pick(truth.Reachable, glyphTick, glyphCross)
	badge := dom.El("strong", "pill "+tone, icon(sign), dom.Text(m.Problem().Headline(truth)))
	// Only the user's own array is theirs to repair, and the first screen offers that in its invitation.
	label := pick(len(truth.Walls) == 1, "Raise the 0 to 1", "Raise the walls to 1")
	repair := dom.When(!truth.Reachable && !m.Embedded && m.Array == m.Watch.Array && !m.FirstScreen(),
		u.textButton(label, model.ToEditor(editor.Repair{})).TestID("repair"))
	replay := u.quietIcon(glyphReplay, "Show the ball’s way again", model.Replay{}).TestID("replay")
	stale := m.Editor.Field.Invalid
	note := dom.When(stale, dom.Words("span", "hint", "For the last good array: "))
	return dom.El("div", pick(stale, "verdict stale", "verdict"),
		dom.El("div", "", badge, dom.Text(" "), note, prose("span", "proof", m.Problem().Proof(truth))).Role("status"),
		dom.El("div", "row", repair, dom.When(m.CanReplay(), replay)),
	).TestID("verdict").Is("data-reachable", truth.Reachable).
		Number("data-length", m.Array.Len()).Attr("data-jumps", problem.Fewest.AnswerOf(truth).String())
}
