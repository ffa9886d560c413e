package view

import (
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A history keeps the address and the browser's history in step with the model.
//
// Each change of view, and each stop of the tour, adds an entry. The entries that follow from one link belong
// to one visit, and moving among them changes only those, since an older
// entry's address may hold an array that has been edited since.
type history struct {
	*ui
	hash  string // the latest address that was written or followed
	entry entry  // the current one
}

// An entry is the state that the app keeps with an entry of the history.
type entry struct {
	visit int // tells this visit's entries from those of others; 0 for a new link
	view  store.View
	stop  int // of the tour, counted from 1; 0 outside it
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
	dom.Listen(h.ctx, app.Window(), "popstate", func(app.Context, app.Event) {
		// The stops of the tour share one address, so no hashchange tells them apart.
		if e := currentEntry(); e.visit == h.entry.visit && e.stop != h.entry.stop {
			h.arrive(h.returnTo(e))
		}
	})
}

// join makes the current entry's visit the current one, or else begins a visit.
func (h *history) join() {
	if h.entry.visit = currentEntry().visit; h.entry.visit == 0 {
		h.entry.visit = 1 + rand.IntN(1<<30)
	}
	h.write("replaceState", app.Window().Get("location").Get("href").String())
}

func currentEntry() (e entry) {
	if state := browserHistory().Get("state"); state.Truthy() && state.Get("visit").Truthy() {
		e = entry{visit: state.Get("visit").Int(), view: store.View(state.Get("view").Int())}
		if stop := state.Get("stop"); stop.Truthy() {
			e.stop = stop.Int()
		}
	}
	return e
}

// shown returns the entry for what the model shows.
func (h *history) shown() entry {
	return entry{h.entry.visit, h.m.OwnView(), pick(h.m.Tour.On, h.m.Tour.Index+1, 0)}
}

// write sets the address and the state of an entry, with pushState or replaceState.
// Safari refuses if a page does that too often, and a later call then tries again.
func (h *history) write(method, address string) {
	e := h.shown()
	if dom.Try(func() {
		browserHistory().Call(method, map[string]any{"visit": e.visit, "view": int(e.view), "stop": e.stop}, "", address)
	}) {
		_, h.hash, _ = strings.Cut(address, "#")
		h.entry = e
	}
}

func (h *history) onHashChange(_ app.Context, event app.Event) {
	_, h.hash, _ = strings.Cut(event.Get("newURL").String(), "#")
	if e := currentEntry(); e.visit == h.entry.visit {
		h.arrive(h.returnTo(e))
	} else {
		h.arrive(h.m.Update(model.Follow(h.hash)))
	}
}

// returnTo shows an entry of this visit.
func (h *history) returnTo(e entry) []message.Message {
	effects := h.m.Update(model.ReturnTo(e.view))
	if e.stop > 0 {
		effects = append(effects, h.m.Update(model.ToTour(tour.GoTo(e.stop-1)))...)
	}
	return effects
}

// arrive takes over the entry that the user has moved to.
func (h *history) arrive(effects []message.Message) {
	h.join()
	h.updated(effects)
}

// noteView adds an entry if the view or the stop has changed.
func (h *history) noteView() {
	if h.shown() != h.entry {
		h.write("pushState", "#"+h.m.Hash())
	}
}

// writeAddress brings the address up to date, unless something is playing: a
// browser lists each address that a page has had.
func (h *history) writeAddress() {
	if p := h.m.Player(); p != nil && p.Playing {
		return
	}
	if currentEntry() != h.entry {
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
