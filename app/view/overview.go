package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
)

// overview returns a strip of the whole array, if the stage cannot hold it.
func (r *root) overview() *node {
	m, width := r.m, r.dom.stageWidth
	if !m.Camera.Scrolls() {
		return nothing()
	}
	s := scene.Scene{Width: width, Height: scene.OverviewHeight, Layers: [][]scene.Shape{
		scene.Overview(m.Array.Nums(), pick(m.Secret(), nil, &m.Array.Truth), width),
		{scene.Viewport(m.Array.Len(), m.Camera.First, m.Camera.Span(), width)},
	}}
	look := func(e app.Event) {
		box := byID("strip").Call("getBoundingClientRect")
		r.do(model.LookAt((e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()))
	}
	strip := el("div", "strip", drawing(s).attr("preserveAspectRatio", "none")).
		id("strip").testID("overview").decorative().
		on("pointerdown", func(_ app.Context, e app.Event) {
			if grab(e, byID("strip")) {
				look(e)
			}
		}).
		on("pointermove", func(ctx app.Context, e app.Event) {
			if byID("strip").Call("hasPointerCapture", e.Get("pointerId")).Bool() {
				look(e)
			} else {
				ctx.PreventUpdate()
			}
		})
	goTyped := func(_ app.Context, e app.Event) {
		if typed := valueOf(e); typed != "" {
			r.do(model.GoTo(typed))
		}
	}
	goTo := input("text", "Go to index").attr("class", "field").testID("go-to").
		attr("placeholder", "Go to index").attr("inputmode", "numeric").attr("enterkeyhint", "go").
		on("focus", selectText).on("change", goTyped).
		on("keydown", func(ctx app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" { // even if the text has not changed
				goTyped(ctx, e)
			}
		})
	long := m.Editable() && m.Array.Len() > 40 // a shorter one is quickly scrolled
	return el("div", "overview", strip, when(long, goTo),
		when(long && !m.Array.Truth.Reachable, r.textButton("Next wall", model.NextWall{}).testID("next-wall")))
}
