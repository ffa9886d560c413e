package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// An opener makes the action that brings a file's content to the model.
type opener func(message.File) model.Action

func openFile(f message.File) model.Action { return model.OpenFile(f) }

// fileInput returns an input that asks for a file.
func (u *shell) fileInput(id string, open opener) *dom.Node {
	return dom.Input("file", "").ID(id).TestID(id).On("change", func(_ app.Context, e app.Event) {
		if files := e.Get("target").Get("files"); files.Length() > 0 {
			u.readFile(files.Index(0), open)
		}
		e.Get("target").Set("value", "") // so that the same file can be opened again
	})
}

// readFile reads a file, unless its size alone rules it out.
func (u *shell) readFile(file app.Value, open opener) {
	name := file.Get("name").String()
	if file.Get("size").Int() > parse.MaxBytes {
		u.do(open(message.File{Name: name, Problem: editor.TooLarge()}))
		return
	}
	dom.Await(file.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if ok {
			data := dom.Bytes(app.Window().Get("Uint8Array").New(buffer))
			u.ctx.Dispatch(func(app.Context) {
				u.read(open(message.File{Name: name, Data: data}), len(data), len(data) > editor.LongText)
			})
		} else {
			const problem = "The browser could not read it. Is it a folder, or was it moved?"
			u.dispatch(open(message.File{Name: name, Problem: problem}))
		}
	})
}

// read applies an action that reads so many bytes. If that is slow it says so first,
// since the page will not answer meanwhile.
func (u *shell) read(a model.Action, size int, slow bool) {
	if !slow {
		u.do(a)
		return
	}
	reading := "Reading " + text.Megabytes(size) + ". This can take a few seconds."
	u.do(model.Send(message.Notice{Text: reading, Busy: true}))
	notice := u.m.Notice.Serial
	u.ctx.Defer(func(app.Context) {
		dom.AfterPaint(u.ctx, func() {
			u.do(a)
			u.do(model.Dismiss(notice))
		})
	})
}

// listenForArrays takes files and text that are dropped or pasted on the page.
func (u *shell) listenForArrays() {
	highlight := func(on bool) { dom.Root().Get("classList").Call("toggle", "dropping", on) }
	w := app.Window()
	dom.Listen(u.ctx, w, "dragover", func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		if !u.m.Embedded && e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
			e.PreventDefault()
			highlight(true)
		}
	})
	dom.Listen(u.ctx, w, "dragleave", func(app.Context, app.Event) { highlight(false) })
	dom.Listen(u.ctx, w, "drop", func(_ app.Context, e app.Event) {
		highlight(false)
		if files := e.Get("dataTransfer").Get("files"); files.Length() > 0 && !u.m.Embedded {
			e.PreventDefault()
			u.readFile(files.Index(0), openFile)
		}
	})
	dom.Listen(u.ctx, w, "paste", u.onPaste)
}

// onPaste takes text that is too long for the field, or is pasted beside it.
func (u *shell) onPaste(_ app.Context, e app.Event) {
	target := e.Get("target")
	inText, inField := dom.Matches(target, "input, textarea, select"), dom.Matches(target, "#array")
	// In Your code, a paste beside the fields and the cells was meant for the editor.
	forCode := u.m.Screen == u.m.Check && !inField && !dom.Matches(target, "#stage")
	if u.m.Embedded || forCode || u.popupOpen() || inText && !inField {
		return
	}
	pasted := e.Get("clipboardData").Call("getData", "text/plain")
	switch size := app.Window().Get("Object").Invoke(pasted).Length(); {
	case size > parse.MaxBytes:
		e.PreventDefault()
		u.edit(editor.TextTooLarge{})
	case size > editor.FieldBytes || size > 0 && !inText:
		e.PreventDefault()
		paste := editor.Paste{Text: dom.LongString(pasted, size)}
		u.read(model.ToEditor(paste), size, paste.Slow())
	case inText && target.Get("selectionStart").Equal(target.Get("selectionEnd")):
		value := app.Window().Get("Object").Invoke(target.Get("value"))
		before := value.Call("slice", 0, target.Get("selectionStart")).String()
		if u.m.Editor.ReplacesField(before, pasted.String()) {
			target.Call("select")
		}
	}
}
