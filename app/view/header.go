package view

import (
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/present"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A header is the frame around the screens: the tabs, the menus and the notices.
type header struct {
	*shell
	export  *exportMenu
	saved   *savedDialog
	offline *offlinePanel
}

func (h header) render() *dom.Node {
	tabs := []string{"Watch", "Compare", "Practice", "Your code"}
	return dom.El("header", "top",
		dom.El("h1", "", logo(), dom.Words("span", "", "Jump Game")),
		dom.El("nav", "", dom.Each(tabs, func(i int, name string) *dom.Node {
			v := link.View(i)
			return h.button("tab", model.SetView(v), dom.Text(name)).
				ID("tab-"+v.ID()).TestID("view-"+v.ID()).Attr("aria-current", pick(v == h.m.ShownView(), "page", ""))
		})...).Label("Views"),
		dom.El("div", "tools",
			h.checklist(),
			h.menu("share", adaptive(glyphShare, "Share"), h.shareMenu, h.copyLink),
			h.menu("export", adaptive(glyphExport, "Export"), h.export.entries, nil),
			h.menu("more", []*dom.Node{icon(glyphMore), dom.Words("span", "unseen", "More")}, h.moreMenu,
				h.offline.refresh),
		),
	)
}

func (h header) moreMenu() []*dom.Node {
	return []*dom.Node{
		dom.When(loaderSays("canInstall"),
			h.itemFunc("Install", "As an app on this device", func() { loader().Call("install") }).TestID("install")),
		h.itemFunc("Saved arrays", "Keep, open, export and import", h.saved.show).TestID("saved"),
		h.item("Present", "Watch in full screen, for a slide clicker", model.ToPresent(present.Switch(true))).
			TestID("present"),
		h.item("Keyboard shortcuts", "", model.Send(message.ShowShortcuts{})).TestID("shortcuts"),
		dom.Words("a", "item", "Licences").Attr("href", "THIRD-PARTY-NOTICES.txt").Attr("target", "_blank").
			Attr("rel", "noopener").TestID("licences"),
		dom.El("hr", ""),
		h.offline.render(),
		dom.When(loaderSays("canAddToHomeScreen"),
			menuNote("Install on this device", "Tap your browser’s Share button, then Add to Home Screen").
				TestID("home-screen")),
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
			dom.Words("p", "",
				"This array is too long for a link. Send it as a file, which opens with Open file under Examples."),
			h.textButton("Download the array", model.ToEditor(editor.SaveList(editor.TheArray))).TestID("share-file"),
		)}
	}
	snippet, holds := h.m.Snippet(), "This link opens this view with the same array."
	if snippet != "" {
		holds = "This link holds the array, the approach, the step and the language."
	} else if h.m.Screen == h.m.Check {
		holds = "This link holds the array, but not your code."
	}
	return []*dom.Node{dom.El("div", "form",
		dom.Words("p", "hint", holds),
		dom.El("div", "row", copyField("Link", address).TestID("link"),
			dom.Button("btn", dom.Text("Copy")).OnClick(h.copyLink)),
		dom.When(snippet != "", dom.Words("p", "hint", "Or put the player on a page of your own.")),
		dom.When(snippet != "", dom.El("div", "row", copyField("Embed code", snippet).TestID("snippet"),
			h.textButton("Copy", model.Send(message.Copy{Text: snippet, What: "the embed code"})).
				Label("Copy the embed code"))),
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
	update := dom.Button("btn", dom.Text("Update")).TestID("update").OnClick(func() {
		h.do(model.Freeze{})
		h.do(model.Persist{All: true})
		h.navigation.writeAddress()
		loader().Call("update")
	})
	later := dom.Button("btn", dom.Text("Later")).TestID("later").OnClick(func() {
		loader().Set("updateReady", false)
		h.updated()
	})
	return dom.El("div", "notices",
		dom.When(loaderSays("updateReady"),
			dom.El("div", "notice", dom.Words("p", "", "A new version is ready. Your work is kept."), update, later)),
		h.export.progress(),
		h.offline.progress(),
		dom.When(n.Text != "", dom.El("div", "notice",
			dom.Words("p", "", n.Text),
			dom.When(n.Lasting, h.iconButton(glyphCross, "Dismiss", model.Dismiss(n.Serial))),
		).TestID("notice")),
	).Role("status")
}
