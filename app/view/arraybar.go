package view

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// arrayBar returns the text field and the other ways to get an array.
func (r *root) arrayBar() *node {
	a := &r.m.Array
	return el("section", pick(r.m.View == model.Check, "array-bar unused", "array-bar"),
		el("div", "array-row",
			r.arrayField(),
			el("div", "tools",
				r.menu(model.ExamplesMenu, "examples", dropdown("Examples"), r.examplesMenu),
				r.menu(model.RandomMenu, "random", dropdown("Random"), r.randomMenu),
				r.fileButton("file-input", adaptive(glyphFolder, "Open file"), openArray),
				r.iconButton(glyphUndo, "Undo", model.Undo{}).testID("undo").is("aria-disabled", !a.CanUndo()),
				r.iconButton(glyphRedo, "Redo", model.Redo{}).testID("redo").is("aria-disabled", !a.CanRedo()),
			),
		),
		r.messages(),
	).label("Array")
}

// arrayField returns the textarea. Its text belongs to the browser, and only
// [model.SetField] replaces it, so nothing changes under the caret.
func (r *root) arrayField() *node {
	wrong := r.m.Field.Invalid
	field := control(el("textarea", "", when(app.IsServer, textNode(r.m.Field.Text)))).
		id("array").testID("array-input").attr("rows", "1").
		verbatim().
		attr("aria-describedby", "messages").is("aria-invalid", wrong).
		on("input", r.onType).on("focus", r.selectSummary).on("click", r.selectSummary)
	return el("div", pick(wrong, "array-field wrong", "array-field"), words("label", "", "nums =").attr("for", "array"), field)
}

func (r *root) onType(_ app.Context, e app.Event) {
	size := e.Get("target").Get("textLength").Int()
	if size > parse.MaxBytes {
		r.do(model.Unread{Size: size})
		return
	}
	r.do(model.Type{Text: longString(e.Get("target").Get("value"), size), At: now()})
	r.offerRescue()
}

// selectSummary readies a summary to be replaced, since it cannot be edited.
func (r *root) selectSummary(ctx app.Context, e app.Event) {
	if r.m.Field.Summary {
		selectText(ctx, e)
	}
}

// listLinks returns the buttons that give a list in full.
func (r *root) listLinks(l model.List) *node {
	return el("span", "links",
		r.button("link", model.CopyList(l), textNode("Copy the "+l.String())).testID("copy-"+l.String()),
		r.button("link", model.SaveList(l), textNode("Save the "+l.String())).testID("save-"+l.String()))
}

// messages says why the input was refused, or how it was read.
func (r *root) messages() *node {
	f := &r.m.Field
	return el("div", "messages",
		when(f.Problem != "", el("p", pick(len(f.Choices) > 0, "", "problem"), textNode(f.Problem), when(f.Excerpt != "", words("code", "mono", f.Excerpt))).
			testID("input-error")),
		when(len(f.Choices) > 0, el("div", "row wraps", each(f.Choices, func(i int, c parse.Choice) *node {
			return r.textButton(c.Label, model.TakeChoice(i)).testID("choice-" + strconv.Itoa(i))
		})...)),
		when(f.Note != "", words("p", "hint", f.Note).testID("input-note")),
		when(f.Summary && !r.m.Embedded, el("p", "hint", textNode(text.Count(r.m.Array.Len(), "cell")+"."), r.listLinks(model.TheArray))),
	).id("messages").role("status")
}

func (r *root) examplesMenu() []*node {
	saved := r.item("Your saved arrays", "Save this one, or open another", model.Toggle(model.SavedDialog))
	return append([]*node{saved, el("hr", "")}, each(lesson.Examples(), func(i int, e lesson.Example) *node {
		return r.item(e.Name, e.Teaches, model.LoadExample(i)).testID("example-" + strconv.Itoa(i))
	})...)
}

func (r *root) randomMenu() []*node {
	random := func(label string, shape gen.Shape) *node {
		return bare("item", textNode(label)).testID("random-"+string(shape)).
			on("click", func(app.Context, app.Event) { r.do(model.LoadRandom{Shape: shape, Seed: newSeed()}) }, string(shape))
	}
	size := input("number", "Cells").attr("class", "field").testID("random-cells").
		attr("min", "2").attr("inputmode", "numeric").attr("value", pick(r.m.RandomCells > 0, strconv.Itoa(r.m.RandomCells), "")).
		on("input", func(_ app.Context, e app.Event) { r.do(model.SetRandomCells(valueOf(e))) })
	return []*node{
		el("label", "form row", textNode("Cells"), size),
		random("Make a reachable one", gen.Reachable),
		random("Make an unreachable one", gen.Unreachable),
	}
}

// newSeed returns a seed that is short in a link.
func newSeed() uint64 { return 1 + rand.Uint64N(999_999) }
