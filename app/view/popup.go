package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

func menuID(p model.Popup) string { return "menu-" + strconv.Itoa(int(p)) }

// menu returns a button that discloses a panel, whose content is built only
// while it is open.
func (r *root) menu(p model.Popup, testID string, label []app.UI, content func() []app.UI) app.UI {
	open := r.m.Popup == p
	panel := nothing()
	if open {
		panel = el("div", "panel "+testID, content()...)
	}
	return el("div", pick(open, "menu open", "menu"),
		r.button("btn", model.Toggle(p), label...).
			Attr("id", menuID(p)).Attr("data-testid", testID).Attr("aria-expanded", flag(open)),
		panel,
	)
}

// dropdown returns the label of a menu's button.
func dropdown(label string) []app.UI { return []app.UI{words("span", "", label), icon(glyphDown)} }

// item returns an entry of a menu.
func (r *root) item(label, detail string, a model.Action) app.HTMLElem {
	return r.button("item", a, words("span", "", label), when(detail != "", words("small", "", detail)))
}

// dialog returns the one dialog element; settle opens and closes it.
func (r *root) dialog() app.UI {
	title, body := "", nothing()
	if r.m.Popup == model.ShortcutsDialog {
		title, body = "Keyboard shortcuts", r.shortcuts()
	}
	if r.m.Popup == model.SavedDialog {
		title, body = "Saved arrays", r.shelf()
	}
	closeIt := model.Toggle(model.NoPopup)
	return el("dialog", "dialog",
		when(title != "", el("div", "card-head", words("h2", "", title).Attr("id", "dialog-title"), r.iconButton(glyphCross, "Close", closeIt))),
		body,
	).Attr("id", "dialog").Attr("aria-labelledby", pick(title != "", "dialog-title", "")).
		On("cancel", func(app.Context, app.Event) { r.do(closeIt) }).
		On("click", func(_ app.Context, e app.Event) {
			if e.Get("target").Call("matches", "dialog").Bool() { // its backdrop
				r.do(closeIt)
			}
		})
}

func (r *root) shortcuts() app.UI {
	list := func(title string, shortcuts []model.Shortcut) app.UI {
		return el("section", "", words("h3", "", title), el("dl", "keys", each(shortcuts, func(_ int, s model.Shortcut) app.UI {
			return el("div", "", el("dt", "", words("kbd", "", s.Keys)), words("dd", "", s.Does))
		})...))
	}
	anywhere, onStage := model.Shortcuts()
	const plain = "Use the shortcuts that are a single character"
	return el("div", "card-body",
		el("div", "columns", list("Anywhere", anywhere), list("On the cells (Tab to them)", onStage)),
		el("label", "row", input("checkbox", plain).Attr("checked", flag(r.m.PlainKeys)).
			On("change", func(_ app.Context, e app.Event) { r.do(model.SetPlainKeys(e.Get("target").Get("checked").Bool())) }),
			text(plain)),
	)
}
