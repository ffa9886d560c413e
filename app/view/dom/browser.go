package dom

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// Root returns the html element.
func Root() app.Value { return Document().Get("documentElement") }

// ByID returns the element with this ID, or null.
func ByID(id string) app.Value { return Document().Call("getElementById", id) }

// Find returns the first match of a CSS selector, or null.
func Find(selector string) app.Value { return Document().Call("querySelector", selector) }

// Matches reports whether an event's target is an element that matches a CSS selector.
func Matches(target app.Value, selector string) bool {
	return target.Get("matches").Truthy() && target.Call("matches", selector).Bool()
}

// Media reports whether a media query matches.
func Media(query string) bool { return app.Window().Call("matchMedia", query).Get("matches").Bool() }

// Callback wraps f for the browser to call any number of times. It is passed
// its first argument, if any.
func Callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// Once is like [Callback] for a function that the browser calls exactly once.
func Once(f func(app.Value)) (callback app.Func) {
	callback = Callback(func(v app.Value) {
		callback.Release()
		f(v)
	})
	return callback
}

// Await calls done with a promise's value or its error.
func Await(promise app.Value, done func(v app.Value, ok bool)) {
	var resolved, rejected app.Func
	handler := func(ok bool) app.Func {
		return Callback(func(v app.Value) {
			resolved.Release()
			rejected.Release()
			done(v, ok)
		})
	}
	resolved, rejected = handler(true), handler(false)
	promise.Call("then", resolved, rejected)
}

// Try calls f, and reports false if a browser API in it threw.
func Try(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return true
}

// Listen adds a handler that lasts as long as the page. Like go-app's own, it
// runs on the UI goroutine, and the page is drawn again after it.
func Listen(ctx app.Context, target app.Value, event string, handle app.EventHandler) {
	target.Call("addEventListener", event, Callback(func(e app.Value) {
		ctx.Dispatch(func(ctx app.Context) { handle(ctx, app.Event{Value: e}) })
	}))
}

// capture adds a handler that sees an event before those of the elements inside target do.
func capture(target app.Value, event string, handle func(app.Value)) {
	target.Call("addEventListener", event, Callback(handle), true)
}

// swallow keeps a captured event from its target, and from having any effect.
func swallow(e app.Value) {
	e.Call("preventDefault")
	e.Call("stopPropagation")
}

// byKeyboard reports whether a key made a click event.
func byKeyboard(e app.Value) bool { return e.Get("detail").Int() == 0 }

// OnClickByKey calls f whenever a key presses a control, before that control's own handler.
func OnClickByKey(f func()) {
	capture(app.Window(), "click", func(e app.Value) {
		if byKeyboard(e) {
			f()
		}
	})
}

// SetPixels sets a CSS property of an element to a length.
func SetPixels(element app.Value, property string, pixels float64) {
	element.Get("style").Call("setProperty", property, strconv.Itoa(int(pixels))+"px")
}

// Focused returns the element that has the keyboard.
func Focused() app.Value { return Document().Get("activeElement") }

// Focus moves the keyboard to an element without scrolling the page.
func Focus(element app.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }

// FocusQuietly is like [Focus] for a user of a pointer, who needs no ring.
func FocusQuietly(element app.Value) {
	element.Call("focus", map[string]any{"preventScroll": true, "focusVisible": false})
}

// Reveal scrolls no more than it takes to show an element.
func Reveal(element app.Value) { element.Call("scrollIntoView", map[string]any{"block": "nearest"}) }

// CapturePointer reports whether e is a primary press, and if so sends the
// pointer's later events to the element, wherever they happen.
func CapturePointer(e app.Event, element app.Value) bool {
	if e.Get("button").Int() != 0 || !e.Get("isPrimary").Bool() {
		return false
	}
	Try(func() { element.Call("setPointerCapture", e.Get("pointerId")) })
	return true
}

// SetFullScreen enters or leaves full screen, where the browser has it.
func SetFullScreen(on bool) {
	ignore := func(app.Value, bool) {}
	switch {
	case on && Root().Get("requestFullscreen").Truthy():
		Await(Root().Call("requestFullscreen"), ignore)
	case !on && Document().Get("fullscreenElement").Truthy():
		Await(Document().Call("exitFullscreen"), ignore)
	}
}

// Overflows reports whether an element has anything to scroll.
func Overflows(e app.Value) bool {
	return e.Get("scrollWidth").Int() > e.Get("clientWidth").Int() ||
		e.Get("scrollHeight").Int() > e.Get("clientHeight").Int()
}
