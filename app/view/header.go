package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

func (r *root) header() *node {
	install := bare("btn", adaptive(glyphInstall, "Install")...).testID("install").
		on("click", func(app.Context, app.Event) { loader().Call("install") })
	return el("header", "top",
		el("h1", "", logo(), words("span", "", "Jump Game")),
		el("nav", "", each(model.Views(), func(_ int, v model.View) *node {
			return r.button("tab", model.SetView(v), textNode(v.String())).
				id("tab-"+v.ID()).testID("view-"+v.ID()).attr("aria-current", pick(v == r.m.View, "page", ""))
		})...).label("Views"),
		el("div", "tools",
			r.textButton("Tour", model.GoToStop(0)).testID("tour").id("tour"),
			when(loaderSays("canInstall"), install),
			r.menu(model.ShareMenu, "share", adaptive(glyphShare, "Share"), r.shareMenu),
			r.menu(model.ExportMenu, "export", adaptive(glyphExport, "Export"), r.exportMenu),
			r.menu(model.MoreMenu, "more", []*node{icon(glyphMore), words("span", "unseen", "More")}, r.moreMenu),
		),
	)
}

func (r *root) moreMenu() []*node {
	return []*node{
		r.item("Tour", "From the first idea to the best, in five minutes", model.GoToStop(0)).testID("more-tour"),
		r.item("Saved arrays", "Keep, open, export and import", model.Toggle(model.SavedDialog)).testID("saved"),
		r.item("Present", "Watch in full screen, for a slide clicker", model.Present(true)).testID("present"),
		r.item("Keyboard shortcuts", "", model.Toggle(model.ShortcutsDialog)).testID("shortcuts"),
	}
}

func (r *root) shareMenu() []*node {
	address, fits := r.m.Link()
	if !fits {
		return []*node{el("div", "form",
			words("p", "", "This array is too long for a link. Send it as a file, which opens with Open file."),
			r.textButton("Save the array", model.SaveList(model.TheArray)).testID("share-file"),
		)}
	}
	return []*node{el("div", "form",
		words("p", "hint", "This link holds the array, the approach and the step."),
		el("div", "row", copyField("Link", address).testID("link"), r.textButton("Copy", model.CopyLink{})),
		words("p", "hint", "Or put the player on a page of your own."),
		el("div", "row", copyField("Embed code", r.m.Snippet()).testID("snippet"),
			r.textButton("Copy", model.CopySnippet{}).label("Copy the embed code")),
	)}
}

// copyField shows text that selects itself, to be copied by hand.
func copyField(label, value string) *node {
	return input("text", label).attr("class", "field mono").attr("readonly", "true").attr("value", value).
		on("focus", selectText)
}

// notice shows the model's notice, and the offer of a new version.
func (r *root) notice() *node {
	n := r.m.Notice
	update := bare("btn", textNode("Update")).testID("update").on("click", func(app.Context, app.Event) {
		r.save()
		loader().Call("update")
	})
	later := bare("btn", textNode("Later")).testID("later").on("click", func(app.Context, app.Event) {
		loader().Set("updateReady", false)
		r.settleSoon()
	})
	return el("div", "notices",
		when(loaderSays("updateReady"), el("div", "notice", words("p", "", "A new version is ready. Your work is kept."), update, later)),
		r.movieNotice(),
		when(n.Text != "", el("div", "notice",
			words("p", "", n.Text),
			when(n.Lasting, r.iconButton(glyphCross, "Dismiss", model.Dismiss(n.Serial))),
		).testID("notice")),
	).role("status")
}
