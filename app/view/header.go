package view

import (
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A header is the frame around the screens: the tabs, the menus and the notices.
type header struct {
	*shell
	export    *exportMenu
	saved     *savedDialog
	offline   *offlinePanel
	installer *installer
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
			h.installer.button(),
			h.menu("export", []*dom.Node{dom.Text("Share")}, h.export.entries, h.pause),
			h.menuOf("more", squareButton("btn square quiet", glyphMore, "More"), h.moreMenu, h.offline.refresh),
		),
	)
}

// pause keeps the link in the Share menu from changing while it is read.
func (h header) pause() { h.do(model.Send(message.Pause{})) }

func (h header) moreMenu() []*dom.Node {
	return []*dom.Node{
		h.itemFunc("Saved arrays", "Keep, open, export and import", h.saved.show).TestID("saved"),
		h.item("Present", "Only the cells and the code"+pick(h.onPhone(), "", ", for a slide clicker"),
			model.ToPresent(present.Switch(true))).TestID("present"),
		dom.When(!h.onPhone(),
			h.item("Keyboard shortcuts", "", model.Send(message.ShowShortcuts{})).TestID("shortcuts")),
		dom.Words("a", "item", "Licences").Attr("href", "THIRD-PARTY-NOTICES.txt").Attr("target", "_blank").
			Attr("rel", "noopener").TestID("licences"),
		dom.El("hr", ""),
		h.offline.render(),
	}
}

// notices shows the model's notice, and the offer of a new version.
func (h header) notices() *dom.Node {
	return dom.El("div", "notices",
		dom.If(loaderSays("updateReady"), h.updateOffer),
		h.export.progress(),
		h.offline.progress(),
		dom.If(h.m.Notice.Text != "", h.notice),
	).Role("status")
}

func (h header) notice() *dom.Node {
	n := h.m.Notice
	return dom.El("div", "notice",
		dom.When(n.Busy, dom.El("span", "spinner").TestID("busy")),
		dom.Words("p", "", n.Text),
		dom.When(n.Lasting, h.iconButton(glyphCross, "Dismiss", model.Dismiss(n.Serial))),
	).TestID("notice")
}

func (h header) updateOffer() *dom.Node {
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
	return dom.El("div", "notice", dom.Words("p", "", "A new version is ready. Your work is kept."), update, later)
}

// checklist returns the tour's button. It starts the tour for a newcomer, and shows anyone else their progress.
func (h header) checklist() *dom.Node {
	c := h.m.Checklist
	if c.Newcomer() {
		return h.button("btn quiet", model.ToChecklist(checklist.Open(checklist.Tour)), dom.Text("Tour")).
			TestID("tour").ID("tour")
	}
	return h.menu("checklist", []*dom.Node{dom.Text("Tour")}, func() []*dom.Node {
		return dom.Each(c.Entries(), func(_ int, e checklist.Entry) *dom.Node {
			mark := dom.El("span", "mark", dom.When(e.Done, icon(glyphTick))).Decorative()
			entry := h.item(e.Label+pick(e.Done, " (done)", ""), e.Detail, model.ToChecklist(checklist.Open(e.ID)))
			entry.TestID("checklist-"+e.ID).Is("data-done", e.Done)
			return dom.El("div", pick(e.Next, "step next", "step"), mark, entry)
		})
	}, nil)
}
