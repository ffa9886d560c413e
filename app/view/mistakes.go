package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A mistakesCard lists the common mistakes, of which one is open.
type mistakesCard struct{ *ui }

func (c mistakesCard) render() *dom.Node {
	return dom.El("section", "card mistakes", dom.Each(mistake.All(), func(i int, m *mistake.Mistake) *dom.Node {
		open, body := i == c.m.Compare.Mistake, dom.Nothing()
		if open {
			body = c.explanation(m)
		}
		return dom.El("div", "",
			dom.El("h2", "", c.button("", model.ToCompare(compare.OpenMistake(i)),
				dom.Words("span", "", m.Idea), dom.Words("small", "mono hint", parse.Format(m.Smallest()))).
				TestID("mistake-"+strconv.Itoa(i)).Is("aria-expanded", open)),
			body,
		).ID(pick(open, "result", ""))
	})...).Label("Common mistakes")
}

func (c mistakesCard) explanation(m *mistake.Mistake) *dom.Node {
	nums := m.Smallest()
	e := m.Explain(nums)
	lines := dom.Each(m.Lines(), func(_ int, l mistake.Line) *dom.Node {
		label := [...]string{mistake.Faulty: "The faulty line: ", mistake.Fix: "Its fix: "}[l.Role]
		return dom.El([...]string{"span", "del", "ins"}[l.Role], "", dom.Words("span", "unseen", label), dom.Text(l.Text))
	})
	return dom.El("div", "card-body",
		dom.El("div", "stack", dom.El("pre", "diff", dom.El("code", "", lines...)), dom.Words("p", "", m.Correction)),
		dom.El("div", "stack",
			figure(e.Picture),
			prose("p", "", append(text.Say("Its smallest counterexample is {k "+parse.Format(nums)+"}. "), e.Sentence...)),
			dom.El("div", "row", c.textButton("Step through it in Your code", model.ToCompare(compare.TraceMistake{})).TestID("trace-mistake"))),
	).TestID("mistake")
}
