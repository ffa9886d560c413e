package dom

import (
	"unsafe"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Copy puts text on the clipboard, and reports whether that worked.
func Copy(s string, done func(ok bool)) {
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		Await(clipboard.Call("writeText", s), func(_ app.Value, ok bool) { done(ok || copyBySelection(s)) })
	} else {
		done(copyBySelection(s))
	}
}

// copyBySelection copies with execCommand, which also works over plain HTTP.
func copyBySelection(s string) bool {
	fill := Callback(func(e app.Value) {
		e.Get("clipboardData").Call("setData", "text/plain", s)
		e.Call("preventDefault")
	})
	defer fill.Release()
	Document().Call("addEventListener", "copy", fill)
	defer Document().Call("removeEventListener", "copy", fill)
	return Document().Call("execCommand", "copy").Bool()
}

// Blob returns data as a JavaScript Blob of a MIME type.
func Blob(data []byte, mime string) app.Value {
	bytes := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(bytes, data)
	return app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", bytes), map[string]any{"type": mime})
}

// Download offers a file to save.
func Download(name string, file app.Value) {
	const keep = 60_000 // milliseconds, for a browser that asks where to save
	urls := app.Window().Get("URL")
	url, link := urls.Call("createObjectURL", file), Document().Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	app.Window().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keep)
}

// Bytes copies a typed array of bytes into Go.
func Bytes(typed app.Value) []byte {
	data := make([]byte, typed.Length())
	app.CopyBytesToGo(data, typed)
	return data
}

// LongString copies a string of the given length into Go. For ASCII, encoding
// into a ready buffer takes less than half the time of Value.String.
func LongString(s app.Value, length int) string {
	buffer := app.Window().Get("Uint8Array").New(length)
	if app.Window().Get("TextEncoder").New().Call("encodeInto", s, buffer).Get("read").Int() < length {
		return s.String()
	}
	data := Bytes(buffer)
	return unsafe.String(unsafe.SliceData(data), len(data)) // nothing else refers to data, so it needs no copy
}
