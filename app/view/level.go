package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// levelBar shows the level and the way to the next, and then what is at stake or, once it is over, the verdict.
func (ps practiceScreen) levelBar(over bool) *dom.Node {
	t := ps.practice
	return dom.El("div", "level-bar",
		ps.menu("level", dropdown(levelName(t.Progress.Level)), ps.levelMenu, nil),
		ps.dots(),
		dom.When(!over, dom.Words("p", "hint", t.Stakes()).TestID("stakes")),
		dom.When(over, ps.player.verdict()),
	)
}

func levelName(level int) string { return "Level " + strconv.Itoa(level) }

// dots returns a dot for each puzzle that the next level takes.
func (ps practiceScreen) dots() *dom.Node {
	solved, shown := ps.practice.Dots()
	dots := make([]*dom.Node, practice.SolvesPerLevel)
	for i := range dots {
		dots[i] = dom.El("span", pick(i < solved, "dot full", "dot"))
	}
	name := text.Say("# of # puzzles to the next level", solved, practice.SolvesPerLevel).String()
	return dom.When(shown, dom.El("div", "dots", dots...).Role("img").Label(name).Attr("title", name).TestID("dots"))
}

// levelMenu returns the levels, the way to an array of the learner's own, and their record.
func (ps practiceScreen) levelMenu() []*dom.Node {
	t := ps.practice
	levels := make([]*dom.Node, practice.Levels)
	for i := range levels {
		level := i + 1
		levels[i] = ps.item(levelName(level), "", model.ToPractice(practice.SetLevel(level))).
			TestID("level-"+strconv.Itoa(level)).Is("aria-pressed", level == t.Progress.Level)
	}
	own := ps.item("My own array", "", model.ToPractice(practice.ShowField(!t.ShowsField)))
	reset := ps.textButton("Reset", model.ToPractice(practice.ResetProgress{})).TestID("reset-progress")
	if t.BeforeReset != nil {
		reset = ps.textButton("Undo the reset", model.ToPractice(practice.UndoReset{})).TestID("undo-reset")
	}
	return append(levels,
		own.TestID("show-field").Is("aria-pressed", t.ShowsField),
		dom.El("hr", ""),
		dom.El("div", "form row",
			dom.Words("p", "hint", t.Progress.String()).TestID("progress"),
			dom.When(t.Progress.Tried > 0 || t.BeforeReset != nil, reset)),
	)
}
