package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/app/watch"
)

// A watchScreen plays one approach beside its code.
type watchScreen struct {
	*ui
	stage  *stage
	listed listingKey // as of the latest scroll of the listing
}

type listingKey struct {
	lesson   *lesson.Lesson
	language trace.Language
	line     trace.Line
}

func (w *watchScreen) render() *dom.Node {
	return dom.El("div", "stack watch",
		w.approaches(),
		w.playerCard(),
		dom.El("div", "pair", w.codeCard(), w.stateCard()),
	)
}

func (w *watchScreen) approaches() *dom.Node {
	return dom.El("div", "approaches", dom.Each(lesson.All(), func(_ int, l *lesson.Lesson) *dom.Node {
		return w.button("btn", model.ToWatch(watch.Choose(l.ID)), dom.Words("b", "", l.Name), dom.Words("small", "", l.Time)).
			TestID("algo-"+l.ID).Is("aria-pressed", l == w.m.Watch.Lesson)
	})...).Role("group").Label("Approach")
}

// playerCard returns the verdict, the stage, the sentence and the controls.
func (w *watchScreen) playerCard() *dom.Node {
	p := w.stage.picture()
	return dom.El("section", "card player",
		w.verdict(),
		w.stage.render(p),
		w.stage.overview(),
		dom.When(w.m.Stage.Scrolls(), dom.Words("p", "handout hint", p.Extent())), // for the overview, on paper
		w.caption(),
		w.controls("step"),
	).Label("Player")
}

// caption returns the sentence or, over it, the tools of the selected cell.
func (w *watchScreen) caption() *dom.Node {
	m := w.m
	sentence := prose("p", "narration", m.Watch.Narration(m.Editor.Editable())).TestID("narration").
		Attr("aria-live", pick(m.Player().TooFastToRead(), "off", "polite")).Attr("aria-atomic", "true")
	sentence.Attr("data-answer", m.Player().Source().Event().Answer.String())
	if m.Editor.Selected < 0 {
		return dom.El("div", "caption", sentence)
	}
	return dom.El("div", "caption editing", sentence, w.cellTools())
}

func (w *watchScreen) cellTools() *dom.Node {
	i := w.m.Editor.Selected
	name := "nums[" + strconv.Itoa(i) + "]"
	value := dom.Input("text", name).ID("cell-value").TestID("cell-value").
		Attr("class", "field mono").Attr("inputmode", "numeric").
		On("focus", dom.SelectText).
		On("input", func(_ app.Context, e app.Event) { w.edit(editor.TypeValue(dom.ValueOf(e))) }).
		On("keydown", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" {
				dom.Focus(dom.ByID("stage"))
			}
		}).
		On("blur", func(app.Context, app.Event) { w.edit(editor.EndEntry{}) })
	tool := func(g glyph, label, testID string, a model.Action) *dom.Node {
		return w.button("btn", a, adaptive(g, label)...).TestID(testID)
	}
	return dom.El("div", "cell-tools",
		dom.Words("span", "mono wide", name+" ="),
		w.iconButton(glyphMinus, "Lower", model.ToEditor(editor.Nudge(-1))).TestID("cell-lower").Repeats(),
		value,
		w.iconButton(glyphPlus, "Raise", model.ToEditor(editor.Nudge(1))).TestID("cell-raise").Repeats(),
		tool(glyphBefore, "Insert before", "cell-before", model.ToEditor(editor.Insert(i))),
		tool(glyphAfter, "Insert after", "cell-after", model.ToEditor(editor.Insert(i+1))),
		tool(glyphTrash, "Delete", "cell-delete", model.ToEditor(editor.Remove{})).Repeats(),
		tool(glyphTick, "Done", "cell-done", model.ToEditor(editor.Deselect{})),
	).Role("group").Label("Selected cell")
}

func (w *watchScreen) stateCard() *dom.Node {
	l := w.m.Watch.Lesson
	e := w.m.Player().Source().Event()
	chips := dom.Each(e.Vars, func(_ int, v trace.Var) *dom.Node {
		return dom.Words("li", toneClass(v.Tone), v.Name+" = "+v.Value)
	})
	chips = append(chips, dom.Words("li", "hint", "cells read: "+text.Number(e.Reads)).TestID("reads"))
	return card("state", "State", dom.Nothing(), dom.El("div", "card-body",
		dom.El("ul", "chips", chips...),
		dom.Words("h3", "", "The idea"), dom.Words("p", "", l.Idea),
		dom.Words("h3", "", "What stays true"), prose("p", "invariant", e.Invariant),
		dom.Words("h3", "", l.ProofTitle()), dom.Words("p", "", l.Proof[1].Text),
	))
}

func (w *watchScreen) codeCard() *dom.Node {
	tabs := dom.Each(listing.Languages(), func(_ int, l trace.Language) *dom.Node {
		return w.button("tab", model.ToWatch(watch.SetLanguage(l)), dom.Text(l.String())).
			TestID("lang-"+l.ID()).Is("aria-pressed", l == w.m.Language)
	})
	return dom.El("section", "card code",
		dom.El("div", "card-head",
			dom.El("div", "tabs", tabs...).Role("group").Label("Language"),
			w.button("tab", model.ToWatch(watch.CopyListing{}), dom.Text("Copy")).TestID("copy-code")),
		listingOf(w.m.Player().Source(), w.m.Language),
	).Label("Code")
}

// afterRender follows the current line, and fills the selected cell's box.
func (w *watchScreen) afterRender() {
	m := w.m
	if m.View != store.Watch {
		return
	}
	if key := (listingKey{m.Watch.Lesson, m.Language, m.Player().Source().Event().Line}); key != w.listed {
		w.listed = key
		scrollListing()
	}
	if field := dom.ByID("cell-value"); field.Truthy() && field.Get("value").String() != m.Editor.ValueText() {
		field.Set("value", m.Editor.ValueText())
	}
}
