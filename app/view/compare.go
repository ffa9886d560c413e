package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/parse"
)

func (r *root) compare() *node {
	const oneLine = 40 // with more cells, a lane's place and count do not fit a phone side by side
	return el("div", "stack",
		el("section", pick(r.m.Array.Len() > oneLine, "card race long", "card race"), r.verdict(), el("div", "", each(r.m.Lanes(), r.lane)...), r.controls("read")).label("Race"),
		el("div", "pair", r.growthCard(), r.breakCard()),
		r.mistakesCard(),
	)
}

func (r *root) lane(i int, l model.Lane) *node {
	status, count := words("b", "current", "at index "+text.Number(l.Step.At)), text.Number(l.Step.Reads)+" of "+text.Number(l.Total.Reads)+" read"
	switch {
	case l.Step.Done():
		answer := strconv.FormatBool(l.Step.Line == solver.Yes)
		status = el("b", pick(l.Wrong, "wall", "reach"), icon(pick(l.Wrong, glyphCross, glyphTick)), textNode(answer+pick(l.Wrong, ": wrong", "")))
		count = text.Count(l.Step.Reads, "cell") + " read"
	case l.Capped && l.Steps == model.StepBudget:
		status, count = words("b", "wall", "time limit"), "stopped at "+text.Short(l.Step.Reads)
	case l.Steps == 0:
		status = words("b", "hint", "ready")
	}
	if !l.Total.Done() && l.Steps < model.StepBudget {
		count = text.Number(l.Step.Reads) + " of " + text.Short(l.Total.Reads) + "+ read"
	}
	percent := func(share float64) string { return strconv.Itoa(int(share*1000 + 0.5)) }
	track := svgEl("svg", "track",
		svgEl("rect", pick(l.Wrong, "wrong", "covered")).attr("x", percent(l.Lo)).attr("width", percent(l.Hi-l.Lo)).attr("height", "1"),
		when(l.Steps > 0 && !l.Step.Done(), svgEl("path", "").attr("d", "M"+percent((float64(l.Step.At)+0.5)/float64(max(r.m.Array.Len(), 1)))+" 0v1")),
	).attr("viewBox", "0 0 1000 1").attr("preserveAspectRatio", "none").decorative()

	row := r.button("lane", model.OpenLane(i),
		el("span", "", words("b", "", l.Lesson.Name), words("small", "", l.Lesson.Cost)),
		track,
		el("span", "mono", status, words("small", "", count)),
		words("span", "unseen", "Open in Watch"),
	).testID("lane-"+l.Lesson.ID).attr("title", "Open in Watch at this point")
	if l.Total.Done() {
		row = row.is("data-answer", l.Total.Line == solver.Yes).number("data-reads", l.Total.Reads)
	}
	return row
}

func (r *root) growthCard() *node {
	g := &r.m.Growth
	var names []string
	for _, s := range lesson.Families() {
		names = append(names, s.Name)
	}
	curves := g.Curves()
	chart := drawing(scene.Chart(curves, pick(r.dom.narrow, 350.0, 600))).role("img").
		label("Cells read against the number of cells, on logarithmic axes. The table below has the numbers.")
	note := "Cells read on arrays like " + lesson.Families()[g.Shape].Sample() + ", counted by running each approach on this device. " +
		"A run is stopped after " + text.Number(model.StepBudget) + " steps."
	return card("growth", "How the work grows",
		choice("Shape of array", names, g.Shape, func(_ app.Context, e app.Event) { r.do(model.SetGrowthShape(numberOf(e))) }).
			testID("shape"),
		el("div", "card-body",
			el("div", "chart", chart).testID("chart").is("aria-busy", !g.Done()),
			words("p", "hint", note),
			el("details", "", words("summary", "", "The numbers").testID("numbers"), growthTable(curves)),
		))
}

func growthTable(curves []lesson.Curve) *node {
	head := each(curves, func(_ int, c lesson.Curve) *node { return words("th", "", c.Name).attr("scope", "col") })
	rows := each(lesson.Sizes(), func(k, n int) *node {
		cells := each(curves, func(_ int, c lesson.Curve) *node {
			if k >= len(c.Points) {
				return words("td", "", "…")
			}
			return words("td", "", c.Points[k].String())
		})
		return el("tr", "", slices.Insert(cells, 0, words("th", "", text.Number(n)).attr("scope", "row"))...)
	})
	return el("div", "scrolls", el("table", "",
		el("thead", "", el("tr", "", slices.Insert(head, 0, words("th", "", "n").attr("scope", "col"))...)),
		el("tbody", "", rows...),
	)).attr("tabindex", "0").role("group").label("Cells read").testID("growth-table")
}

func (r *root) breakCard() *node {
	fares := "is right on this array, but not on all."
	if r.m.Mistakes.Fate(slices.Index(mistake.All(), mistake.Longest)) == model.Fooled {
		fares = "is {w wrong} on this array."
	}
	body := []*node{
		prose("p", "", text.Say("Longest jump "+fares+" The smallest array that fools it is {k "+parse.Format(mistake.Longest.Smallest())+"}.")),
		el("div", "row", r.textButton("Watch it fail", model.WatchLongestFail{}).testID("fool-longest")),
	}
	for _, w := range lesson.WorstCases() {
		body = append(body, prose("p", "", w.Sentence),
			el("div", "row", r.textButton("Race on "+w.Name, model.LoadWorst(w.Shape)).testID("worst-"+string(w.Shape))))
	}
	return card("break", "Break an approach", nothing(), el("div", "card-body", body...))
}
