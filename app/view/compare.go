package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A compareScreen shows the race and the chart, or else the mistakes.
type compareScreen struct {
	*ui
	bar *arrayBar
}

func (cs compareScreen) render() *dom.Node {
	mistakes := cs.m.Compare.ShowMistakes
	part := func(label, testID string, show bool) *dom.Node {
		return cs.textButton(label, model.ToCompare(compare.ShowMistakes(show))).TestID(testID).Is("aria-pressed", show == mistakes)
	}
	parts := dom.El("div", "row parts", part("The race", "show-race", false), part("Common mistakes", "show-mistakes", true)).Role("group").Label("Part")
	if mistakes {
		return dom.El("div", "stack", dom.El("div", "compare-head", parts), dom.Nothing(), dom.Nothing(), mistakesCard{cs.ui}.render())
	}
	presets := dom.Each(compare.Presets(), func(i int, p compare.Preset) *dom.Node {
		return cs.textButton(p.Name, model.ToCompare(compare.Race(i))).TestID("preset-" + strconv.Itoa(i))
	})
	return dom.El("div", "stack",
		dom.El("div", "compare-head", parts, dom.El("div", "row presets", presets...).Role("group").Label("Races to try")),
		dom.El("section", "card race", cs.bar.render(), cs.verdict(), cs.controls("read"),
			dom.El("div", "", dom.Each(cs.m.Compare.Lanes(), cs.lane)...),
			dom.Words("p", "hint legend", "A bar is the work done, in cells read, so shorter is better. ★ marks the first right answer. Pick a lane to see it run."),
		).Label("Race"),
		chartCard{cs.ui}.render(),
	)
}

func (cs compareScreen) lane(i int, l compare.Lane) *dom.Node {
	status, count := dom.Words("b", "current", "running"), text.Number(l.Reads)+" of "+text.Number(l.Total)+" read"
	switch {
	case l.Answer.Known():
		status = dom.El("b", pick(l.Wrong, "wall", "reach"), icon(pick(l.Wrong, glyphCross, glyphTick)),
			dom.Text(l.Answer.String()+pick(l.Wrong, ": wrong", "")+pick(l.First, " ★ first", "")))
		count = text.Count(l.Reads, "cell") + " read"
	case l.Stopped:
		status, count = dom.Words("b", "wall", pick(l.ID == compare.YoursID, "no answer", "time limit")), "stopped at "+text.Short(l.Reads)
	case !l.FinalAnswer.Known():
		count = text.Number(l.Reads) + " read"
	}
	if l.Reads == 0 && !l.Answer.Known() && !l.Stopped {
		status = dom.Words("b", "hint", "ready")
	}
	const leastWidth = 4 // of 1000, so that any work shows
	width := pick(l.Reads > 0, max(int(l.Share*1000), leastWidth), 0)
	track := dom.SVG("svg", "track",
		dom.SVG("rect", pick(l.Wrong || l.Stopped, "wall", pick(l.Answer.Known(), "reach", "current"))).Number("width", width).Attr("height", "1"),
	).Attr("viewBox", "0 0 1000 1").Attr("preserveAspectRatio", "none").Decorative()
	row := cs.button("lane", model.ToCompare(compare.OpenLane(i)),
		dom.El("span", "", dom.Words("b", "", l.Name), dom.Text(" "), dom.Words("small", "", l.Note)),
		track,
		dom.El("span", "mono", status, dom.Words("small", "", count)),
	).TestID("lane-" + l.ID)
	if l.FinalAnswer.Known() {
		row.Attr("data-answer", l.FinalAnswer.String()).Number("data-reads", l.Total)
	}
	return row
}
