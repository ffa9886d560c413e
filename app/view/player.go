package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/model"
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
	overview := c.stage.overview()
	return dom.El("section", "card player", slices.Concat([]*dom.Node{
		bar,
		verdict,
		stage,
		// Nothing that is pressed may move. The tools come and go with Next wall, and the overview with the tools.
		dom.When(c.stage.canSearch(), overview),
		c.cellTools(),
		dom.When(!c.stage.canSearch(), overview),
		dom.When(!c.showsOnlyArray() && (s != c.m.Check || canRunCode()), dom.El("div", "caption", sentence)),
	}, extra, []*dom.Node{controls})...).Label("Player")
}

// showsOnlyArray reports whether the tour is at a stop that has no run.
func (u *shell) showsOnlyArray() bool { return u.m.Tour.On && u.m.Tour.Player() == nil }

// cellTools returns the tools of the selected cell, if there is one.
func (c playerCard) cellTools() *dom.Node {
	i := c.m.Stage.Selected
	if i < 0 {
		return dom.Nothing()
	}
	name := "nums[" + strconv.Itoa(i) + "]"
	value := dom.Input("text", name).ID("cell-value").TestID("cell-value").
		Attr("class", "field mono").Attr("inputmode", "numeric").
		On("focus", dom.SelectText).
		On("input", func(_ app.Context, e app.Event) { c.edit(editor.TypeValue(dom.ValueOf(e))) }).
		On("blur", func(app.Context, app.Event) { c.edit(editor.EndEntry{}) }).
		On("keydown", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" {
				dom.Focus(dom.ByID("stage"))
			}
		})
	tool := func(g glyph, label, testID string, a editor.Action) *dom.Node {
		return c.button("btn", model.ToEditor(a), adaptive(g, label)...).TestID(testID)
	}
	return dom.El("div", "cell-tools",
		dom.Words("span", "mono wide", name+" ="),
		c.iconButton(glyphMinus, "Lower", model.ToEditor(editor.Nudge(-1))).TestID("cell-lower").Repeats(),
		value,
		c.iconButton(glyphPlus, "Raise", model.ToEditor(editor.Nudge(1))).TestID("cell-raise").Repeats(),
		tool(glyphBefore, "Insert before", "cell-before", editor.Insert(i)),
		tool(glyphAfter, "Insert after", "cell-after", editor.Insert(i+1)),
		tool(glyphTrash, "Delete", "cell-delete", editor.Remove{}).Repeats(),
		tool(glyphTick, "Done", "cell-done", editor.Deselect{}),
	).Role("group").Label("Selected cell")
}

// afterRender sets the values of the controls that markup cannot.
func (c playerCard) afterRender() {
	// A slider clamps its value to its maximum, and go-app sets them in any order.
	if slider := dom.ByID("step"); slider.Truthy() && c.m.Screen.Player() != nil {
		slider.Set("value", c.m.Screen.Player().Target())
	}
	field := dom.ByID("cell-value")
	if field.Truthy() && c.m.Stage.Selected >= 0 && field.Get("value").String() != c.m.Editor.ValueText() {
		field.Set("value", c.m.Editor.ValueText())
	}
}
