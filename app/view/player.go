package view

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A playerCard shows a run of code on the array: the verdict, the stage, the
// sentence and the controls.
type playerCard struct {
	*shell
	bar   *arrayBar
	stage *stage

	inPlaceOfStage *dom.Node // nil if the stage is shown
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
	verdict, stage := dom.Nothing(), c.inPlaceOfStage
	if stage == nil {
		verdict, stage = pick(s.HidesVerdict(), c.question, c.verdict)(), c.stage.render()
	}
	stopWithoutRun := c.m.Tour.On && c.m.Tour.Player() == nil
	caption := dom.When(!stopWithoutRun && (s != c.m.Check || canRunCode()), dom.El("div", "caption", sentence))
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
