package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// listenToWindow handles the events that belong to no one element.
func (r *root) listenToWindow() {
	w := app.Window()
	// go-app takes over clicks on links to route them; the app has no routes.
	w.Set("onclick", nil)
	loader().Set("onchange", dom.Callback(func(app.Value) { r.ctx.Dispatch(func(app.Context) { r.updated(nil) }) }))

	dom.Listen(r.ctx, w, "keydown", r.onKey)
	// The body changes width with the window, and when a scroll bar comes or goes.
	w.Get("ResizeObserver").New(dom.Callback(func(app.Value) {
		r.ctx.Dispatch(func(ctx app.Context) {
			width, narrow := r.stage.width, r.narrow
			if resize := r.stage.measure(); width != r.stage.width || narrow != r.narrow {
				r.do(resize)
			} else {
				ctx.PreventUpdate()
			}
		})
	})).Call("observe", dom.Document().Get("body"))
	r.listenToStorage()
	dom.Listen(r.ctx, dom.Document(), "fullscreenchange", func(app.Context, app.Event) {
		if !dom.Document().Get("fullscreenElement").Truthy() {
			r.do(model.Present(false))
		}
	})
	dom.Listen(r.ctx, w.Call("matchMedia", reducedMotion), "change", func(_ app.Context, e app.Event) {
		r.do(model.SetReducedMotion(e.Get("matches").Bool()))
	})
	dom.Listen(r.ctx, w, "pointerup", func(app.Context, app.Event) { r.focus.clicked = dom.Document().Get("activeElement") })
	r.listenForArrays()
	// A popover stays open when Tab leaves it.
	dom.Listen(r.ctx, w, "focusin", func(ctx app.Context, e app.Event) {
		if ctx.PreventUpdate(); r.openMenu != "" && !dom.Matches(e.Get("target"), ".menu:has(:popover-open) *") {
			r.closeMenu()
		}
	})
}

// listenToStorage stores the work when the page may be about to end, and takes
// up that of other tabs as soon as it can.
func (r *root) listenToStorage() {
	w := app.Window()
	sync := func(app.Context, app.Event) {
		if r.dialog == savedArraysDialog {
			r.m.Saved.Refresh()
		}
		r.do(model.Sync{})
	}
	dom.Listen(r.ctx, w, "storage", sync)
	dom.Listen(r.ctx, w, "focus", sync) // a page that was frozen has missed those events
	dom.Listen(r.ctx, dom.Document(), "visibilitychange", func(ctx app.Context, e app.Event) {
		r.m.Update(model.Persist{All: true})
		sync(ctx, e)
	})
	dom.Listen(r.ctx, w, "pagehide", func(app.Context, app.Event) {
		r.m.Update(model.Persist{All: true})
		r.history.leave(tabStorage())
	})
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
		r.focus.clicked = app.Null()
	case key.Focus == model.OnButton && key.Name == " " && e.Get("target").Equal(r.focus.clicked):
		key.Focus = model.OnPage // after a click, Space means Play and not that button again
	}
	if key.Name == "Escape" && r.dialog == savedArraysDialog && r.m.Saved.Renaming != "" {
		e.PreventDefault() // or the dialog would close too
		r.do(model.ToSaved(store.CancelRenaming{}))
	} else if r.popupOpen() {
		if key.Focus == model.OnButton && r.moveInMenu(key.Name) {
			e.PreventDefault()
		}
	} else if a := r.m.ActionFor(key); a != nil {
		e.PreventDefault()
		r.do(a)
	}
}

func focusOf(target app.Value) model.Focus {
	is := func(selector string) bool { return dom.Matches(target, selector) }
	switch {
	case is("#stage"):
		return model.OnStage
	case is("input[type=range]"), is(".scrolls") && dom.Overflows(target):
		return model.OnSlider
	case is("button, a, summary, input[type=checkbox]"):
		return model.OnButton
	case is("#array, #cell-value"):
		return model.OnArrayText
	case is("input, textarea, select, [contenteditable]"):
		return model.OnText
	}
	return model.OnPage
}
