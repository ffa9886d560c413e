package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// An opener makes the action that brings a file's content to the model.
type opener func(name string, data []byte) model.Action

func openArray(name string, data []byte) model.Action { return model.OpenFile{Name: name, Data: data} }

// fileButton returns a button that asks for a file.
func (r *root) fileButton(testID string, label []*node, open opener) *node {
	picker := input("file", "").testID(testID).on("change", func(_ app.Context, e app.Event) {
		if files := e.Get("target").Get("files"); files.Length() > 0 {
			r.readFile(files.Index(0), open)
		}
		e.Get("target").Set("value", "") // so that the same file can be opened again
	}, testID)
	return el("label", "btn", append(label, picker)...)
}

// readFile reads a file, unless its size alone rules it out.
func (r *root) readFile(file app.Value, open opener) {
	unread := model.Unread{Name: file.Get("name").String(), Size: file.Get("size").Int()}
	if unread.Size > parse.MaxBytes {
		r.do(unread)
		return
	}
	await(file.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if ok {
			r.dispatch(open(unread.Name, bytesOf(app.Window().Get("Uint8Array").New(buffer))))
		} else {
			r.dispatch(unread)
		}
	})
}

// bytesOf copies a typed array of bytes into Go.
func bytesOf(typed app.Value) []byte {
	data := make([]byte, typed.Length())
	app.CopyBytesToGo(data, typed)
	return data
}

// longString copies a string of the given length into Go. For ASCII, encoding
// into a ready buffer takes less than half the time of Value.String.
func longString(s app.Value, length int) string {
	buffer := app.Window().Get("Uint8Array").New(length)
	if app.Window().Get("TextEncoder").New().Call("encodeInto", s, buffer).Get("read").Int() < length {
		return s.String()
	}
	return string(bytesOf(buffer))
}

// listenForArrays takes files and text that are dropped or pasted on the page.
func (r *root) listenForArrays() {
	highlight := func(on bool) { documentElement().Get("classList").Call("toggle", "dropping", on) }
	w := app.Window()
	r.listen(w, "dragover", func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		if !r.m.Embedded && e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
			e.PreventDefault()
			highlight(true)
		}
	})
	r.listen(w, "dragleave", func(app.Context, app.Event) { highlight(false) })
	r.listen(w, "drop", func(_ app.Context, e app.Event) {
		highlight(false)
		if files := e.Get("dataTransfer").Get("files"); files.Length() > 0 && !r.m.Embedded {
			e.PreventDefault()
			r.readFile(files.Index(0), openArray)
		}
	})
	r.listen(w, "paste", r.onPaste)
}

// onPaste takes text that is too long for the field, or is pasted beside it.
func (r *root) onPaste(_ app.Context, e app.Event) {
	inText := focusOf(e.Get("target")) == model.OnText
	if r.m.Embedded || r.m.View == model.Check || r.m.Popup != model.NoPopup || inText && !e.Get("target").Call("matches", "#array").Bool() {
		return
	}
	pasted := e.Get("clipboardData").Call("getData", "text/plain")
	switch size := app.Window().Get("Object").Invoke(pasted).Length(); {
	case size > parse.MaxBytes:
		e.PreventDefault()
		r.do(model.Unread{Size: size})
	case size > model.FieldBytes || size > 0 && !inText:
		e.PreventDefault()
		r.do(model.Paste{Text: longString(pasted, size)})
	}
}
