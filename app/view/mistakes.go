package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// mistakes lists the common mistakes, of which one may be open.
func (c compareScreen) mistakes() *dom.Node {
	p := c.compare.Problem
	rows := dom.Each(p.Mistakes, func(i int, m *mistake.Mistake) *dom.Node {
		open, body := m == c.compare.Mistake, dom.Nothing()
		if open {
			body = c.mistake(m)
		}
		return dom.El("div", "",
			dom.El("h3", "", c.button("", model.ToCompare(compare.ToggleMistake(i)), icon(glyphNext),
				dom.El("span", "", dom.Words("span", "wall", "Wrong: "), dom.Text(m.Title)),
				dom.Words("small", "mono hint", parse.Format(p.Counterexample(m)))).
				TestID("mistake-"+strconv.Itoa(i)).Is("aria-expanded", open)),
			body,
		).ID(pick(open, "result", ""))
	})
	return card("mistakes", "Common mistakes", rows...)
}

func (c compareScreen) mistake(m *mistake.Mistake) *dom.Node {
	nums := c.compare.Problem.Counterexample(m)
	why, p := c.compare.Problem.Explain(m, nums)
	smallest := text.Say("The smallest array for which it gives a wrong answer is {k " +
		parse.Format(nums) + "}. ")
	where, language := "Your code", c.language
	if !language.Runs() {
		where, language = lang.Default.Name, lang.Default
	}
	step := c.textButton("Step through it in "+where, model.ToCompare(compare.TraceMistake{Language: language}))
	return dom.El("div", "card-body",
		dom.El("div", "stack", diff(m.Lines(c.language)), dom.Words("p", "", m.Correction)),
		dom.El("div", "stack",
			figure(p),
			prose("p", "", append(smallest, why...)),
			dom.When(canRunCode(), dom.El("div", "row", step.TestID("trace-mistake")))),
	).TestID("mistake")
}

// diff returns some lines of code, among which are faulty ones and their fix.
func diff(lines []mistake.Line) *dom.Node {
	return dom.El("pre", "diff", dom.El("code", "", dom.Each(lines, func(_ int, l mistake.Line) *dom.Node {
		label := [...]string{mistake.Faulty: "The faulty line: ", mistake.Fix: "Its fix: "}[l.Role]
		tag := [...]string{mistake.Sound: "span", mistake.Faulty: "del", mistake.Fix: "ins"}[l.Role]
		return dom.El(tag, "", dom.Words("span", "unseen", label), dom.Text(l.Text))
	})...))
}
