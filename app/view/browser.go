package view

import (
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// loader returns what boot.js shares with the app.
func loader() app.Value { return app.Window().Get("jumpgame") }

// loaderSays reads one of the loader's booleans; all are false in a prerender.
func loaderSays(name string) bool { return app.IsClient && loader().Get(name).Truthy() }

const reducedMotion = "(prefers-reduced-motion: reduce)"

// writeAddress brings the page's address up to date.
func (u *ui) writeAddress() {
	if hash := u.m.Hash(); hash != u.hash {
		u.hash = hash
		dom.Try(func() { app.Window().Get("history").Call("replaceState", nil, "", "#"+hash) })
	}
}

func environment(u *ui) model.Environment {
	page, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	env := model.Environment{Page: page, Random: rand.Uint64, ReducedMotion: dom.Media(reducedMotion)}
	env.Runners = map[trace.Language]check.Runner{trace.JavaScript: &workerRunner{ui: u}}
	if !loaderSays("storageBlocked") {
		env.Storage = localStorage{app.Window().Get("localStorage")}
	}
	return env
}

// localStorage is a [store.Storage].
type localStorage struct{ js app.Value }

func (s localStorage) Get(key string) (string, bool) {
	v := s.js.Call("getItem", key)
	if v.IsNull() {
		return "", false
	}
	return v.String(), true
}

func (s localStorage) Set(key, value string) bool {
	return dom.Try(func() { s.js.Call("setItem", key, value) })
}

func (s localStorage) Remove(key string) { s.js.Call("removeItem", key) }

func (s localStorage) Keys() []string {
	keys := make([]string, s.js.Length())
	for i := range keys {
		keys[i] = s.js.Call("key", i).String()
	}
	return keys
}
