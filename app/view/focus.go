package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A focusKeeper moves the focus into the tour and out of it, and to a sensible
// place whenever the element that had it has gone.
type focusKeeper struct {
	*shell
	focused app.Value  // what had the focus before the render
	clicked app.Value  // what has the focus only because it was clicked
	pressed bool       // a key has pressed a button since the latest update
	menu    string     // the menu that was open before the render, or led to the dialog
	mode    model.Mode // the mode at the latest render
	first   bool       // the latest render showed the first screen
}

// afterUpdate keeps a button in view that a key has pressed, even if what it adds to the page pushes it out.
func (k *focusKeeper) afterUpdate() {
	// The focus may have moved since an earlier action asked for this render.
	k.focused = dom.Focused()
	if k.pressed {
		k.pressed = false
		k.ctx.Defer(func(app.Context) { revealFocusedButton() })
	}
}

func revealFocusedButton() { reveal("button:focus-visible") }

func (k *focusKeeper) afterRender() {
	m, was := k.m, *k
	k.mode, k.first = m.Mode(), m.FirstScreen()
	if k.dialog == noDialog {
		k.menu = k.openMenu
	}
	lost := was.focused.Truthy() && !was.focused.Get("isConnected").Bool() && !dom.Find(":focus").Truthy()
	switch {
	case k.mode.Stop > 0 && was.mode.Stop == 0, k.mode.Stop == 1 && was.mode.Stop != 1:
		k.moveTo("tour-card")
	case k.mode.Question > 0 && k.mode.Question != was.mode.Question:
		k.moveTo("explain-card")
	case !lost:
	case !k.mode.Guided() && was.mode.Guided():
		k.moveTo(pick(m.View == link.Check, "tab-check", "menu-checklist"), "menu-more", "play")
	case was.mode.Presenting && !m.Present.On:
		k.moveTo("menu-more")
	case k.first != was.first && dom.Matches(was.focused, ".first-screen *, .watch *"),
		dom.Matches(was.focused, ".ending *"):
		k.moveTo("play", "tab-"+m.ShownView().ID())
	case dom.Matches(was.focused, "[data-testid^=code-], [data-testid=next-step]") && m.Screen == m.Check:
		k.moveTo("result", "tab-check")
	default:
		k.moveTo("tour-next", "undelete", "save-name", "menu-"+was.menu, "answer",
			pick(m.Present.On, "play", "stage"), "tab-"+m.ShownView().ID())
	}
}

// moveTo gives the focus to the first of these IDs that will take it.
// The page scrolls there only for a user of the keyboard.
func (k *focusKeeper) moveTo(ids ...string) {
	for _, id := range ids {
		element := dom.ByID(id)
		if !element.Truthy() {
			continue
		}
		dom.Focus(element)
		if !element.Equal(dom.Focused()) {
			continue
		}
		if k.focused.Equal(k.clicked) {
			k.clicked = element
		}
		if dom.Matches(element, ":focus-visible") {
			dom.Reveal(element)
		}
		return
	}
}

// focusClicked makes the buttons inside an element take the focus when they are
// clicked, which in Safari they do not. In a popup the arrow keys start from the
// focus, and the browser returns it to where it was when the popup opened.
func focusClicked(parent *dom.Node) *dom.Node {
	return parent.On("mouseup", func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		button := e.Get("target").Call("closest", "button:not(:focus)")
		// A drag that selects the text of a field may end over a button.
		selecting := dom.Find(":is(.menu, dialog) input:focus").Truthy()
		if button.Truthy() && !selecting {
			dom.FocusQuietly(button)
		}
	})
}
