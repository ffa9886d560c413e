package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// An arrayBar is the text field and the other ways to get an array.
type arrayBar struct {
	*ui
	saved *savedDialog
}

func (b *arrayBar) render() *dom.Node {
	return dom.El("div", "array-bar",
		dom.El("div", "array-row",
			b.arrayField(),
			b.menu("examples", []*dom.Node{dom.Words("span", "wide", "Examples"), icon(glyphDown)}, b.examplesMenu, func() { b.do(model.ReadRecent{}) }),
			b.quietIcon(glyphUndo, "Undo", model.ToEditor(editor.Undo{})).TestID("undo").Is("aria-disabled", !b.m.Editor.CanUndo()).Repeats(),
			b.quietIcon(glyphRedo, "Redo", model.ToEditor(editor.Redo{})).TestID("redo").Is("aria-disabled", !b.m.Array.CanRedo()).Repeats(),
		),
		b.messages(),
	).Role("group").Label("Array")
}

// arrayField returns the textarea. Its text belongs to the browser, and only
// [message.SetField] replaces it, so nothing changes under the caret.
func (b *arrayBar) arrayField() *dom.Node {
	wrong := b.m.Editor.Field.Invalid
	field := dom.Control(dom.El("textarea", "", dom.When(app.IsServer, dom.Text(b.m.Editor.Field.Text)))).
		ID("array").TestID("array-input").Attr("rows", "1").Attr("enterkeyhint", "done").
		Verbatim().
		Attr("aria-describedby", "messages").Is("aria-invalid", wrong).
		On("input", b.onType).On("beforeinput", refuseLineBreak).On("focus", b.selectSummary).On("click", b.selectSummary)
	return dom.El("div", pick(wrong, "array-field wrong", "array-field"), dom.Words("label", "wide", "nums =").Attr("for", "array"), field)
}

func (b *arrayBar) onType(_ app.Context, e app.Event) {
	size := e.Get("target").Get("textLength").Int()
	if size > parse.MaxBytes {
		b.edit(editor.TextTooLarge{})
		return
	}
	b.edit(editor.Type{Text: dom.LongString(e.Get("target").Get("value"), size), At: dom.Now()})
	b.offerRescue()
}

// refuseLineBreak keeps Enter from adding a line, since the text applies as it is
// typed. On a touch screen it puts the keyboard away.
func refuseLineBreak(_ app.Context, e app.Event) {
	if e.Get("inputType").String() == "insertLineBreak" {
		if e.PreventDefault(); dom.Media("(pointer: coarse)") {
			e.Get("target").Call("blur")
		}
	}
}

// selectSummary readies a summary to be replaced, since it cannot be edited.
func (b *arrayBar) selectSummary(ctx app.Context, e app.Event) {
	if b.m.Editor.Field.Summary {
		dom.SelectText(ctx, e)
	}
}

// messages says why the input was refused, or how it was read.
func (b *arrayBar) messages() *dom.Node {
	f := &b.m.Editor.Field
	return dom.El("div", "messages",
		dom.When(b.m.Store.NotSaved() != "" && !b.m.Embedded, dom.Words("p", "problem", b.m.Store.NotSaved()).TestID("not-saved")),
		dom.When(f.Problem != "", dom.El("p", pick(len(f.Choices) > 0, "", "problem"), dom.Text(f.Problem), dom.When(f.Excerpt != "", dom.Words("code", "mono", f.Excerpt))).
			TestID("input-error")),
		dom.When(len(f.Choices) > 0, dom.El("div", "row wraps", dom.Each(f.Choices, func(i int, c parse.Choice) *dom.Node {
			return b.textButton(c.Label, model.ToEditor(editor.TakeChoice(i))).TestID("choice-" + strconv.Itoa(i))
		})...)),
		dom.When(f.Note != "", dom.Words("p", "hint", f.Note).TestID("input-note")),
		dom.When(f.Summary && !b.m.Embedded, dom.Words("p", "hint", text.Count(b.m.Array.Len(), "cell")+". Export copies or saves them all.")),
	).ID("messages").Role("status")
}

// offerRescue leaves the user's array where the loader finds it after a crash:
// as text to show, and as a link to start from. One that is too long for
// either comes back from storage instead.
func (b *arrayBar) offerRescue() {
	loader().Set("rescue", pick(b.m.Editor.Field.Summary || b.m.Tour.On, "", b.m.Editor.Field.Text))
	loader().Set("link", b.m.Hash())
}
