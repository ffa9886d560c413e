package view

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// An arrayBar is the text field and the other ways to get an array.
type arrayBar struct {
	*ui
	saved *savedDialog
}

func (b arrayBar) render() *dom.Node {
	a := b.m.Array
	return dom.El("section", pick(b.m.View == store.Check, "array-bar unused", "array-bar"),
		dom.El("div", "array-row",
			b.arrayField(),
			dom.El("div", "tools",
				b.menu("examples", dropdown("Examples"), b.examplesMenu, func() { b.do(model.ReadRecent{}) }),
				b.menu("random", dropdown("Random"), b.randomMenu, nil),
				b.fileButton("file-input", adaptive(glyphFolder, "Open file"), openArray),
				b.iconButton(glyphUndo, "Undo", model.ToEditor(editor.Undo{})).TestID("undo").Is("aria-disabled", !b.m.Editor.CanUndo()).Repeats(),
				b.iconButton(glyphRedo, "Redo", model.ToEditor(editor.Redo{})).TestID("redo").Is("aria-disabled", !a.CanRedo()).Repeats(),
			),
		),
		b.messages(),
	).Label("Array")
}

// arrayField returns the textarea. Its text belongs to the browser, and only
// [message.SetField] replaces it, so nothing changes under the caret.
func (b arrayBar) arrayField() *dom.Node {
	wrong := b.m.Editor.Field.Invalid
	field := dom.Control(dom.El("textarea", "", dom.When(app.IsServer, dom.Text(b.m.Editor.Field.Text)))).
		ID("array").TestID("array-input").Attr("rows", "1").
		Verbatim().
		Attr("aria-describedby", "messages").Is("aria-invalid", wrong).
		On("input", b.onType).On("focus", b.selectSummary).On("click", b.selectSummary)
	return dom.El("div", pick(wrong, "array-field wrong", "array-field"), dom.Words("label", "", "nums =").Attr("for", "array"), field)
}

func (b arrayBar) onType(_ app.Context, e app.Event) {
	size := e.Get("target").Get("textLength").Int()
	if size > parse.MaxBytes {
		b.edit(editor.TextTooLarge{})
		return
	}
	b.edit(editor.Type{Text: dom.LongString(e.Get("target").Get("value"), size), At: dom.Now()})
	b.offerRescue()
}

// selectSummary readies a summary to be replaced, since it cannot be edited.
func (b arrayBar) selectSummary(ctx app.Context, e app.Event) {
	if b.m.Editor.Field.Summary {
		dom.SelectText(ctx, e)
	}
}

// messages says why the input was refused, or how it was read.
func (b arrayBar) messages() *dom.Node {
	f := &b.m.Editor.Field
	return dom.El("div", "messages",
		dom.When(b.m.Store.NotSaved() != "" && !b.m.Embedded, dom.Words("p", "problem", b.m.Store.NotSaved()).TestID("not-saved")),
		dom.When(f.Problem != "", dom.El("p", pick(len(f.Choices) > 0, "", "problem"), dom.Text(f.Problem), dom.When(f.Excerpt != "", dom.Words("code", "mono", f.Excerpt))).
			TestID("input-error")),
		dom.When(len(f.Choices) > 0, dom.El("div", "row wraps", dom.Each(f.Choices, func(i int, c parse.Choice) *dom.Node {
			return b.textButton(c.Label, model.ToEditor(editor.TakeChoice(i))).TestID("choice-" + strconv.Itoa(i))
		})...)),
		dom.When(f.Note != "", dom.Words("p", "hint", f.Note).TestID("input-note")),
		dom.When(f.Summary && !b.m.Embedded, dom.El("p", "hint", dom.Text(text.Count(b.m.Array.Len(), "cell")+"."), b.listLinks(editor.TheArray))),
	).ID("messages").Role("status")
}

func (b arrayBar) examplesMenu() []*dom.Node {
	recent := dom.Each(b.m.Store.Recent, func(i int, spec array.Spec) *dom.Node {
		return dom.Button("item mono", dom.Text(spec.Summary())).TestID("recent").
			On("click", func(app.Context, app.Event) { b.edit(editor.Load{Spec: b.m.Store.Recent[i], Origin: array.Made}) }, strconv.Itoa(i))
	})
	examples := dom.Each(lesson.Examples(), func(i int, e lesson.Example) *dom.Node {
		return b.item(e.Name, e.Teaches, model.ToEditor(editor.LoadExample(i))).TestID("example-" + strconv.Itoa(i))
	})
	return []*dom.Node{
		dom.When(len(recent) > 0, menuGroup("Recent", recent...)),
		b.itemFunc("Your saved arrays", "Save this one, or open another", b.saved.show),
		menuGroup("Examples", examples...),
	}
}

func (b arrayBar) randomMenu() []*dom.Node {
	random := func(label string, shape gen.Shape) *dom.Node {
		return dom.Button("item", dom.Text(label)).TestID("random-"+string(shape)).
			On("click", func(app.Context, app.Event) { b.edit(editor.LoadRandom{Shape: shape, Seed: newSeed()}) }, string(shape))
	}
	size := dom.Input("number", "Cells").Attr("class", "field").TestID("random-cells").
		Attr("min", "2").Attr("inputmode", "numeric").Attr("value", pick(b.m.Editor.RandomCells > 0, strconv.Itoa(b.m.Editor.RandomCells), "")).
		On("input", func(_ app.Context, e app.Event) { b.edit(editor.SetRandomCells(dom.ValueOf(e))) })
	return []*dom.Node{
		dom.El("label", "form row", dom.Text("Cells"), size),
		random("Make a reachable one", gen.Reachable),
		random("Make an unreachable one", gen.Unreachable),
	}
}

// newSeed returns a seed that is short in a link.
func newSeed() uint64 { return 1 + rand.Uint64N(999_999) }

// offerRescue leaves the user's array where the loader finds it after a crash:
// as text to show, and as a link to start from. One that is too long for
// either comes back from storage instead.
func (b arrayBar) offerRescue() {
	loader().Set("rescue", pick(b.m.Editor.Field.Summary || b.m.Tour.On, "", b.m.Editor.Field.Text))
	loader().Set("link", b.m.Hash())
}
