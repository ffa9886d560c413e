package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// listenToWindow handles the events that belong to no one element.
func (r *root) listenToWindow() {
	w := app.Window()
	loader().Set("onchange", dom.Callback(func(app.Value) { r.ctx.Dispatch(func(app.Context) { r.updated() }) }))

	dom.Listen(r.ctx, w, "keydown", r.onKey)
	dom.OnClickByKey(func() { r.focus.pressed = true })
	r.listenToStorage()
	dom.Listen(r.ctx, dom.Document(), "fullscreenchange", func(app.Context, app.Event) {
		if !dom.Document().Get("fullscreenElement").Truthy() {
			r.do(model.ToPresent(present.Switch(false)))
		}
	})
	dom.Listen(r.ctx, w.Call("matchMedia", reducedMotion), "change", func(_ app.Context, e app.Event) {
		r.do(model.SetReducedMotion(e.Get("matches").Bool()))
	})
	dom.Listen(r.ctx, w, "pointerup", func(app.Context, app.Event) { r.focus.clicked = dom.Focused() })
	// A finger cannot hover, so holding an icon shows its name.
	dom.OnHold(r.ctx, "button[title]:has(.icon)", func(button app.Value) {
		r.do(model.Send(message.Notice{Text: button.Get("title").String()}))
	})
	r.listenForArrays()
	dom.DismissPopovers(".menu *")
	dom.Listen(r.ctx, w, "focusin", func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		// Tab may move the focus between an action and its render.
		r.focus.focused = e.Get("target")
		// A popover stays open when Tab leaves it.
		if r.openMenu != "" && !dom.Matches(e.Get("target"), ".menu:has(:popover-open) *") {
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
		r.navigation.leave()
	})
}

func (r *root) onKey(ctx app.Context, e app.Event) {
	has := func(property string) bool { return e.Get(property).Truthy() }
	if !has("key") || has("altKey") || has("isComposing") || has("defaultPrevented") {
		ctx.PreventUpdate()
		return
	}
	key := screen.Key{
		Name:  e.Get("key").String(),
		Ctrl:  e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(),
		Shift: e.Get("shiftKey").Bool(),
		Focus: focusOf(e.Get("target")),
	}
	switch {
	case key.Name == "Tab":
		r.focus.clicked = app.Null()
	case key.Focus == screen.OnButton && key.Name == " " && e.Get("target").Equal(r.focus.clicked):
		key.Focus = screen.OnPage // after a click, Space means Play and not that button again
	}
	taken := true
	switch {
	case key.Name == "Escape" && r.dialog == savedArraysDialog && r.m.Saved.Renaming != "":
		r.do(model.ToSaved(saved.CancelRenaming{}))
	case r.popupOpen():
		taken = key.Focus == screen.OnButton && r.moveInMenu(key.Name)
	default:
		taken = r.m.Press(key)
		r.updated()
	}
	if taken {
		e.PreventDefault()
	}
}

func focusOf(target app.Value) screen.Focus {
	is := func(selector string) bool { return dom.Matches(target, selector) }
	switch {
	case is("#stage"):
		return screen.OnStage
	case is("input[type=range]"), is(".scrolls") && dom.Overflows(target):
		return screen.OnSlider
	case is("button, a, summary, input[type=checkbox]"):
		return screen.OnButton
	case is("#array"):
		return screen.OnArrayText
	case is("input, textarea, select, [contenteditable]"):
		return screen.OnText
	}
	return screen.OnPage
}
