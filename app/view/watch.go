package view

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/app/watch"
)

// A watchScreen plays one approach beside its code.
type watchScreen struct {
	*ui
	watch  *watch.Watch
	player playerCard
	code   *codeCard
}

func (w watchScreen) render() *dom.Node {
	l := w.watch.Lesson
	var head []*dom.Node
	approaches := dom.Nothing()
	if w.narrow {
		name := []*dom.Node{dom.Words("b", "", l.Name), icon(glyphDown)}
		why := dom.Button("btn quiet", dom.Text("Why?")).TestID("why").OnClick(func() {
			if section := dom.ByID("interview"); section.Truthy() { // it is built after the first screen
				section.Call("scrollIntoView")
			}
		})
		head = []*dom.Node{w.menu("approach", name, w.approachMenu, nil), why}
	} else {
		approaches = dom.El("div", "approaches", w.approaches(false)...)
	}
	return dom.El("div", "watch",
		dom.El("div", "question",
			w.heading(w.watch.Problem),
			dom.El("p", "hint", dom.Words("span", "wide", "Start on the first cell. "),
				dom.Text("From a cell, jump any distance up to its number."))),
		approaches,
		w.player.render(),
		w.code.render(l, head...),
	)
}

// approaches returns a button for each approach, in groups.
func (w watchScreen) approaches(inMenu bool) []*dom.Node {
	return dom.Each(lesson.Groups(), func(_ int, g lesson.Group) *dom.Node {
		var entries []*dom.Node
		for _, l := range lesson.For(w.watch.Problem) {
			if l.Group != g {
				continue
			}
			choose := model.ToWatch(watch.Choose(l.ID))
			entry := w.textButton(l.Name, choose)
			if inMenu {
				entry = w.item(l.Name, l.Time+" time", choose)
			}
			entries = append(entries, entry.TestID("algo-"+l.ID).Is("aria-pressed", l == w.watch.Lesson))
		}
		return menuGroup(g.String(), entries...)
	})
}

// approachMenu returns the approaches and the other question, for which a small screen has no heading.
func (w watchScreen) approachMenu() []*dom.Node {
	other := otherProblem(w.watch.Problem)
	choose := w.item(other.Question, other.Name, model.Send(message.SetProblem{Problem: other}))
	return append(w.approaches(true), menuGroup("The other question", choose.TestID("other-problem")))
}
