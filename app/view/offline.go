package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/install"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// An offlinePanel says what is stored for offline use, and fetches the rest on request.
type offlinePanel struct {
	*shell
	stored         *install.Stored // nil until it has been looked up
	state          string          // the offlineState at that lookup
	fetching       string          // the names of the languages that are being fetched
	fetched, total int             // bytes, while they are
}

// offlineState returns how far the loader has got with storing the app.
func offlineState() string { return loader().Get("offline").String() }

// lookUp asks the browser what is stored, and then calls done.
func (o *offlinePanel) lookUp(done func()) {
	o.state = offlineState()
	dom.Await(loader().Call("findStored"), func(report app.Value, _ bool) {
		stored := install.ParseStored(report.String())
		o.ctx.Dispatch(func(app.Context) {
			o.stored = &stored
			done()
		})
	})
}

func (o *offlinePanel) refresh() { o.lookUp(func() {}) }

// afterRender keeps an open menu up to date with the loader.
func (o *offlinePanel) afterRender() {
	if (o.openMenu == "more" || o.openMenu == "install") && o.state != offlineState() {
		o.refresh()
	}
}

// render returns the menu's entries about offline use.
func (o *offlinePanel) render() *dom.Node {
	var items []*dom.Node
	download := dom.Nothing()
	if o.stored != nil && o.state != "unavailable" {
		items = dom.Each(o.stored.Items(), func(_ int, item install.StoredItem) *dom.Node {
			return dom.El("li", "", dom.Text(item.Name+": "),
				dom.Words("b", pick(item.Works, "reach", "hint"), pick(item.Works, "stored", "not stored")))
		})
	}
	if o.stored != nil && o.state == "ready" && o.stored.App && !o.stored.Complete() && o.total == 0 && canRunCode() {
		label, fetch := "Download "+lang.Names(o.stored.Missing()), func() { o.fetch(o.stored.Missing()) }
		download = o.itemFunc(label, "Then everything works offline", fetch).TestID("fetch-all")
	}
	return dom.El("div", "", o.headline().TestID("offline-state").Role("status"),
		dom.El("ul", "stored", items...).TestID("offline-parts"), download)
}

// headline says how much would work without a network.
func (o *offlinePanel) headline() *dom.Node {
	switch state := offlineState(); {
	case state == "preparing":
		return menuNote("Getting ready for offline use…", "Stay connected for a moment")
	case state == "retrying":
		return menuNote("Not yet ready for offline use", "The download failed. Trying again…")
	case state != "ready":
		return menuNote("Offline use is not possible here", "It needs HTTPS, and a browser that keeps site data")
	case o.stored == nil || o.state != "ready":
		return menuNote("Looking at what is stored…", "")
	case !o.stored.App:
		return menuNote("Not ready for offline use", "The browser has removed the app. Reload to store it again.")
	case !o.stored.Complete():
		return menuNote("Works offline, except "+lang.Names(o.stored.Missing()), "")
	}
	return menuNote("Everything works offline", "")
}

// menuNote returns an entry of a menu that only informs.
func menuNote(label, detail string) *dom.Node {
	return dom.El("p", "menu-note", dom.Words("span", "", label), dom.Words("small", "", detail))
}

// fetch stores the editor, and the runners of some languages.
func (o *offlinePanel) fetch(languages []*lang.Language) {
	ids := ""
	for _, l := range languages {
		ids += " " + l.ID
	}
	finish := func(_ app.Value, ok bool) {
		o.total = 0
		o.lookUp(func() { o.do(warning(o.outcome(ok))) })
	}
	o.host.use(func(ok bool) {
		if !ok {
			finish(nil, false)
			return
		}
		o.fetching, o.fetched, o.total = lang.Names(languages), 0, o.host.js.Call("sizeOf", ids).Int()
		progress := dom.Callback(func(received app.Value) {
			o.ctx.Dispatch(func(app.Context) { o.fetched = received.Int() })
		})
		dom.Await(o.host.js.Call("fetchAll", ids, progress), finish)
		o.updated()
	})
}

// outcome says how a fetch has ended.
func (o *offlinePanel) outcome(fetched bool) string {
	return pick(fetched, o.stored.Summary(), "The download failed. Check your connection, and try again.")
}

// progress shows how far a fetch has come.
func (o *offlinePanel) progress() *dom.Node {
	if o.total == 0 {
		return dom.Nothing()
	}
	words := dom.Words("p", "", "Downloading "+o.fetching+" for offline use, "+text.Megabytes(o.total))
	return dom.El("div", "notice", words, dom.Progress(o.fetched, o.total).Decorative()).TestID("offline-progress")
}
