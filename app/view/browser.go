package view

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// loader returns what web/loader shares with the app.
func loader() app.Value { return app.Window().Get("jumpgame") }

// loaderSays reads one of the loader's booleans; all are false in a prerender.
func loaderSays(name string) bool { return app.IsClient && loader().Get(name).Truthy() }

const reducedMotion = "(prefers-reduced-motion: reduce)"

func environment(host *codeHost) model.Environment {
	page, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	env := model.Environment{Address: page, Random: rand.Uint64, Now: time.Now, ReducedMotion: dom.Media(reducedMotion)}
	env.Runners = map[*lang.Language]runner.Runner{}
	for _, l := range lang.Where((*lang.Language).Runs) {
		env.Runners[l] = &workerRunner{host: host, language: l}
	}
	if !loaderSays("storageBlocked") {
		env.Storage, env.TabStorage = webStorage{app.Window().Get("localStorage")}, tabStorage()
	}
	return env
}

// tabStorage returns the storage of this tab alone, or nil if the browser blocks it.
func tabStorage() (s store.Storage) {
	if js := app.Window().Get("Reflect"); !loaderSays("storageBlocked") {
		// A plain Get cannot catch the error.
		dom.Try(func() { s = webStorage{js.Call("get", app.Window().Get("self"), "sessionStorage")} })
	}
	return s
}

// promptsForStorage reports whether the browser asks its user before it promises to keep the storage.
// Only Firefox does, and the Permissions API cannot tell: Chromium answers "prompt" too, and shows none.
func promptsForStorage() bool {
	return strings.Contains(app.Window().Get("navigator").Get("userAgent").String(), "Firefox/")
}

// webStorage is a [store.Storage].
type webStorage struct{ js app.Value }

func (s webStorage) Get(key string) (string, bool) {
	v := s.js.Call("getItem", key)
	if v.IsNull() {
		return "", false
	}
	return dom.LongString(v, app.Window().Get("Object").Invoke(v).Length()), true
}

func (s webStorage) Set(key, value string) bool {
	return dom.Try(func() { s.js.Call("setItem", key, value) })
}

func (s webStorage) Remove(key string) { s.js.Call("removeItem", key) }

func (s webStorage) Keys() []string {
	keys := make([]string, s.js.Length())
	for i := range keys {
		keys[i] = s.js.Call("key", i).String()
	}
	return keys
}
