package view

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A navigation keeps the address and the browser's history in step with the model.
//
// Each change of view or of its mode, and opening or closing Watch's code, adds an entry. The
// entries that follow from one link belong to one series, and moving among them changes only
// those three things, since an older entry's address may hold an array that has been edited since.
type navigation struct {
	*shell
	hash     string // the latest address that was written or followed
	previous string // the address that the latest write replaced
	entry    entry  // the history's current entry
}

// An entry is the state that the app keeps with an entry of the history.
type entry struct {
	series int // tells this series' entries from those of others; 0 for a new link
	view   link.View
	mode   model.Mode
	code   bool // the view is Watch, with its code
}

// state returns the entry in the form that the browser keeps.
func (e entry) state() map[string]any {
	return map[string]any{"visit": e.series, "view": int(e.view), "code": e.code,
		"stop": e.mode.Stop, "question": e.mode.Question, "presenting": e.mode.Presenting}
}

// reloadKey is where a page that is left keeps its state, which its address may lag behind. Before the
// state come the addresses that a reload of that page may open, each with a "#" after it.
const reloadKey = "jumpgame.reload"

// entryKey holds the state of the entry that the page was left on. A browser drops its own copy
// if the address changes while a reload is under way.
const entryKey = "jumpgame.entry"

func browserHistory() app.Value { return app.Window().Get("history") }

// startHash returns the hash to start from. After a reload it also gives the entry its state back.
func startHash() string {
	hash, tab := loader().Get("hash").String(), tabStorage()
	if tab == nil {
		return hash
	}
	left, wasLeft := tab.Get(reloadKey)
	if !wasLeft {
		return hash
	}
	tab.Remove(reloadKey)
	load := app.Window().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	reloaded := load.Truthy() && load.Get("type").String() == "reload"
	parts := strings.Split(left, "#")
	addresses, state := parts[:len(parts)-1], parts[len(parts)-1]
	if !reloaded || !slices.Contains(addresses, hash) {
		return hash
	}
	if kept, ok := tab.Get(entryKey); ok {
		dom.Try(func() { browserHistory().Call("replaceState", app.Window().Get("JSON").Call("parse", kept), "") })
	}
	return state
}

// start takes over the current entry, which may be that of an earlier load of this page.
func (n *navigation) start() {
	n.join()
	dom.Listen(n.ctx, app.Window(), "hashchange", n.onHashChange)
	dom.Listen(n.ctx, app.Window(), "popstate", func(app.Context, app.Event) {
		// The modes of a view share one address, so no hashchange tells them apart.
		if e := currentEntry(); e.series == n.entry.series && e.mode != n.entry.mode {
			n.returnTo(e)
		}
	})
}

// join makes the current entry's series the current one, or else begins a series.
func (n *navigation) join() {
	n.entry.series = currentEntry().series
	if n.entry.series == 0 {
		n.entry.series = 1 + rand.IntN(1<<30)
	}
	n.write("replaceState", app.Window().Get("location").Get("href").String())
}

// currentEntry returns the state of the history's current entry, which is zero if the app has not written it.
func currentEntry() entry {
	state := browserHistory().Get("state")
	if !state.Truthy() || !state.Get("visit").Truthy() {
		return entry{}
	}
	number := func(name string) int {
		if !state.Get(name).Truthy() {
			return 0
		}
		return state.Get(name).Int()
	}
	mode := model.Mode{Stop: number("stop"), Question: number("question"), Presenting: state.Get("presenting").Truthy()}
	return entry{number("visit"), link.View(number("view")), mode, state.Get("code").Truthy()}
}

// shown returns the entry for what the model shows.
func (n *navigation) shown() entry {
	return entry{n.entry.series, n.m.View, n.m.Mode(), n.m.View == link.Watch && n.m.Watch.ShowsCode}
}

// write sets the address and the state of an entry, with pushState or replaceState.
// Safari refuses if a page does that too often, and a later call then tries again.
func (n *navigation) write(method, address string) {
	e := n.shown()
	written := dom.Try(func() { browserHistory().Call(method, e.state(), "", address) })
	if written {
		n.previous = n.hash
		_, n.hash, _ = strings.Cut(address, "#")
		n.entry = e
	}
}

func (n *navigation) onHashChange(_ app.Context, event app.Event) {
	_, n.hash, _ = strings.Cut(event.Get("newURL").String(), "#")
	if e := currentEntry(); e.series == n.entry.series {
		n.returnTo(e)
	} else {
		n.arrive(model.Follow(n.hash))
	}
}

// returnTo shows an entry of this series.
func (n *navigation) returnTo(e entry) {
	if e.view != n.m.View {
		n.m.Update(model.SetView(e.view))
	}
	n.m.Update(model.SetMode(e.mode))
	if e.view == link.Watch {
		n.m.Update(model.ToWatch(watch.ShowCode(e.code)))
	}
	n.arrive(model.Send(message.ClosePopups{}))
}

// arrive applies an action, and takes over the entry that the user has moved to.
func (n *navigation) arrive(a model.Action) {
	n.m.Update(a)
	n.join()
	n.updated()
}

// pushIfChanged adds an entry if the view or the mode has changed.
func (n *navigation) pushIfChanged() {
	if n.shown() != n.entry {
		n.write("pushState", "#"+n.m.Hash())
	}
}

// writeAddress brings the address up to date, unless something is playing: a
// browser lists each address that a page has had.
func (n *navigation) writeAddress() {
	if n.m.Playing() {
		return
	}
	if currentEntry() != n.entry {
		return // the user has moved to another entry, and its event is still to come
	}
	if hash := n.m.Hash(); hash != n.hash {
		n.write("replaceState", "#"+hash)
	}
}

// leave notes the state for a reload. A reload opens the address that the page had when it was asked
// for, which is the previous one if the address was written while the reload was under way.
func (n *navigation) leave() {
	if tab := tabStorage(); tab != nil && !n.m.Embedded {
		tab.Set(reloadKey, n.previous+"#"+n.hash+"#"+n.m.Hash())
		tab.Set(entryKey, app.Window().Get("JSON").Call("stringify", n.entry.state()).String())
	}
}
