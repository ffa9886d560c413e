package view

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// drawStrip returns the whole array in small, if the stage cannot hold it.
func (st *stage) drawStrip() scene.Scene {
	m := st.m
	if !m.Stage.Scrolls() {
		return scene.Scene{}
	}
	truth := pick(m.Screen.HidesVerdict(), nil, &m.Array.Truth)
	return st.animator.Overview(m.Array.Nums(), truth, cmp.Or(st.stripWidth, st.size.Width))
}

// overview returns the strip with its scene, and the ways to move along the array.
func (st *stage) overview(s scene.Scene) *dom.Node {
	m := st.m
	look := func(e app.Event) {
		box := dom.ByID("strip").Call("getBoundingClientRect")
		st.edit(editor.LookAt((e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()))
	}
	strip := dom.El("div", "strip", canvas(s, st.motion.add("strip", s)).Attr("preserveAspectRatio", "none")).
		ID("strip").TestID("overview").Decorative().
		On("pointerdown", func(_ app.Context, e app.Event) {
			if dom.CapturePointer(e, dom.ByID("strip")) {
				look(e)
			}
		}).
		On("pointermove", func(ctx app.Context, e app.Event) {
			if dom.ByID("strip").Call("hasPointerCapture", e.Get("pointerId")).Bool() {
				look(e)
			} else {
				ctx.PreventUpdate()
			}
		})
	goTyped := func(_ app.Context, e app.Event) {
		if typed := dom.ValueOf(e); typed != "" {
			st.edit(editor.GoTo(typed))
		}
	}
	goTo := dom.Input("text", "Go to index").Attr("class", "field").TestID("go-to").
		Attr("placeholder", "Go to index").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").
		On("focus", dom.SelectText).On("change", goTyped).
		On("keydown", func(ctx app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" { // even if the text has not changed
				goTyped(ctx, e)
			}
		})
	long := m.Editor.Editable() && m.Array.Len() > 40 // a shorter array is quickly scrolled
	nextWall := st.textButton("Next wall", model.ToEditor(editor.NextWall{})).TestID("next-wall").Repeats()
	return dom.El("div", "overview", strip, dom.When(long, goTo), dom.When(long && !m.Array.Truth.Reachable, nextWall))
}
