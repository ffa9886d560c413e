package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// An arrayBar is the text field and the other ways to get an array.
type arrayBar struct {
	*shell
	saved *savedDialog
}

// render returns the bar. Without its field it has only the messages.
func (b *arrayBar) render(withField bool) *dom.Node {
	examples := dom.Button("btn quiet", dom.Words("span", "roomy", "Examples"), icon(glyphDown)).
		Attr("title", "Examples")
	canUndo, canRedo := b.m.Editor.CanUndo(), b.m.Array.CanRedo()
	history := func(g glyph, label, testID string, a editor.Action, possible bool) *dom.Node {
		button := b.quietIcon(g, label, model.ToEditor(a)).Is("aria-disabled", !possible).Repeats().TestID(testID)
		return dom.When(canRedo || canUndo && b.m.Array.Visiting() == array.NoVisit, button)
	}
	return dom.El("div", "array-bar",
		dom.If(b.m.VisitNote.Title != "", b.guestArrayNote),
		dom.El("div", pick(withField, "array-row", "array-row away"),
			b.arrayField(),
			history(glyphUndo, "Undo", "undo", editor.Undo{}, canUndo),
			history(glyphRedo, "Redo", "redo", editor.Redo{}, canRedo),
			b.menuOf("examples", examples, b.examplesMenu, func() { b.do(model.ReadRecent{}) }),
			// It comes last, where it stays under the finger when its first press adds undo and redo.
			dom.Button("btn quiet", icon(glyphDice), dom.Words("span", "wide", "Random")).TestID("random").Repeats().
				Attr("title", "A random array").OnClick(func() { b.edit(editor.Roll(newSeed())) }),
		),
		b.messages(),
	).Group("Array")
}

// guestArrayNote says that the array is not the user's own, and offers the way back.
func (b *arrayBar) guestArrayNote() *dom.Node {
	v := b.m.VisitNote
	back := b.button("btn quiet", model.ToEditor(editor.EndVisit{}), dom.Text(v.Back)).TestID("own-array")
	return dom.El("div", "visit", dom.Words("b", "", v.Title), dom.When(v.Back != "", back))
}

// arrayField returns the textarea. Its text belongs to the browser, and only
// [message.SetField] replaces it, so nothing changes under the caret.
func (b *arrayBar) arrayField() *dom.Node {
	wrong := b.m.Editor.Field.Invalid
	field := dom.Control(dom.El("textarea", "", dom.When(app.IsServer, dom.Text(b.m.Editor.Field.Text)))).
		ID("array").TestID("array-input").Attr("rows", "1").Attr("enterkeyhint", "done").
		Verbatim().
		Attr("aria-describedby", "messages").Is("aria-invalid", wrong).
		On("input", b.onType).On("beforeinput", refuseLineBreak).On("focus", b.selectSummary).
		On("click", b.selectSummary)
	return dom.El("div", pick(wrong, "array-field wrong", "array-field"),
		dom.Words("label", "wide", "nums =").Attr("for", "array"), field)
}

// afterRender gives the field its text whenever it is a new element.
func (b *arrayBar) afterRender() {
	if field := dom.ByID("array"); field.Truthy() && !field.Get("filled").Truthy() {
		field.Set("filled", true)
		b.setText(b.m.Editor.Field.Text)
	}
}

func (b *arrayBar) setText(s string) {
	if field := dom.ByID("array"); field.Truthy() {
		field.Set("value", s)
	}
	b.saveForCrash()
}

func (b *arrayBar) onType(_ app.Context, e app.Event) {
	size := e.Get("target").Get("textLength").Int()
	if size > parse.MaxBytes {
		b.edit(editor.TextTooLarge{})
		return
	}
	b.edit(editor.Type{Text: dom.LongString(e.Get("target").Get("value"), size), At: dom.Now()})
	b.saveForCrash()
}

// refuseLineBreak keeps Enter from adding a line, since the text applies as it is
// typed. On a touch screen it puts the keyboard away.
func refuseLineBreak(_ app.Context, e app.Event) {
	if e.Get("inputType").String() == "insertLineBreak" {
		e.PreventDefault()
		if dom.Media("(pointer: coarse)") {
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
	f, notSaved := &b.m.Editor.Field, b.m.Store.NotSaved()
	return dom.El("div", "messages",
		dom.When(notSaved != "" && !b.m.Embedded, dom.Words("p", "problem", notSaved).TestID("not-saved")),
		dom.If(f.Problem != "", b.refusal),
		dom.If(len(f.Choices) > 0, b.choices),
		dom.When(f.Note != "", dom.Words("p", "hint", f.Note).TestID("input-note")),
		dom.If(f.Summary && !b.m.Embedded, b.summary),
	).ID("messages").Role("status")
}

func (b *arrayBar) refusal() *dom.Node {
	f := &b.m.Editor.Field
	excerpt := dom.When(f.Excerpt != "", dom.Words("code", "mono", f.Excerpt))
	problem := dom.El("p", pick(len(f.Choices) > 0, "", "problem"), dom.Text(f.Problem), excerpt)
	dismiss := b.quietIcon(glyphCross, "Dismiss", model.ToEditor(editor.DismissProblem{})).TestID("dismiss-error")
	return dom.El("div", "refusal", problem.TestID("input-error"), dom.When(b.m.Editor.CanDismissProblem(), dismiss))
}

// choices returns the ways in which an ambiguous input can be read.
func (b *arrayBar) choices() *dom.Node {
	return dom.El("div", "row wraps", dom.Each(b.m.Editor.Field.Choices, func(i int, c parse.Choice) *dom.Node {
		return b.textButton(c.Label, model.ToEditor(editor.TakeChoice(i))).TestID("choice-" + strconv.Itoa(i))
	})...)
}

func (b *arrayBar) summary() *dom.Node {
	return dom.Words("p", "hint", text.Count(b.m.Array.Len(), "cell")+". Copy them all from Share.")
}

// saveForCrash leaves the user's array where the loader finds it after a crash:
// as text to show, and as a link to start from. One that is too long for
// either comes back from storage instead.
func (b *arrayBar) saveForCrash() {
	loader().Set("rescue", pick(b.m.Editor.Field.Summary || b.m.Mode().Guided(), "", b.m.Editor.Field.Text))
	loader().Set("link", b.m.Hash())
}
