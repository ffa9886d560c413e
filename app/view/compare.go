package view

import (
	"cmp"
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A compareScreen shows the race and the chart, or else the mistakes.
type compareScreen struct {
	*ui
	compare  *compare.Compare
	player   playerCard
	language *lang.Language
}

func (cs compareScreen) render() *dom.Node {
	c := cs.compare
	other := cs.textButton(pick(c.ShowMistakes, "Back to the race", "Common mistakes"),
		model.ToCompare(compare.ShowMistakes(!c.ShowMistakes))).
		TestID(pick(c.ShowMistakes, "show-race", "show-mistakes"))
	head := dom.El("div", "compare-head", cs.heading(c.Problem), other)
	if c.ShowMistakes {
		return dom.El("div", "stack", head, dom.Nothing(), dom.Nothing(), cs.mistakes())
	}
	return dom.El("div", "stack", head, cs.race(), cs.chart())
}

func (cs compareScreen) race() *dom.Node {
	c := cs.compare
	all := cs.button("btn quiet", model.ToCompare(compare.ShowAll(!c.ShowsAll)),
		dom.Text(pick(c.ShowsAll, "Show fewer", "Show all"))).TestID("all-lanes")
	warning := c.Warning()
	offer := cs.textButton("Try one that does", model.ToCompare(compare.ShowSample{})).TestID("show-sample")
	cs.player.stage.motion.begin(c.Stage.TakeTransition())
	return dom.El("section", "card race", cs.player.bar.render(true), cs.player.verdict(), cs.player.controls("read"),
		dom.El("div", "", dom.Each(c.Lanes(), cs.lane)...),
		dom.When(warning != "",
			dom.El("div", "legend warning", dom.Words("p", "", warning), offer).TestID("race-note")),
		dom.El("div", "legend",
			dom.Words("p", "hint", "Each read colours a cell more. Pick a lane for its code."),
			dom.When(c.HasMoreLanes(), all)),
	).Label("Race")
}

// laneID returns the ID of the cells of the lane with this index.
func laneID(i int) string { return "lane-cells-" + strconv.Itoa(i) }

func (cs compareScreen) lane(i int, l compare.Lane) *dom.Node {
	status, count := dom.Nothing(), text.Count(l.Reads, "cell")+" read"
	switch {
	case l.Answer.Known():
		status = dom.El("b", pick(l.Wrong, "wall", "reach"), icon(pick(l.Wrong, glyphCross, glyphTick)),
			dom.Text(l.Answer.String()+pick(l.Wrong, ": wrong", "")+pick(l.First, " ★ first", "")))
	case l.Stopped:
		status, count = dom.Words("b", "wall", "time limit"), "stopped at "+text.Short(l.Reads)
	}
	st := cs.player.stage
	s := scene.Lane(l.Picture, st.motion.transition, cmp.Or(st.stripWidth, st.size.Width))
	cells := dom.El("span", "lane-cells", canvas(s, st.motion.add(laneID(i), s)).Attr("preserveAspectRatio", "none")).
		ID(laneID(i)).TestID("lane-cells").Decorative()
	row := cs.button("lane", model.ToCompare(compare.OpenLane(i)),
		dom.El("span", "", dom.Words("b", "", l.Name), dom.Text(" "), dom.Words("small", "", l.Note)),
		cells,
		dom.El("span", "mono", status, dom.Words("small", "", count)),
	).TestID("lane-" + l.ID)
	if l.FinalAnswer.Known() {
		row.Attr("data-answer", l.FinalAnswer.String()).Number("data-reads", l.Total)
	}
	return row
}
