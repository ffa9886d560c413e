package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

// listenToWindow handles the events that belong to no one element.
func (r *root) listenToWindow() {
	w := app.Window()
	// go-app takes over clicks on links to route them; the app has no routes.
	w.Set("onclick", nil)
	loader().Set("onchange", callback(func(app.Value) { r.ctx.Dispatch(func(app.Context) { r.settleSoon() }) }))

	r.listen(w, "keydown", r.onKey)
	// The body changes width with the window, and when a scroll bar comes or goes.
	w.Get("ResizeObserver").New(callback(func(app.Value) {
		r.ctx.Dispatch(func(ctx app.Context) {
			width, narrow := r.dom.stageWidth, r.dom.narrow
			if resize := r.measure(); width != r.dom.stageWidth || narrow != r.dom.narrow {
				r.do(resize)
			} else {
				ctx.PreventUpdate()
			}
		})
	})).Call("observe", document().Get("body"))
	r.listen(w, "pagehide", func(app.Context, app.Event) { r.m.Update(model.Persist{}) })
	r.listen(document(), "visibilitychange", func(app.Context, app.Event) { r.m.Update(model.Persist{}) })
	r.listen(w, "storage", func(app.Context, app.Event) { r.m.Update(model.StorageChanged{}) })
	r.listen(document(), "fullscreenchange", func(app.Context, app.Event) {
		if !document().Get("fullscreenElement").Truthy() {
			r.do(model.Present(false))
		}
	})
	r.listen(w, "hashchange", func(_ app.Context, e app.Event) {
		_, hash, _ := strings.Cut(e.Get("newURL").String(), "#")
		r.dom.hash = hash
		r.do(model.Follow(hash))
	})
	r.listen(media(reducedMotion), "change", func(_ app.Context, e app.Event) {
		r.do(model.SetStill(e.Get("matches").Bool()))
	})
	r.listen(w, "pointerup", func(app.Context, app.Event) { r.dom.clicked = document().Get("activeElement") })
	r.listenForArrays()
	for _, event := range []string{"pointerdown", "focusin"} {
		r.listen(w, event, r.closeMenuOutside)
	}
}

func (r *root) closeMenuOutside(ctx app.Context, e app.Event) {
	target := e.Get("target")
	if p := r.m.Popup; p == model.NoPopup || p.Modal() || !target.Get("closest").Truthy() ||
		target.Call("closest", ".menu.open").Truthy() {
		ctx.PreventUpdate()
		return
	}
	r.do(model.Toggle(model.NoPopup))
}

func (r *root) onKey(ctx app.Context, e app.Event) {
	if !e.Get("key").Truthy() || e.Get("altKey").Truthy() || e.Get("isComposing").Truthy() || e.Get("defaultPrevented").Truthy() {
		ctx.PreventUpdate()
		return
	}
	key := model.Key{
		Name:  e.Get("key").String(),
		Ctrl:  e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(),
		Shift: e.Get("shiftKey").Bool(),
		Focus: focusOf(e.Get("target")),
	}
	switch {
	case key.Name == "Tab":
		r.dom.clicked = app.Null()
	case key.Focus == model.OnButton && key.Name == " " && e.Get("target").Equal(r.dom.clicked):
		key.Focus = model.OnPage // who clicked a button means Play by Space, not that button again
	}
	if a := r.m.ActionFor(key); a != nil {
		e.PreventDefault()
		r.do(a)
	} else if r.m.Popup != model.NoPopup && key.Focus == model.OnButton && walkMenu(key.Name) {
		e.PreventDefault()
	}
}

func focusOf(target app.Value) model.Focus {
	is := func(selector string) bool {
		return target.Get("matches").Truthy() && target.Call("matches", selector).Bool()
	}
	switch {
	case is("#stage"):
		return model.OnStage
	case is("input[type=range]"), is(".scrolls") && overflows(target):
		return model.OnSlider
	case is("button, a, summary, input[type=checkbox]"):
		return model.OnButton
	case is("input, textarea, select"):
		return model.OnText
	}
	return model.OnPage
}

// overflows reports whether an element has anything to scroll.
func overflows(e app.Value) bool {
	return e.Get("scrollWidth").Int() > e.Get("clientWidth").Int() || e.Get("scrollHeight").Int() > e.Get("clientHeight").Int()
}

// walkMenu moves the focus through the open menu, if key is a vertical arrow.
func walkMenu(key string) bool {
	items := document().Call("querySelectorAll", ".menu.open :is(button, input)")
	n := items.Length()
	if n == 0 || key != "ArrowDown" && key != "ArrowUp" {
		return false
	}
	for i := range n {
		if items.Index(i).Call("matches", ":focus").Bool() {
			items.Index((i + pick(key == "ArrowDown", 1, n-1)) % n).Call("focus")
			break
		}
	}
	return true
}
