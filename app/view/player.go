package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A playerCard shows a run of code on the array: the verdict, the stage, the
// sentence and the controls.
type playerCard struct {
	*shell
	bar   *arrayBar
	stage *stage

	ending *dom.Node // what the end of the run offers; nil if nothing
}

// render returns the card. The extra elements stand above the controls.
func (c playerCard) render(extra ...*dom.Node) *dom.Node {
	s := c.m.Screen
	bar := dom.Nothing()
	if s == c.m.Watch || s == c.m.Check {
		bar = c.bar.render(true)
	}
	sentence := prose("p", "narration", s.Narration()).TestID("narration").Is("aria-atomic", true)
	controls, tooFast := dom.Nothing(), false
	if p := s.Player(); p != nil {
		controls, tooFast = c.controls("step"), p.TooFastToRead()
		sentence.Attr("data-answer", s.Source().Event().Answer.String())
	}
	sentence.Attr("aria-live", pick(tooFast, "off", "polite"))
	verdict, stage := pick(s.HidesVerdict(), c.question, c.verdict)(), c.stage.render()
	stopWithoutRun := c.m.Tour.On && c.m.Tour.Player() == nil
	ending := dom.When(c.ending != nil && !c.narrow, c.ending)
	caption := dom.When(!stopWithoutRun && (s != c.m.Check || canRunCode()), dom.El("div", "caption", sentence, ending))
	run := dom.El("div", "player-run", slices.Concat([]*dom.Node{stage, caption}, extra, []*dom.Node{controls})...)
	return dom.El("section", "card player", bar, verdict, run).Label("Player")
}

// afterRender sets the value of the slider, which markup cannot.
func (c playerCard) afterRender() {
	// A slider clamps its value to its maximum, and go-app sets them in any order.
	if slider := dom.ByID("step"); slider.Truthy() && c.m.Screen.Player() != nil {
		slider.Set("value", c.m.Screen.Player().Target())
	}
}

// controls returns the play controls. The unit is the word for a position, such as "step".
func (c playerCard) controls(unit string) *dom.Node {
	p := c.m.Screen.Player()
	last, known := p.Total()
	total := pick(c.narrow && last >= 100_000, text.Short, text.Number)(last) // "10,000,000" would cover the buttons
	place := text.Number(p.Pos()) + " / " + total + pick(known, "", "+")

	play, label := model.ToPlayer(player.PlayPause{}), pick(p.Playing, "Pause", "Play")
	if p.Seeking() {
		play, label = model.ToPlayer(player.Stop{}), "Cancel"
	}
	slider := dom.Input("range", "Position").ID("step").TestID("step").Repeats().
		Attr("min", "0").Number("max", last).Attr("aria-valuetext", unit+" "+place).
		On("input", func(_ app.Context, e app.Event) { c.do(model.ToPlayer(player.Seek(dom.NumberOf(e)))) })
	if app.IsServer {
		slider.Attr("value", "0")
	}
	setSpeed := func(i int) model.Action { return model.ToPlayer(player.SetSpeed(i)) }
	return dom.El("div", "controls",
		dom.El("div", "transport",
			c.iconButton(glyphBack, "Step back", model.ToPlayer(player.Step(-1))).TestID("back").Repeats(),
			c.button(buttonClass(c.m.Screen != c.m.Check), play, dom.Text(label)).ID("play").TestID("play"),
			c.iconButton(glyphNext, "Step forward", model.ToPlayer(player.Step(1))).ID("next").TestID("next").Repeats(),
			c.quietIcon(glyphEnd, "To the end", model.ToPlayer(player.ToEnd)).TestID("end"),
		),
		dom.El("div", "scrub", dom.Progress(p.Pos(), max(last, 1)).Decorative(), slider),
		// The hidden copy is as wide as the place can get, so nothing shifts.
		dom.When(p.HasSpeeds(), dom.El("span", "place",
			dom.Words("span", "", unit+" "+place).TestID("place"),
			dom.Words("span", "", unit+" "+text.Number(last)+" / "+total).Decorative())),
		dom.When(p.HasSpeeds(), c.choice("Speed", p.SpeedNames(), int(p.Speed()), setSpeed).TestID("speed")),
	)
}

// verdict returns the right answer for the array, with its proof.
func (c playerCard) verdict() *dom.Node {
	m, truth := c.m, c.m.Array.Truth
	tone, sign := pick(truth.Reachable, "reach", "wall"), pick(truth.Reachable, glyphTick, glyphCross)
	badge := dom.El("strong", "pill "+tone, icon(sign), dom.Text(m.Problem().Headline(truth)))
	// Only the user's own array is theirs to repair, and the first screen offers that in its invitation.
	label := pick(len(truth.Walls) == 1, "Raise the 0 to 1", "Raise the walls to 1")
	repair := dom.When(!truth.Reachable && !m.Embedded && m.Array == m.Watch.Array && !m.FirstScreen(),
		c.textButton(label, model.ToEditor(editor.Repair{})).TestID("repair"))
	replay := c.quietIcon(glyphReplay, "Show the ball’s way again", model.Replay{}).TestID("replay")
	buttons := dom.El("div", "row", repair, dom.When(m.CanReplay(), replay))
	if c.ending != nil && c.narrow { // a row of its own would move the play controls
		buttons = c.ending
	}
	stale := m.Editor.Field.Invalid
	note := dom.When(stale, dom.Words("span", "hint", "For the last good array: "))
	return dom.El("div", pick(stale, "verdict stale", "verdict"),
		dom.El("div", "", badge, dom.Text(" "), note, prose("span", "proof", m.Problem().Proof(truth))).Role("status"),
		buttons,
	).TestID("verdict").Is("data-reachable", truth.Reachable).
		Number("data-length", m.Array.Len()).Attr("data-jumps", problem.Fewest.AnswerOf(truth).String())
}

// question stands in the verdict's place until the class has guessed.
func (c playerCard) question() *dom.Node {
	return dom.El("div", "verdict", dom.Words("strong", "", c.m.Problem().Question),
		c.textButton("Reveal", model.ToPresent(present.Reveal{})).TestID("reveal"))
}
