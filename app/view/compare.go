package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A compareScreen shows the race, the chart and the mistakes.
type compareScreen struct {
	*ui
	bar *arrayBar
}

func (cs compareScreen) render() *dom.Node {
	const oneLine = 40 // with more cells, a lane's place and count do not fit a phone side by side
	return dom.El("div", "stack",
		dom.El("section", pick(cs.m.Array.Len() > oneLine, "card race long", "card race"), cs.bar.render(), cs.verdict(), dom.El("div", "", dom.Each(cs.m.Compare.Lanes(), cs.lane)...), cs.controls("read")).Label("Race"),
		dom.El("div", "pair", cs.growthCard(), cs.breakCard()),
		cs.mistakesCard(),
	)
}

func (cs compareScreen) lane(i int, l compare.Lane) *dom.Node {
	status, count := dom.Words("b", "current", "at index "+text.Number(l.Step.At)), text.Number(l.Step.Reads)+" of "+text.Number(l.Total.Reads)+" read"
	switch {
	case l.Step.Done():
		answer := strconv.FormatBool(l.Step.Line == solver.Yes)
		status = dom.El("b", pick(l.Wrong, "wall", "reach"), icon(pick(l.Wrong, glyphCross, glyphTick)), dom.Text(answer+pick(l.Wrong, ": wrong", "")))
		count = text.Count(l.Step.Reads, "cell") + " read"
	case l.Capped && l.Steps == lesson.StepBudget:
		status, count = dom.Words("b", "wall", "time limit"), "stopped at "+text.Short(l.Step.Reads)
	case l.Steps == 0:
		status = dom.Words("b", "hint", "ready")
	}
	if !l.Total.Done() && l.Steps < lesson.StepBudget {
		count = text.Number(l.Step.Reads) + " of " + text.Short(l.Total.Reads) + "+ read"
	}
	percent := func(share float64) string { return strconv.Itoa(int(share*1000 + 0.5)) }
	track := dom.SVG("svg", "track",
		dom.SVG("rect", pick(l.Wrong, "wrong", "covered")).Attr("x", percent(l.Lo)).Attr("width", percent(l.Hi-l.Lo)).Attr("height", "1"),
		dom.When(l.Steps > 0 && !l.Step.Done(), dom.SVG("path", "").Attr("d", "M"+percent((float64(l.Step.At)+0.5)/float64(max(cs.m.Array.Len(), 1)))+" 0v1")),
	).Attr("viewBox", "0 0 1000 1").Attr("preserveAspectRatio", "none").Decorative()

	row := cs.button("lane", model.ToCompare(compare.OpenLane(i)),
		dom.El("span", "", dom.Words("b", "", l.Lesson.Name), dom.Words("small", "", l.Lesson.Time)),
		track,
		dom.El("span", "mono", status, dom.Words("small", "", count)),
		dom.Words("span", "unseen", "Open in Watch"),
	).TestID("lane-"+l.Lesson.ID).Attr("title", "Open in Watch at this point")
	if l.Total.Done() {
		row = row.Is("data-answer", l.Total.Line == solver.Yes).Number("data-reads", l.Total.Reads)
	}
	return row
}

func (cs compareScreen) growthCard() *dom.Node {
	g := &cs.m.Compare.Growth
	var names []string
	for _, s := range lesson.Families() {
		names = append(names, s.Name)
	}
	curves := g.Curves()
	chart := drawing(scene.Chart(curves, pick(cs.narrow, 350.0, 600))).Role("img").
		Label("Cells read against the number of cells, on logarithmic axes. The table below has the numbers.")
	note := "Cells read on arrays like " + lesson.Families()[g.Shape].Sample() + ", counted by running each approach on this device. " +
		"A run is stopped after " + text.Number(lesson.StepBudget) + " steps."
	return card("growth", "How the work grows",
		dom.Select("Shape of array", names, g.Shape, func(_ app.Context, e app.Event) { cs.do(model.ToCompare(compare.SetGrowthShape(dom.NumberOf(e)))) }).
			TestID("shape"),
		dom.El("div", "card-body",
			dom.El("div", "chart", chart).TestID("chart").Is("aria-busy", !g.Done()),
			dom.Words("p", "hint", note),
			dom.El("details", "", dom.Words("summary", "", "The numbers").TestID("numbers"), growthTable(curves)),
		))
}

