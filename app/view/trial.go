package view

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// trial lists what Run has tried, or says why the code could not be called.
func (p resultPanel) trial(r *grade.Report) *dom.Node {
	stale := dom.When(p.check.TrialStale(), dom.Words("p", "hint", "This ran before your latest edit."))
	t := r.Trial
	if t == nil {
		words := report.Verdict(*r)
		return dom.El("div", "stack", stale, dom.Words("b", "wall", words.Title), prose("p", "", words.Text),
			printed("", r.Output, r.OutputCut)).TestID("code-trial")
	}
	cases := dom.Each(t.Cases, func(i int, c judge.Case) *dom.Node { return p.trialCase(r, i, c) })
	leftOut := report.LeftOut(t)
	return dom.El("div", "stack", stale, dom.El("div", "stack cases", cases...),
		dom.When(leftOut != nil, prose("p", "hint", leftOut)),
		printed("Printed outside the function", t.Output, t.OutputCut),
		dom.Words("p", "hint", "Pick an array to step through it. Only Check gives a verdict."),
	).TestID("code-trial")
}

// trialCase returns one call: a button that steps through it, and under that its fault and its output.
func (p resultPanel) trialCase(r *grade.Report, i int, c judge.Case) *dom.Node {
	const shownCells = 8
	returned := dom.El("span", "", dom.Words("span", "hint", "did not return"))
	if c.Value != "" {
		returned = dom.El("span", "", dom.Words("span", "hint", "returned "),
			dom.Words("span", pick(c.Got == c.Want, "mono reach", "mono wall"), c.Value))
	}
	expected := dom.El("span", "", dom.Words("span", "hint", " expected "),
		dom.Words("span", "mono", c.Want.In(r.Program.Language)))
	stepping := p.check.Run != nil && slices.Equal(p.check.Run.Nums, c.Nums)
	button := p.button("choice-row case", model.ToCheck(check.TraceCase(i)),
		dom.Words("span", "mono", text.Array(c.Nums, shownCells)+" "), dom.El("span", "returned", returned, expected),
		icon(glyphNext))
	button.TestID("code-case").Is("aria-pressed", stepping).Attr("data-nums", numsAttribute(c.Nums)).
		Attr("data-got", cmp.Or(c.Got.String(), c.Value)).Attr("data-want", c.Want.String())
	note := report.CaseNote(*r, c)
	return dom.El("div", "", button, dom.When(note != nil, prose("p", "", note)), printed("", c.Output, c.OutputCut))
}

// printed returns what Run has printed, under an optional title, or nothing if that is empty.
func printed(title, s string, cut bool) *dom.Node {
	heading := dom.When(title != "", dom.Words("p", "hint", title))
	return dom.When(s != "", dom.El("div", "", heading, output(s, cut).TestID("code-output")))
}

// output returns printed text in a box that scrolls, and says if there was more.
func output(s string, cut bool) *dom.Node {
	return dom.El("div", "", dom.Words("pre", "output scrolls", s).Attr("tabindex", "0").Group("Output"),
		dom.When(cut, dom.Words("p", "hint", "The output is cut short, because there was too much.")))
}
