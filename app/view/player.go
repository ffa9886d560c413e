package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A playerCard shows a run of code on the array: the verdict, the stage, the
// sentence and the controls.
type playerCard struct {
	*ui
	bar   *arrayBar
	stage *stage
}

// render returns the card. The extra elements stand above the controls.
func (c playerCard) render(narration text.Text, extra ...*dom.Node) *dom.Node {
	m, p := c.m, c.stage.picture()
	bar := dom.Nothing()
	if !m.Embedded && !m.Presenting && !m.Tour.On {
		bar = c.bar.render()
	}
	sentence := prose("p", "narration", narration).TestID("narration").
		Attr("aria-live", pick(m.Player().TooFastToRead(), "off", "polite")).Attr("aria-atomic", "true").
		Attr("data-answer", m.Player().Source().Event().Answer.String())
	controls := dom.Nothing()
	if c.hasRun() && m.ShowsRun() {
		controls = c.controls("step")
	}
	return dom.El("section", "card player", slices.Concat([]*dom.Node{
		bar,
		pick(m.AwaitsGuess(), c.question, c.verdict)(),
		c.stage.render(p),
		c.cellTools(), // before the overview, which comes and goes as cells do
		c.stage.overview(),
		dom.When(m.ShowsRun(), dom.El("div", "caption", sentence)),
	}, extra, []*dom.Node{controls})...).Label("Player")
}

// cellTools returns the tools of the selected cell, if there is one.
func (c playerCard) cellTools() *dom.Node {
	i := c.m.Editor.Selected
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
	if slider := dom.ByID("step"); slider.Truthy() {
		slider.Set("value", c.m.Player().Target())
	}
	if field := dom.ByID("cell-value"); field.Truthy() && field.Get("value").String() != c.m.Editor.ValueText() {
		field.Set("value", c.m.Editor.ValueText())
	}
}