func growthTable(curves []lesson.Curve) *dom.Node {
	head := dom.Each(curves, func(_ int, c lesson.Curve) *dom.Node { return dom.Words("th", "", c.Name).Attr("scope", "col") })
	rows := dom.Each(lesson.Sizes(), func(k, n int) *dom.Node {
		cells := dom.Each(curves, func(_ int, c lesson.Curve) *dom.Node {
			if k >= len(c.Points) {
				return dom.Words("td", "", "…")
			}
			return dom.Words("td", "", c.Points[k].String())
		})
		return dom.El("tr", "", slices.Insert(cells, 0, dom.Words("th", "", text.Number(n)).Attr("scope", "row"))...)
	})
	return dom.El("div", "scrolls", dom.El("table", "",
		dom.El("thead", "", dom.El("tr", "", slices.Insert(head, 0, dom.Words("th", "", "n").Attr("scope", "col"))...)),
		dom.El("tbody", "", rows...),
	)).Attr("tabindex", "0").Role("group").Label("Cells read").TestID("growth-table")
}

func (cs compareScreen) breakCard() *dom.Node {
	verdict := "is right on this array, but not on all."
	if cs.m.Compare.Mistakes.Outcome(slices.Index(mistake.All(), mistake.Longest)) == compare.Fooled {
		verdict = "is {w wrong} on this array."
	}
	body := []*dom.Node{
		prose("p", "", text.Say("Longest jump "+verdict+" The smallest array that fools it is {k "+parse.Format(mistake.Longest.Smallest())+"}.")),
		dom.El("div", "row", cs.textButton("Watch it fail", model.ToCompare(compare.WatchLongestFail{})).TestID("fool-longest")),
	}
	for _, w := range lesson.WorstCases() {
		body = append(body, prose("p", "", w.Sentence),
			dom.El("div", "row", cs.textButton("Race on "+w.Name, model.ToCompare(compare.LoadWorst(w.Shape))).TestID("worst-"+string(w.Shape))))
	}
	return card("break", "Break an approach", dom.Nothing(), dom.El("div", "card-body", body...))
}

func (cs compareScreen) mistakesCard() *dom.Node {
	s := &cs.m.Compare.Mistakes
	list := dom.Each(mistake.All(), func(i int, m *mistake.Mistake) *dom.Node {
		outcome := [...]string{compare.Untried: "…", compare.Right: "survives here", compare.Fooled: "fooled", compare.TooSlow: "too slow"}[s.Outcome(i)]
		return cs.button("btn", model.ToCompare(compare.ShowMistake(i)), dom.Words("span", "", m.Idea), dom.Words("small", pick(s.Outcome(i) == compare.Fooled, "wall", "hint"), outcome)).
			TestID("mistake-"+strconv.Itoa(i)).Is("aria-pressed", i == s.Shown)
	})
	shown, explanation := mistake.All()[s.Shown], s.Explanation()
	where := pick(s.Outcome(s.Shown) == compare.Fooled, "Where it goes wrong on your array", "Where it goes wrong on its smallest counterexample")
	return card("mistakes", "Common mistakes", dom.Words("span", "hint", "on your array"), dom.El("div", "card-body",
		dom.El("div", "mistake-list", list...),
		dom.El("div", "stack",
			dom.Words("h3", "", where),
			figure(explanation.Picture),
			prose("p", "", explanation.Sentence).Attr("aria-live", "polite"),
			dom.El("p", "", dom.Words("b", "", "The correction. "), dom.Text(shown.Correction)),
			dom.El("div", "row wraps",
				prose("span", "", text.Say("Smallest counterexample: {k "+parse.Format(shown.Smallest())+"}")),
				cs.textButton("Load it", model.ToCompare(compare.LoadCounterexample{})).TestID("load-counterexample")),
		).ID("result").TestID("mistake"),
	))
}
