package view

import (
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A history keeps the address and the browser's history in step with the model.
//
// Each change of view adds an entry. The entries that follow from one link belong
// to one visit, and moving among them changes the view alone, since an older
// entry's address may hold an array that has been edited since.
type history struct {
	*ui
	hash  string     // the latest address that was written or followed
	visit int        // tells this visit's entries from those of other visits
	view  store.View // of the current entry
}

// reloadKey is where a page that is left keeps its state, which its address may lag behind.
const reloadKey = "jumpgame.reload"

func browserHistory() app.Value { return app.Window().Get("history") }

// startHash returns the hash to start from.
func startHash(tab store.Storage) string {
	hash := loader().Get("hash").String()
	if tab == nil {
		return hash
	}
	left, _ := tab.Get(reloadKey)
	tab.Remove(reloadKey)
	navigation := app.Window().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	if old, latest, ok := strings.Cut(left, "#"); ok && old == hash && navigation.Truthy() && navigation.Get("type").String() == "reload" {
		return latest
	}
	return hash
}

// start takes over the current entry, which may be that of an earlier load of this page.
func (h *history) start() {
	h.join()
	dom.Listen(h.ctx, app.Window(), "hashchange", h.onHashChange)
}

// join makes the current entry's visit the current one, or else begins a visit.
func (h *history) join() {
	if h.visit, _ = currentEntry(); h.visit == 0 {
		h.visit = 1 + rand.IntN(1<<30)
	}
	h.write("replaceState", app.Window().Get("location").Get("href").String())
}

// currentEntry returns the visit and the view of the current entry. A new link has visit 0.
func currentEntry() (visit int, view store.View) {
	if state := browserHistory().Get("state"); state.Truthy() && state.Get("visit").Truthy() {
		return state.Get("visit").Int(), store.View(state.Get("view").Int())
	}
	return 0, store.Watch
}

// write sets the address and the view of an entry, with pushState or replaceState.
// Safari refuses if a page does that too often, and a later call then tries again.
func (h *history) write(method, address string) {
	view := h.m.OwnView()
	if dom.Try(func() {
		browserHistory().Call(method, map[string]any{"visit": h.visit, "view": int(view)}, "", address)
	}) {
		_, h.hash, _ = strings.Cut(address, "#")
		h.view = view
	}
}

func (h *history) onHashChange(_ app.Context, e app.Event) {
	_, h.hash, _ = strings.Cut(e.Get("newURL").String(), "#")
	visit, view := currentEntry()
	var action model.Action = model.Follow(h.hash)
	if visit == h.visit {
		action = model.ReturnTo(view)
	}
	effects := h.m.Update(action)
	h.join()
	h.updated(effects)
}

// noteView adds an entry if the view has changed.
func (h *history) noteView() {
	if h.m.OwnView() != h.view {
		h.write("pushState", "#"+h.m.Hash())
	}
}

// writeAddress brings the address up to date, unless something is playing: a
// browser lists each address that a page has had.
func (h *history) writeAddress() {
	if p := h.m.Player(); p != nil && p.Playing {
		return
	}
	if visit, view := currentEntry(); visit != h.visit || view != h.view {
		return // the user has moved to another entry, and its event is still to come
	}
	if hash := h.m.Hash(); hash != h.hash {
		h.write("replaceState", "#"+hash)
	}
}

// leave notes the state for a reload.
func (h *history) leave(tab store.Storage) {
	if hash := h.m.Hash(); tab != nil && hash != h.hash && !h.m.Embedded {
		tab.Set(reloadKey, h.hash+"#"+hash)
	}
}
