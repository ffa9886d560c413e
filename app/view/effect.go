package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

func (r *root) perform(e model.Effect) {
	switch e := e.(type) {
	case model.SetField:
		if field := byID("array"); field.Truthy() {
			field.Set("value", e.Text)
		}
		r.offerRescue()
	case model.Show:
		r.ctx.Defer(func(app.Context) { r.show(e) })
	case model.Worker:
		r.command(e)
	case model.Paint:
		r.paint(e)
	case model.Present:
		fullScreen(bool(e))
	case model.Print:
		r.ctx.Defer(func(app.Context) {
			app.Window().Call("setTimeout", app.Window().Get("print").Call("bind", app.Window().JSValue()))
		})
	case model.Copy:
		r.copyText(e)
	case model.Download:
		download(e.Name, blob(e.Data, e.MIME))
	}
}

// show scrolls to a part of the page, without leaving the focus out of sight.
func (r *root) show(part model.Show) {
	if part == model.ShowTop {
		app.Window().Call("scrollTo", 0, 0)
		if find(".break :focus").Truthy() {
			r.moveFocus("play")
		}
	} else if result := byID("result"); result.Truthy() {
		reveal(result)
		if button := find("button:focus-visible"); button.Truthy() {
			reveal(button)
		}
	}
}

func (r *root) copyText(c model.Copy) {
	done := func(ok bool) { r.dispatch(model.Copied{What: c.What, OK: ok || copyBySelection(c.Text)}) }
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		await(clipboard.Call("writeText", c.Text), func(_ app.Value, ok bool) { done(ok) })
	} else {
		done(false)
	}
}

// copyBySelection copies the old way, which also works over plain HTTP.
func copyBySelection(s string) bool {
	fill := callback(func(e app.Value) {
		e.Get("clipboardData").Call("setData", "text/plain", s)
		e.Call("preventDefault")
	})
	defer fill.Release()
	document().Call("addEventListener", "copy", fill)
	defer document().Call("removeEventListener", "copy", fill)
	return document().Call("execCommand", "copy").Bool()
}

func blob(data []byte, mime string) app.Value {
	bytes := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(bytes, data)
	return app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", bytes), map[string]any{"type": mime})
}

func download(name string, file app.Value) {
	const keep = 60_000 // milliseconds, for a browser that asks where to save
	urls := app.Window().Get("URL")
	url, link := urls.Call("createObjectURL", file), document().Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	app.Window().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keep)
}

// offerRescue leaves the user's array where the loader finds it after a crash:
// as text to show, and as a link to start from. One that is too long for
// either comes back from storage instead.
func (r *root) offerRescue() {
	loader().Set("rescue", pick(r.m.Field.Summary || r.m.Tour != nil, "", r.m.Field.Text))
	loader().Set("link", r.m.Hash())
}
