package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

func (r *root) header() app.UI {
	install := bare("btn", adaptive(glyphInstall, "Install")...).Attr("data-testid", "install").
		On("click", func(app.Context, app.Event) { loader().Call("install") })
	return el("header", "top",
		el("h1", "", logo(), words("span", "", "Jump Game")),
		el("nav", "", each(model.Views(), func(_ int, v model.View) app.UI {
			return r.button("tab", model.SetView(v), text(v.String())).
				Attr("id", "tab-"+v.ID()).Attr("data-testid", "view-"+v.ID()).Attr("aria-current", pick(v == r.m.View, "page", ""))
		})...).Attr("aria-label", "Views"),
		el("div", "tools",
			r.textButton("Tour", model.GoToStop(0)).Attr("data-testid", "tour").Attr("id", "tour"),
			when(loaderSays("canInstall"), install),
			r.menu(model.ShareMenu, "share", adaptive(glyphShare, "Share"), r.shareMenu),
			when(r.m.View == model.Watch, r.menu(model.ExportMenu, "export", adaptive(glyphExport, "Export"), r.exportMenu)),
			r.menu(model.MoreMenu, "more", []app.UI{icon(glyphMore), words("span", "unseen", "More")}, r.moreMenu),
		),
	)
}

func (r *root) moreMenu() []app.UI {
	return []app.UI{
		r.item("Tour", "From the first idea to the best, in five minutes", model.GoToStop(0)).Attr("data-testid", "more-tour"),
		r.item("Saved arrays", "Keep, open, export and import", model.Toggle(model.SavedDialog)).Attr("data-testid", "saved"),
		r.item("Present", "Full screen, for a slide clicker", model.Present(true)).Attr("data-testid", "present"),
		r.item("Keyboard shortcuts", "", model.Toggle(model.ShortcutsDialog)).Attr("data-testid", "shortcuts"),
	}
}

func (r *root) shareMenu() []app.UI {
	address, fits := r.m.Link()
	if !fits {
		return []app.UI{el("div", "form",
			words("p", "", "This array is too long for a link. Send it as a file, which opens with Open file."),
			r.textButton("Save the array", model.SaveList(model.TheArray)).Attr("data-testid", "share-file"),
		)}
	}
	return []app.UI{el("div", "form",
		words("p", "hint", "This link holds the array, the approach and the step."),
		el("div", "row", copyField("Link", address).Attr("data-testid", "link"), r.textButton("Copy", model.CopyLink{})),
		words("p", "hint", "Or put the player on a page of your own."),
		el("div", "row", copyField("Embed code", r.m.Snippet()).Attr("data-testid", "snippet"),
			r.textButton("Copy", model.CopySnippet{}).Attr("aria-label", "Copy the embed code")),
	)}
}

// copyField shows text that selects itself, to be copied by hand.
func copyField(label, value string) app.HTMLElemSelfClosing {
	return input("text", label).Attr("class", "field mono").Attr("readonly", "true").Attr("value", value).
		On("focus", selectText)
}

// notice shows the model's notice, and the offer of a new version.
func (r *root) notice() app.UI {
	n := r.m.Notice
	update := bare("btn", text("Update")).Attr("data-testid", "update").On("click", func(app.Context, app.Event) {
		r.save()
		loader().Call("update")
	})
	later := bare("btn", text("Later")).On("click", func(app.Context, app.Event) { loader().Set("updateReady", false) })
	return el("div", "notices",
		when(loaderSays("updateReady"), el("div", "notice", words("p", "", "A new version is ready. Your work is kept."), update, later)),
		r.movieNotice(),
		when(n.Text != "", el("div", "notice",
			words("p", "", n.Text),
			when(n.Lasting, r.iconButton(glyphCross, "Dismiss", model.Dismiss(n.Serial))),
		).Attr("data-testid", "notice")),
	).Attr("role", "status")
}
