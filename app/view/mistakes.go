package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

func (r *root) mistakesCard() *node {
	s := &r.m.Mistakes
	list := each(mistake.All(), func(i int, m *mistake.Mistake) *node {
		fate := [...]string{model.Untried: "…", model.Survives: "survives here", model.Fooled: "fooled", model.TooSlow: "too slow"}[s.Fate(i)]
		return r.button("btn", model.ShowMistake(i), words("span", "", m.Idea), words("small", pick(s.Fate(i) == model.Fooled, "wall", "hint"), fate)).
			testID("mistake-"+strconv.Itoa(i)).is("aria-pressed", i == s.Shown)
	})
	shown, explanation := mistake.All()[s.Shown], r.m.Explanation()
	where := pick(s.Fate(s.Shown) == model.Fooled, "Where it goes wrong on your array", "Where it goes wrong on its smallest counterexample")
	return card("mistakes", "Common mistakes", words("span", "hint", "on your array"), el("div", "card-body",
		el("div", "mistake-list", list...),
		el("div", "stack",
			words("h3", "", where),
			figure(explanation.Picture),
			prose("p", "", explanation.Sentence).attr("aria-live", "polite"),
			el("p", "", words("b", "", "The correction. "), textNode(shown.Correction)),
			el("div", "row wraps",
				prose("span", "", text.Say("Smallest counterexample: {k "+parse.Format(shown.Smallest())+"}")),
				r.textButton("Load it", model.LoadCounterexample{}).testID("load-counterexample")),
		).id("result").testID("mistake"),
	))
}

// figure returns a small stage that only shows a picture.
func figure(p picture.Picture) *node {
	label := "The cells from index " + text.Number(p.First) + ":"
	for _, c := range p.Cells {
		label += " " + strconv.Itoa(c.Value) + ","
	}
	s := scene.Stage(p, scene.Sized(p.First, p.Slots(), 360), 1)
	extent := p.Extent()
	return el("div", "figure", drawing(s).role("img").label(label), when(extent != "", words("p", "hint", extent)))
}
