package lesson

import (
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var ranges = Lesson{
	Approach: approach("ranges"),
	Name:     "Greedy ranges (BFS)",
	Problem:  problem.Reach,
	Group:    OnePass,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "breadth-first search without a queue",
	Idea:     "Scan a level of cells for the farthest landing, which ends the next level.",
	Proof: proof(
		"Level 0 is index 0, the only cell that takes 0 jumps.",
		"One more jump adds exactly the cells after the level, up to its farthest landing.",
		"A level holds the last index. Or a level adds nothing, and no route goes on.",
	),
	WorstCase: twelveOnes,
	step:      rangesStep,
	state:     rangesState,
	draw:      Frame.drawLevels,
	marks:     levelMarks,
}

func rangesStep(f Frame) (trace.Line, text.Text) {
	switch f.Line {
	case solver.Start:
		return "init", text.Say("Before any jump, the level is only {r index 0}.")
	case solver.Yes:
		return "succeed", text.Say("Level # holds the last index, so the answer is {r true}.", f.Count)
	case solver.No:
		return "fail",
			text.Say("Nothing lands past index #. The next level is empty, so the answer is {w false}.", f.Hi)
	case solver.Window:
		return "window", text.Say("This level is done. The next is {r " + indices(f.Lo, f.Hi) + "}, " +
			text.Count(f.Count, "jump") + " from the start.")
	}
	return "extend", f.sayExtension("farthest")
}

func rangesState(f Frame, v *vars) text.Text {
	i := f.Lo - 1 // the cell that was scanned last
	if f.Line == solver.Advance || f.Line == solver.No {
		i = f.At
	}
	v.number("last", f.last(), text.Plain)
	v.number("start", f.Lo, text.Plain)
	v.number("end", f.Hi, text.Plain)
	v.sum("farthest", f.reach(i+1), text.Reach)
	v.number("jumps", f.Count, text.Plain)
	if i >= 0 {
		v.number("i", i, text.Current)
	}
	return f.sayLevel()
}
