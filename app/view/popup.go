package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

func menuID(p model.Popup) string { return "menu-" + strconv.Itoa(int(p)) }

// menu returns a button that discloses a panel, whose content is built only
// while it is open.
func (r *root) menu(p model.Popup, testID string, label []*node, content func() []*node) *node {
	open := r.m.Popup == p
	panel := nothing()
	if open {
		panel = el("div", "panel "+testID, content()...)
	}
	return el("div", pick(open, "menu open", "menu"),
		r.button("btn", model.Toggle(p), label...).
			id(menuID(p)).testID(testID).is("aria-expanded", open),
		panel,
	)
}

// dropdown returns the label of a menu's button.
func dropdown(label string) []*node { return []*node{words("span", "", label), icon(glyphDown)} }

// item returns an entry of a menu.
func (r *root) item(label, detail string, a model.Action) *node {
	return r.button("item", a, words("span", "", label), when(detail != "", words("small", "", detail)))
}

// dialog returns the one dialog element; settle opens and closes it.
func (r *root) dialog() *node {
	title, body := "", nothing()
	if r.m.Popup == model.ShortcutsDialog {
		title, body = "Keyboard shortcuts", r.shortcuts()
	}
	if r.m.Popup == model.SavedDialog {
		title, body = "Saved arrays", r.shelf()
	}
	closeIt := model.Toggle(model.NoPopup)
	return el("dialog", "dialog",
		when(title != "", el("div", "card-head", words("h2", "", title).id("dialog-title"), r.iconButton(glyphCross, "Close", closeIt))),
		body,
	).id("dialog").attr("aria-labelledby", pick(title != "", "dialog-title", "")).
		on("cancel", func(app.Context, app.Event) { r.do(closeIt) }).
		on("click", func(_ app.Context, e app.Event) {
			if e.Get("target").Call("matches", "dialog").Bool() { // its backdrop
				r.do(closeIt)
			}
		})
}

func (r *root) shortcuts() *node {
	list := func(title string, shortcuts []model.Shortcut) *node {
		return el("section", "", words("h3", "", title), el("dl", "keys", each(shortcuts, func(_ int, s model.Shortcut) *node {
			return el("div", "", el("dt", "", words("kbd", "", s.Keys)), words("dd", "", s.Does))
		})...))
	}
	anywhere, onStage := model.Shortcuts()
	const plain = "Use the shortcuts that are a single character"
	return el("div", "card-body",
		el("div", "columns", list("Anywhere", anywhere), list("On the cells (Tab to them)", onStage)),
		el("label", "row", input("checkbox", plain).is("checked", r.m.PlainKeys).
			on("change", func(_ app.Context, e app.Event) { r.do(model.SetPlainKeys(e.Get("target").Get("checked").Bool())) }),
			textNode(plain)),
	)
}
