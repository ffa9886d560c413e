package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

// keepFocus takes the focus into the tour and out of it, and finds it a new
// home if its element has just gone away.
func (r *root) keepFocus() {
	was, opener, stop := r.dom.focused, r.dom.opener, r.dom.tourStop
	r.dom.tourStop = 0
	if r.m.Tour != nil {
		r.dom.tourStop = r.m.Tour.Stop + 1
	}
	if p := r.m.Popup; p == model.NoPopup {
		r.dom.opener = ""
	} else if !p.Modal() {
		r.dom.opener = menuID(p)
	}
	lost := was.Truthy() && !was.Get("isConnected").Bool() && !find(":focus").Truthy()
	switch {
	case r.dom.tourStop == 1 && stop != 1:
		r.moveFocus("tour-card")
	case !lost:
	case r.dom.tourStop == 0 && stop != 0:
		r.moveFocus("tour", menuID(model.MoreMenu), "play")
	default:
		r.moveFocus("undelete", "save-name", opener, "turn", pick(r.m.Presenting, "play", "stage"), "tab-"+r.m.View.ID())
	}
}

// moveFocus gives the focus to the first of these IDs that will take it.
// The page scrolls there only for a user of the keyboard.
func (r *root) moveFocus(ids ...string) {
	for _, id := range ids {
		home := byID(id)
		if !home.Truthy() {
			continue
		}
		if focus(home); !home.Equal(document().Get("activeElement")) {
			continue
		}
		if r.dom.focused.Equal(r.dom.clicked) {
			r.dom.clicked = home
		}
		if home.Call("matches", ":focus-visible").Bool() {
			reveal(home)
		}
		return
	}
}

// focus moves the keyboard to an element without scrolling the page.
func focus(element app.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }

// reveal scrolls no more than it takes to show an element.
func reveal(element app.Value) { element.Call("scrollIntoView", map[string]any{"block": "nearest"}) }
