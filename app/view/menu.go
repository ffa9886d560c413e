package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// menu returns a button with a popover, whose content is built only while it is
// open. The browser opens and closes it; opened, if not nil, is called as it opens.
func (u *ui) menu(name string, label []*dom.Node, content func() []*dom.Node, opened func()) *dom.Node {
	return u.menuOf(name, dom.Button("btn quiet", label...), content, opened)
}

// menuOf is like [ui.menu], for a button that has no handler yet.
func (u *ui) menuOf(name string, button *dom.Node, content func() []*dom.Node, opened func()) *dom.Node {
	var entries []*dom.Node
	if u.openMenu == name {
		entries = content()
	}
	button.ID("menu-"+name).TestID(name).Attr("popovertarget", "panel-"+name).Is("aria-expanded", u.openMenu == name)
	panel := dom.El("div", "panel "+name, entries...).ID("panel-"+name).Attr("popover", "auto").
		On("beforetoggle", func(_ app.Context, e app.Event) {
			if e.Get("newState").String() == "open" {
				u.openMenu = name
				place(e.Get("target"), dom.ByID("menu-"+name))
				if opened != nil {
					opened()
				}
			} else if u.openMenu == name {
				u.openMenu = ""
			}
			u.updated()
		})
	return focusClicked(dom.El("div", "menu", button, panel))
}

// place tells the style sheet where a panel's button is, since not every browser
// has anchor positioning. The panel opens toward the larger part of the window.
func place(panel, button app.Value) {
	box, w := button.Call("getBoundingClientRect"), app.Window()
	set := func(name string, pixels float64) { dom.SetPixels(panel, name, pixels) }
	above, below := box.Get("top").Float(), w.Get("innerHeight").Float()-box.Get("bottom").Float()
	panel.Get("dataset").Set("side", pick(above > below, "above", "below"))
	set("--button-edge", pick(above > below, above, box.Get("bottom").Float())+w.Get("scrollY").Float())
	set("--button-right", box.Get("right").Float())
	set("--room", max(above, below))
}

// closeMenu closes the open menu, if there is one.
func (u *ui) closeMenu() {
	if panel := dom.Find(":popover-open"); panel.Truthy() {
		panel.Call("hidePopover")
	}
	u.openMenu = "" // its event is lost if the menu leaves the page first
}

// dropdown returns the label of a menu's button.
func dropdown(label string) []*dom.Node {
	return []*dom.Node{dom.Words("span", "", label), icon(glyphDown)}
}

// itemFunc returns an entry that closes its menu and calls f.
func (u *ui) itemFunc(label, detail string, f func()) *dom.Node {
	entry := dom.Button("item", dom.Words("span", "", label), dom.When(detail != "", dom.Words("small", "", detail)))
	return entry.OnClick(func() {
		u.closeMenu()
		f()
	})
}

// item returns an entry that closes its menu and applies an action.
func (u *ui) item(label, detail string, a model.Action) *dom.Node {
	return u.itemFunc(label, detail, func() { u.do(a) })
}

// moveInMenu moves the focus through the open menu, if key is a vertical arrow.
func (u *ui) moveInMenu(key string) bool {
	items := dom.Document().Call("querySelectorAll", ".menu:has(:popover-open) :is(a, button, input)")
	n := items.Length()
	if n == 0 || key != "ArrowDown" && key != "ArrowUp" {
		return false
	}
	for i := range n {
		if dom.Matches(items.Index(i), ":focus") {
			items.Index((i + pick(key == "ArrowDown", 1, n-1)) % n).Call("focus")
			break
		}
	}
	return true
}

// popupOpen reports whether a menu or a dialog is open.
func (u *ui) popupOpen() bool { return u.openMenu != "" || u.dialog != noDialog }

// menuGroup returns some entries of a menu under a heading.
func menuGroup(title string, entries ...*dom.Node) *dom.Node {
	heading := dom.Words("p", "", title).Decorative()
	return dom.El("div", "group", append([]*dom.Node{heading}, entries...)...).Group(title)
}
