package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A chartCard shows how the work of each approach grows.
type chartCard struct{ *ui }

func (c chartCard) render() *dom.Node {
	g := &c.m.Compare.Growth
	var names []string
	for _, s := range lesson.Families() {
		names = append(names, s.Name)
	}
	curves := g.Curves()
	chart := drawing(scene.Chart(curves, pick(c.narrow, 350.0, 720), g.Linear)).Role("img").
		Label("Cells read against the length of the array. The table below has the numbers.")
	note := pick(g.Linear, "On linear axes, n² curves upward and n is nearly flat. A hollow point leaves the chart.",
		"The axes are logarithmic: n² is a straight line, twice as steep as n. A hollow point was stopped after "+text.Number(lesson.StepBudget)+" steps.")
	return card("growth", "How the work grows",
		dom.El("div", "row wraps",
			dom.Select("Shape of array", names, g.Shape, func(_ app.Context, e app.Event) { c.do(model.ToCompare(compare.SetGrowthShape(dom.NumberOf(e)))) }).
				TestID("shape"),
			c.textButton("Linear axes", model.ToCompare(compare.SetLinear(!g.Linear))).TestID("linear").Is("aria-pressed", g.Linear)),
		dom.El("div", "card-body",
			dom.El("div", "chart", chart).TestID("chart").Is("aria-busy", !g.Done()),
			dom.Words("p", "hint", note+" Each point is counted on this device, on an array like "+lesson.Families()[g.Shape].Sample()+"."),
			dom.El("details", "", dom.Words("summary", "", "The numbers").TestID("numbers"), growthTable(curves, lesson.Sizes(g.Linear))),
		))
}

func growthTable(curves []lesson.Curve, sizes []int) *dom.Node {
	head := dom.Each(curves, func(_ int, c lesson.Curve) *dom.Node { return dom.Words("th", "", c.Name).Attr("scope", "col") })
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
		dom.El("thead", "", dom.El("tr", "", slices.Insert(head, 0, dom.Words("th", "", "n").Attr("scope", "col"))...)),
		dom.El("tbody", "", rows...),
	)).Attr("tabindex", "0").Role("group").Label("Cells read").TestID("growth-table")
}
