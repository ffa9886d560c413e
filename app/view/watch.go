package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
)

func (r *root) watch() *node {
	return el("div", "stack watch",
		r.approaches(),
		r.playerCard(),
		el("div", "pair", r.codeCard(), r.stateCard()),
	)
}

func (r *root) approaches() *node {
	return el("div", "approaches", each(lesson.All(), func(_ int, l *lesson.Lesson) *node {
		return r.button("btn", model.Choose(l.ID), words("b", "", l.Name), words("small", "", l.Cost)).
			testID("algo-"+l.ID).is("aria-pressed", l == r.m.Lesson)
	})...).role("group").label("Approach")
}

// playerCard returns the verdict, the stage, the sentence and the controls.
func (r *root) playerCard() *node {
	p := r.picture()
	return el("section", "card player",
		r.verdict(),
		r.stage(p),
		r.overview(),
		when(r.m.Camera.Scrolls(), words("p", "handout hint", p.Extent())), // for the overview, on paper
		r.caption(),
		r.controls("step"),
	).label("Player")
}

func (r *root) verdict() *node {
	a := &r.m.Array
	truth, jumps := a.Truth, -1
	badge := el("strong", "pill wall", icon(glyphCross), textNode("Not reachable"))
	action := nothing()
	if truth.Reachable {
		jumps, badge = max(len(truth.Path)-1, 0), el("strong", "pill reach", icon(glyphTick), textNode("Reachable"))
		if _, running := r.m.Frame(); running && jumps > 0 {
			action = r.textButton("Show the path", model.Seek(0))
		}
	} else {
		what := words("span", "spare", pick(len(truth.Walls) == 1, "the 0 ", "the walls "))
		action = r.button("btn", model.Repair{}, el("span", "", textNode("Raise "), what, textNode("to 1"))).testID("repair")
	}
	return el("div", "verdict",
		el("div", "",
			el("span", "", badge, textNode(" "), prose("span", "proof", text.Proof(truth))).role("status"),
			when(len(truth.Path) > text.RouteLimit && !r.m.Embedded, r.listLinks(model.ThePath)),
			when(len(truth.Walls) > text.RouteLimit && !r.m.Embedded, r.listLinks(model.TheWalls))),
		when(!r.m.Embedded && r.m.View != model.Practice, action),
	).testID("verdict").is("data-reachable", truth.Reachable).
		number("data-length", a.Len()).number("data-jumps", jumps)
}

// caption returns the sentence or, over it, the tools of the selected cell.
func (r *root) caption() *node {
	m := r.m
	sentence := prose("p", "narration", m.Narration()).testID("narration").
		attr("aria-live", pick(m.Player.Hurried(), "off", "polite")).attr("aria-atomic", "true")
	if answer, known := m.Answer(); known {
		sentence = sentence.is("data-answer", answer)
	}
	if m.Selected < 0 {
		return el("div", "caption", sentence)
	}
	return el("div", "caption editing", sentence, r.cellTools())
}

func (r *root) cellTools() *node {
	i := r.m.Selected
	name := "nums[" + strconv.Itoa(i) + "]"
	value := input("text", name).id("cell-value").testID("cell-value").
		attr("class", "field mono").attr("inputmode", "numeric").
		on("focus", selectText).
		on("input", func(_ app.Context, e app.Event) { r.do(model.TypeValue(valueOf(e))) }).
		on("keydown", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" {
				focus(byID("stage"))
			}
		})
	tool := func(g glyph, label, testID string, a model.Action) *node {
		return r.button("btn", a, adaptive(g, label)...).testID(testID)
	}
	return el("div", "cell-tools",
		words("span", "mono wide", name+" ="),
		r.iconButton(glyphMinus, "Lower", model.Nudge(-1)).testID("cell-lower"),
		value,
		r.iconButton(glyphPlus, "Raise", model.Nudge(1)).testID("cell-raise"),
		tool(glyphBefore, "Insert before", "cell-before", model.Insert(i)),
		tool(glyphAfter, "Insert after", "cell-after", model.Insert(i+1)),
		tool(glyphTrash, "Delete", "cell-delete", model.Remove{}),
		tool(glyphTick, "Done", "cell-done", model.Deselect{}),
	).role("group").label("Selected cell")
}

func (r *root) stateCard() *node {
	l := r.m.Lesson
	f, running := r.m.Frame()
	vars, invariant := l.Unstarted()
	if running {
		vars, invariant = l.State(f)
	}
	chips := each(vars, func(_ int, v lesson.Var) *node {
		return words("li", toneClass(v.Tone), v.Name+" = "+v.Value)
	})
	chips = append(chips, words("li", "hint", "cells read: "+text.Number(f.Reads)).testID("reads"))
	return card("state", "State", nothing(), el("div", "card-body",
		el("ul", "chips", chips...),
		words("h3", "", "The idea"), words("p", "", l.Idea),
		words("h3", "", "What stays true"), prose("p", "invariant", invariant),
		words("h3", "", "Why it works"), words("p", "", l.Why),
	))
}
