package view

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// examplesMenu returns the ways to get another array than by typing it.
func (b *arrayBar) examplesMenu() []*dom.Node {
	recent := dom.Each(b.m.Recent.Arrays, func(_ int, spec array.Spec) *dom.Node {
		return dom.Button("item mono", dom.Text(spec.Summary())).TestID("recent").
			OnClick(func() { b.edit(editor.Load{Spec: spec, Origin: array.Made}) })
	})
	examples := dom.Each(lesson.Examples(), func(i int, e lesson.Example) *dom.Node {
		return b.item(e.Name, e.Teaches, model.ToEditor(editor.LoadExample(i))).TestID("example-" + strconv.Itoa(i))
	})
	return []*dom.Node{
		dom.When(len(recent) > 0, menuGroup("Recent", recent...)),
		dom.El("div", "row",
			b.itemFunc("Saved arrays", "", b.saved.show),
			b.itemFunc("Open file", "", func() { dom.ByID("file-input").Call("click") }).TestID("open-file")),
		menuGroup("Random, of any length", b.randomForm()),
		menuGroup("Examples", examples...),
	}
}

func (b *arrayBar) randomForm() *dom.Node {
	e := b.m.Editor
	load := func(shape gen.Shape) { b.edit(editor.LoadRandom{Shape: shape, Seed: newSeed()}) }
	size := dom.Input("text", "Cells").Attr("class", "field").TestID("random-cells").Attr("inputmode", "numeric").
		Attr("value", e.RandomCells).Is("aria-invalid", e.RandomProblem != "").
		On("focus", dom.SelectText).
		On("input", func(_ app.Context, event app.Event) { b.edit(editor.SetRandomCells(dom.ValueOf(event))) })
	return dom.El("form", "form random",
		dom.El("div", "row wraps",
			dom.El("label", "row", size, dom.Text("cells")),
			dom.Words("button", "btn", "Reachable").TestID("random-reachable"),
			dom.Button("btn", dom.Text("Blocked")).TestID("random-unreachable").
				OnClick(func() { load(gen.Unreachable) })),
		dom.When(e.RandomProblem != "",
			dom.Words("p", "problem", e.RandomProblem).Role("alert").TestID("random-error")),
	).On("submit", func(_ app.Context, event app.Event) {
		event.PreventDefault()
		load(gen.Reachable)
	})
}

// newSeed returns a seed that is short in a link.
func newSeed() uint64 { return 1 + rand.Uint64N(999_999) }
