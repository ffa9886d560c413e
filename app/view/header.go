package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A header is the frame around the screens: the tabs, the menus and the notices.
type header struct {
	*ui
	export *exportMenu
	saved  *savedDialog
}

func (h header) render() *dom.Node {
	install := dom.Button("btn quiet", adaptive(glyphInstall, "Install")...).TestID("install").
		On("click", func(app.Context, app.Event) { loader().Call("install") })
	return dom.El("header", "top",
		dom.El("h1", "", logo(), dom.Words("span", "", "Jump Game")),
		dom.El("nav", "", dom.Each([]string{"Watch", "Compare", "Practice", "Your code"}, func(i int, name string) *dom.Node {
			v := store.View(i)
			return h.button("tab", model.PickView(v), dom.Text(name)).
				ID("tab-"+v.ID()).TestID("view-"+v.ID()).Attr("aria-current", pick(v == h.m.View, "page", ""))
		})...).Label("Views"),
		dom.El("div", "tools",
			h.button("btn quiet", model.ToTour(tour.GoTo(0)), dom.Text("Tour")).TestID("tour").ID("tour"),
			dom.When(loaderSays("canInstall"), install),
			h.menu("share", adaptive(glyphShare, "Share"), h.shareMenu, h.copyLink),
			h.menu("export", adaptive(glyphExport, "Export"), h.export.entries, nil),
			h.menu("more", []*dom.Node{icon(glyphMore), dom.Words("span", "unseen", "More")}, h.moreMenu, nil),
		),
	)
}

func (h header) moreMenu() []*dom.Node {
	return []*dom.Node{
		h.item("Tour", "From the question to your own solution", model.ToTour(tour.GoTo(0))).TestID("more-tour"),
		h.itemFunc("Saved arrays", "Keep, open, export and import", h.saved.show).TestID("saved"),
		h.item("Present", "Watch in full screen, for a slide clicker", model.Present(true)).TestID("present"),
		h.itemFunc("Download for offline use", "Python and the editor, which are otherwise fetched when needed", h.host.fetchAll).TestID("fetch-all"),
		h.item("Keyboard shortcuts", "", model.Send(message.ShowShortcuts{})).TestID("shortcuts"),
		dom.El("hr", ""),
		offlineState().TestID("offline-state").Role("status"),
		dom.When(loaderSays("canAddToHomeScreen"),
			menuNote("Install on this device", "Tap your browser’s Share button, then Add to Home Screen").TestID("home-screen")),
	}
}

// offlineState says whether the app would open without a network.
func offlineState() *dom.Node {
	switch loader().Get("offline").String() {
	case "preparing":
		return menuNote("Getting ready for offline use…", "Stay connected for a moment")
	case "ready":
		return menuNote("Ready for offline use", "The app opens without a connection. Python does too, once you have used or downloaded it.")
	case "retrying":
		return menuNote("Not yet ready for offline use", "The download failed. Trying again…")
	default:
		return menuNote("Offline use is not possible here", "It needs HTTPS, and a browser that keeps site data")
	}
}

// menuNote returns an entry of a menu that only informs.
func menuNote(label, detail string) *dom.Node {
	return dom.El("p", "menu-note", dom.Words("span", "", label), dom.Words("small", "", detail))
}

func (h header) shareMenu() []*dom.Node {
	address, fits := h.m.Link()
	if !fits {
		return []*dom.Node{dom.El("div", "form",
			dom.Words("p", "", "This array is too long for a link. Send it as a file, which opens with Open file under Examples."),
			h.textButton("Save the array", model.ToEditor(editor.SaveList(editor.TheArray))).TestID("share-file"),
		)}
	}
	return []*dom.Node{dom.El("div", "form",
		dom.Words("p", "hint", "This link holds the array, the approach, the step and the language."),
		dom.El("div", "row", copyField("Link", address).TestID("link"), dom.Button("btn", dom.Text("Copy")).On("click", func(app.Context, app.Event) { h.copyLink() })),
		dom.Words("p", "hint", "Or put the player on a page of your own."),
		dom.El("div", "row", copyField("Embed code", h.m.Snippet()).TestID("snippet"),
			h.textButton("Copy", model.Send(message.Copy{Text: h.m.Snippet(), What: "the embed code"})).Label("Copy the embed code")),
	)}
}

// copyLink copies the link, if the array fits one. It pauses, so that the link
// in the menu stays the one that was copied.
func (h header) copyLink() {
	h.do(model.Send(message.Pause{}))
	if address, fits := h.m.Link(); fits {
		h.do(model.Send(message.Copy{Text: address, What: "the link"}))
	}
}

// copyField shows text that selects itself, to be copied by hand.
func copyField(label, value string) *dom.Node {
	return dom.Input("text", label).Attr("class", "field mono").Attr("readonly", "true").Attr("value", value).
		On("focus", dom.SelectText)
}

// notices shows the model's notice, and the offer of a new version.
func (h header) notices() *dom.Node {
	n := h.m.Notice
	update := dom.Button("btn", dom.Text("Update")).TestID("update").On("click", func(app.Context, app.Event) {
		h.do(model.Freeze{})
		h.do(model.Persist{All: true})
		h.history.writeAddress()
		loader().Call("update")
	})
	later := dom.Button("btn", dom.Text("Later")).TestID("later").On("click", func(app.Context, app.Event) {
		loader().Set("updateReady", false)
		h.updated(nil)
	})
	return dom.El("div", "notices",
		dom.When(loaderSays("updateReady"), dom.El("div", "notice", dom.Words("p", "", "A new version is ready. Your work is kept."), update, later)),
		h.export.progress(),
		h.host.progress(),
		dom.When(n.Text != "", dom.El("div", "notice",
			dom.Words("p", "", n.Text),
			dom.When(n.Lasting, h.iconButton(glyphCross, "Dismiss", model.Dismiss(n.Serial))),
		).TestID("notice")),
	).Role("status")
}
