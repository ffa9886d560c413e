package view

import (
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

func document() app.Value        { return app.Window().Get("document") }
func documentElement() app.Value { return document().Get("documentElement") }
func byID(id string) app.Value   { return document().Call("getElementById", id) }

// find returns the first match of a CSS selector, or null.
func find(selector string) app.Value { return document().Call("querySelector", selector) }

// loader returns what boot.js shares with the app.
func loader() app.Value { return app.Window().Get("jumpgame") }

// loaderSays reads one of the loader's booleans; all are false in a prerender.
func loaderSays(name string) bool { return app.IsClient && loader().Get(name).Truthy() }

func media(query string) app.Value { return app.Window().Call("matchMedia", query) }

const reducedMotion = "(prefers-reduced-motion: reduce)"

// now returns the seconds since the page opened.
func now() float64 { return app.Window().Get("performance").Call("now").Float() / 1000 }

// callback wraps f for the browser to call any number of times. It is passed
// its first argument, if any.
func callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// await calls done once a promise has settled, with its value or its error.
func await(promise app.Value, done func(v app.Value, ok bool)) {
	var resolved, rejected app.Func
	settle := func(ok bool) app.Func {
		return callback(func(v app.Value) {
			resolved.Release()
			rejected.Release()
			done(v, ok)
		})
	}
	resolved, rejected = settle(true), settle(false)
	promise.Call("then", resolved, rejected)
}

// attempt calls f, and reports false if a browser API in it threw.
func attempt(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return true
}

// listen adds a handler that lasts as long as the page. Like go-app's own, it
// runs on the UI goroutine, and the page is drawn again after it.
func (r *root) listen(target app.Value, event string, handle app.EventHandler) {
	target.Call("addEventListener", event, callback(func(e app.Value) {
		r.ctx.Dispatch(func(ctx app.Context) { handle(ctx, app.Event{Value: e}) })
	}))
}

func environment() model.Environment {
	page, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	env := model.Environment{Page: page, Random: rand.Uint64, Still: media(reducedMotion).Get("matches").Bool()}
	if !loaderSays("storageBlocked") {
		env.Storage = localStorage{app.Window().Get("localStorage")}
	}
	return env
}

// localStorage is a [model.Storage].
type localStorage struct{ js app.Value }

func (s localStorage) Get(key string) (string, bool) {
	v := s.js.Call("getItem", key)
	if v.IsNull() {
		return "", false
	}
	return v.String(), true
}

func (s localStorage) Set(key, value string) bool {
	return attempt(func() { s.js.Call("setItem", key, value) })
}

func (s localStorage) Remove(key string) { s.js.Call("removeItem", key) }

func (s localStorage) Keys() []string {
	keys := make([]string, s.js.Length())
	for i := range keys {
		keys[i] = s.js.Call("key", i).String()
	}
	return keys
}
