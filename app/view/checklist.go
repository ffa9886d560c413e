package view

import (
	"github.com/jumpgame/jumpgame/app/checklist"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// checklist returns a newcomer's way into the tour, and for anyone else the menu of their progress.
func (h header) checklist() *dom.Node {
	c := h.m.Checklist
	if c.Newcomer() {
		return h.button("btn way-in", model.ToChecklist(checklist.Open(checklist.Tour)),
			dom.Words("span", "wide", "New here? Take the tour"), dom.Words("span", "narrow", "Tour").Decorative()).
			TestID("tour").ID("tour")
	}
	done, all := c.Count()
	label := []*dom.Node{dom.Words("span", "wide", "Progress"), dom.Text(text.Say("#/#", done, all).String())}
	return h.menu("checklist", label, func() []*dom.Node {
		return dom.Each(c.Entries(), func(i int, e checklist.Entry) *dom.Node {
			mark := dom.El("span", "mark", dom.When(e.Done, icon(glyphTick))).Decorative()
			entry := h.item(e.Label+pick(e.Done, " (done)", ""), e.Detail, model.ToChecklist(checklist.Open(i)))
			entry.TestID("checklist-"+e.ID).Is("data-done", e.Done)
			return dom.El("div", pick(e.Next, "step next", "step"), mark, entry)
		})
	}, nil)
}
