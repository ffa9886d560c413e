package view

import (
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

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
