package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A dialog is one of the things that the page's dialog element can show.
type dialog uint8

const (
	noDialog dialog = iota
	shortcutsDialog
	savedArraysDialog
)

// syncDialog opens or closes the dialog element.
func (u *ui) syncDialog() {
	if element, open := dom.ByID("dialog"), u.dialog != noDialog; element.Get("open").Bool() != open {
		element.Call(pick(open, "showModal", "close"))
		if name := dom.ByID("save-name"); name.Truthy() && dom.Media("(pointer: fine)") {
			dom.Focus(name)
		}
	}
}

// dialogElement returns the one dialog element.
func (r *root) dialogElement() *dom.Node {
	closeIt := model.Send(message.ClosePopups{})
	head := func(title string) *dom.Node {
		return dom.El("div", "card-head", dom.Words("h2", "", title).ID("dialog-title"),
			r.iconButton(glyphCross, "Close", closeIt))
	}
	var content []*dom.Node
	switch r.dialog {
	case shortcutsDialog:
		content = []*dom.Node{head("Keyboard shortcuts"), r.shortcuts()}
	case savedArraysDialog:
		content = []*dom.Node{head("Saved arrays"), r.saved.render()}
	}
	return focusClicked(dom.El("dialog", "dialog", content...)).ID("dialog").
		Attr("aria-labelledby", pick(content != nil, "dialog-title", "")).
		On("cancel", func(app.Context, app.Event) { r.do(closeIt) }).
		On("click", func(_ app.Context, e app.Event) {
			if dom.Matches(e.Get("target"), "dialog") { // its backdrop
				r.do(closeIt)
			}
		})
}

func (r *root) shortcuts() *dom.Node {
	list := func(title string, shortcuts []model.Shortcut) *dom.Node {
		rows := dom.Each(shortcuts, func(_ int, s model.Shortcut) *dom.Node {
			return dom.El("div", "", dom.El("dt", "", dom.Words("kbd", "", s.Keys)), dom.Words("dd", "", s.Does))
		})
		return dom.El("section", "", dom.Words("h3", "", title), dom.El("dl", "keys", rows...))
	}
	anywhere, onStage := model.Shortcuts()
	const plain = "Use the shortcuts that are a single character"
	return dom.El("div", "card-body",
		dom.El("div", "columns", list("Anywhere", anywhere), list("On the cells (Tab to them)", onStage)),
		dom.El("label", "row", dom.Input("checkbox", plain).Is("checked", r.m.CharacterKeys).
			On("change", func(app.Context, app.Event) { r.do(model.SetCharacterKeys(!r.m.CharacterKeys)) }),
			dom.Text(plain)),
	)
}
