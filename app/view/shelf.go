package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
)

func (r *root) shelf() *node {
	s := &r.m.Shelf
	list := el("ul", "shelf", each(s.Arrays, r.savedRow)...)
	if len(s.Arrays) == 0 {
		list = words("p", "hint", "Nothing is saved yet. What you save stays in this browser, on this device.")
	}
	undelete := nothing()
	if n := len(s.Deleted); n > 0 {
		undelete = r.textButton("Bring back “"+s.Deleted[n-1].Name+"”", model.Undelete{}).id("undelete").testID("undelete")
	}
	importFile := func(name string, data []byte) model.Action { return model.ImportShelf{Name: name, Data: data} }
	return el("div", "card-body",
		el("p", "", textNode("Save "), words("span", "mono", r.m.Array.Summary()), textNode(" as:")),
		r.nameForm("save-name", "Name", "Save", func(name string) model.Action { return model.SaveAs(name) }),
		el("div", "row shelf-status",
			words("p", "", s.Message).role("status").testID("shelf-message"),
			undelete),
		list.testID("shelf"),
		when(s.Unreadable > 0, words("p", "problem",
			"Not shown, and left untouched: "+text.Count(s.Unreadable, "saved array")+", damaged or from a newer version.")),
		el("div", "row wraps",
			r.textButton("Export all", model.ExportShelf{}).testID("export-shelf"),
			r.fileButton("import-shelf", []*node{textNode("Import")}, importFile)),
	)
}

// nameForm returns a field for a name, with its button.
func (r *root) nameForm(id, label, submit string, action func(string) model.Action) *node {
	return el("form", "row",
		input("text", label).id(id).testID(id).attr("class", "field").
			attr("placeholder", label).number("maxlength", model.MaxName),
		words("button", "btn primary", submit),
	).on("submit", func(_ app.Context, e app.Event) {
		e.PreventDefault()
		r.do(action(takeValue(id)))
	}, id)
}

func (r *root) savedRow(_ int, a model.Saved) *node {
	if a.Key == r.m.Shelf.Renaming {
		return el("li", "", r.nameForm("new-name", "New name", "Rename", func(name string) model.Action { return model.Rename(name) }))
	}
	return el("li", "row", nothing(),
		r.item(a.Name, a.Summary(), model.OpenSaved(a.Key)).testID("open-saved"),
		r.iconButton(glyphPencil, "Rename "+a.Name, model.StartRenaming(a.Key)).testID("rename"),
		r.iconButton(glyphTrash, "Delete "+a.Name, model.DeleteSaved(a.Key)).testID("delete"),
	)
}

// settleRenaming fills and focuses the field for a new name when it appears.
func (r *root) settleRenaming() {
	s := &r.m.Shelf
	field := byID("new-name")
	for _, a := range s.Arrays {
		if a.Key == s.Renaming && a.Key != r.dom.renaming && field.Truthy() {
			field.Set("value", a.Name)
			focus(field)
			field.Call("select")
		}
	}
	r.dom.renaming = s.Renaming
}
