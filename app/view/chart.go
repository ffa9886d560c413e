package view

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// chart shows how the work of each approach grows.
func (c compareScreen) chart() *dom.Node {
	g := &c.compare.Growth
	var names []string
	for _, s := range lesson.Families() {
		names = append(names, s.Name)
	}
	curves := g.Curves()
	chart := drawing(scene.Chart(curves, pick(c.narrow, 350.0, 720), g.Linear)).Role("img").
		Label("Cells read against the length of the array. The table below has the numbers.")
	note := "The axes are logarithmic: n and n² are straight lines, and 2ⁿ curves upward. " +
		"A hollow point was stopped after " + text.Number(lesson.StepBudget) + " steps."
	if g.Linear {
		note = "On linear axes, n² curves upward and n is nearly flat. A hollow point leaves the chart."
	}
	note += " Each point is counted on this device, " + lesson.Families()[g.Shape].Describe() + "."
	setShape := func(i int) model.Action { return model.ToCompare(compare.SetGrowthShape(i)) }
	linear := c.textButton("Linear axes", model.ToCompare(compare.SetLinear(!g.Linear)))
	counting := dom.Progress(g.Progress()).Label("Counting")
	table := growthTable(curves, lesson.Sizes(g.Linear))
	return card("growth", "How the work grows",
		dom.El("div", "card-body",
			dom.El("div", "chart", chart, dom.When(!g.Done(), counting)).TestID("chart").Is("aria-busy", !g.Done()),
			dom.Words("p", "hint", note),
			dom.El("div", "row wraps",
				c.choice("Kind of array", names, g.Shape, setShape).TestID("shape"),
				linear.TestID("linear").Is("aria-pressed", g.Linear)),
			dom.El("details", "", dom.Words("summary", "", "The numbers").TestID("numbers"), table),
		))
}

func growthTable(curves []lesson.Curve, sizes []int) *dom.Node {
	column := func(name string) *dom.Node { return dom.Words("th", "", name).Attr("scope", "col") }
	head := dom.Each(curves, func(_ int, c lesson.Curve) *dom.Node { return column(c.Name) })
	rows := dom.Each(sizes, func(k, n int) *dom.Node {
		cells := dom.Each(curves, func(_ int, c lesson.Curve) *dom.Node {
			if k >= len(c.Points) {
				return dom.Words("td", "", "…")
			}
			return dom.Words("td", "", c.Points[k].String())
		})
		return dom.El("tr", "", slices.Insert(cells, 0, dom.Words("th", "", text.Number(n)).Attr("scope", "row"))...)
	})
	return dom.El("div", "scrolls", dom.El("table", "",
		dom.El("thead", "", dom.El("tr", "", slices.Insert(head, 0, column("n"))...)),
		dom.El("tbody", "", rows...),
	)).Attr("tabindex", "0").Group("Cells read").TestID("growth-table")
}
