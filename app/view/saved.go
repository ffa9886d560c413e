package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A savedDialog lists the saved arrays.
type savedDialog struct {
	*shell
	renaming   string // the key of the array whose name was being edited at the latest render
	newName    string // the name that has been typed so far
	persistent bool   // the browser has promised to keep the storage
}

func (d *savedDialog) show() {
	d.open()
	d.do(model.ToSaved(saved.CancelRenaming{}))
}

func (d *savedDialog) open() {
	d.dialog = savedArraysDialog
	d.askStorage("persisted")
}

// askStorage calls "persist" or "persisted" of the browser's storage manager.
func (d *savedDialog) askStorage(method string) {
	if manager := app.Window().Get("navigator").Get("storage"); manager.Truthy() && manager.Get(method).Truthy() {
		dom.Await(manager.Call(method), func(granted app.Value, ok bool) {
			d.ctx.Dispatch(func(app.Context) { d.persistent = d.persistent || ok && granted.Truthy() })
		})
	}
}

func (d *savedDialog) render() *dom.Node {
	s := d.m.Saved
	list := dom.El("ul", "saved-list", dom.Each(s.Arrays, d.savedRow)...)
	if len(s.Arrays) == 0 {
		list = dom.Words("p", "hint", "Nothing is saved yet. What you save stays in this browser, on this device.")
	}
	undelete := dom.Nothing()
	if n := len(s.Deleted); n > 0 {
		undelete = d.textButton("Bring back “"+s.Deleted[n-1].Name+"”", model.ToSaved(saved.Undelete{})).
			ID("undelete").TestID("undelete")
	}
	importFile := func(f message.File) model.Action { return model.ToSaved(saved.Import(f)) }
	return dom.El("div", "card-body",
		dom.El("p", "", dom.Text("Save "), dom.Words("span", "mono", d.m.Array.Spec().Summary()), dom.Text(" as:")),
		d.nameForm("save-name", "Name", "Save", func(name string) model.Action {
			return model.ToSaved(saved.SaveAs{Name: name, Spec: d.m.Array.Spec()})
		}),
		dom.El("div", "row saved-status",
			dom.Words("p", "", s.Message).Role("status").TestID("shelf-message"),
			undelete),
		list.TestID("shelf"),
		dom.When(s.Unreadable > 0, dom.Words("p", "problem",
			"Not shown, and left untouched: "+text.Count(s.Unreadable, "saved array")+
				", damaged or from a newer version.")),
		dom.El("div", "row wraps",
			d.textButton("Export all", model.ToSaved(saved.Export{})).TestID("export-shelf"),
			dom.El("label", "btn", dom.Text("Import"), d.fileInput("import-shelf", importFile)),
			dom.When(!d.persistent && len(s.Arrays) > 0,
				dom.Words("p", "hint", "This browser may delete saved arrays: Safari does after "+
					"seven days without a visit. Export them to keep a copy.").TestID("not-persistent"))),
	)
}

// nameForm returns a field for a name, with its button.
func (d *savedDialog) nameForm(id, label, submit string, action func(string) model.Action) *dom.Node {
	return dom.El("form", "row",
		dom.Input("text", label).ID(id).TestID(id).Attr("class", "field").
			Attr("placeholder", label).Number("maxlength", saved.MaxName),
		dom.Words("button", "btn primary", submit),
	).On("submit", func(_ app.Context, e app.Event) {
		e.PreventDefault()
		d.do(action(dom.TakeValue(id)))
	})
}

func (d *savedDialog) savedRow(_ int, a saved.Array) *dom.Node {
	if a.Key == d.m.Saved.Renaming {
		return dom.El("li", "", d.nameForm("new-name", "New name", "Rename",
			func(name string) model.Action { return model.ToSaved(saved.Rename(name)) })).
			On("input", func(_ app.Context, e app.Event) { d.newName = dom.ValueOf(e) })
	}
	return dom.El("li", "row", dom.Nothing(),
		d.item(a.Name, a.Summary(), model.ToSaved(saved.Open(a.Key))).TestID("open-saved"),
		d.iconButton(glyphPencil, "Rename "+a.Name, model.ToSaved(saved.StartRenaming(a.Key))).TestID("rename"),
		d.iconButton(glyphTrash, "Delete "+a.Name, model.ToSaved(saved.Delete(a.Key))).TestID("delete"),
	)
}

// afterRender fills and focuses the field for a new name when it appears, which
// it does again if another tab's save moves its row.
func (d *savedDialog) afterRender() {
	s, field := d.m.Saved, dom.ByID("new-name")
	started := s.Renaming != d.renaming
	d.renaming = s.Renaming
	if !field.Truthy() || !started && field.Get("filled").Truthy() {
		return
	}
	for _, a := range s.Arrays {
		if a.Key == s.Renaming && started {
			d.newName = a.Name
		}
	}
	field.Set("filled", true)
	field.Set("value", d.newName)
	dom.Focus(field)
	if started {
		field.Call("select")
	}
}
