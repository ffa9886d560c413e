package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var coverage = Lesson{
	Approach: approach("coverage"),
	Name:     "Greedy farthest reach",
	Problem:  problem.Reach,
	Group:    OnePass,
	Main:     true,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "forward greedy",
	Idea:     "Make one pass and keep the farthest index that can be reached. The code calls it coverage.",
	Proof: proof(
		"Coverage is 0, and index 0 can be reached.",
		"A jump may be shorter than its maximum, so every cell up to the new coverage can be reached too.",
		"If i passes coverage, no earlier cell lands on i or beyond. If it never does, the last index is covered.",
	),
	WorstCase: twelveOnes,
	step:      coverageStep,
	state:     coverageState,
	draw:      coverageDraw,
	marks:     withFar("coverage"),
}

func coverageStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Yes:
		return "succeed", text.Say("Every index was within {r coverage}, so the answer is {r true}.")
	case f.Line == solver.No:
		return "fail", text.Say("Index # is past {r coverage #}, so the answer is {w false}.", f.At, f.Far)
	case f.Line == solver.Check && f.Holds:
		return "test", text.Say("{c Index #} is past {r coverage #}: no jump so far lands on it.", f.At, f.Far)
	case f.Line == solver.Check:
		return "test",
			text.Say("{c Index #} is within {r coverage "+coverageOf(f).String()+"}, so it can be reached.", f.At)
	}
	return "extend", f.sayExtension("coverage")
}

// coverageOf returns the exact coverage after the step.
func coverageOf(f Frame) Sum {
	if f.Line == solver.Check {
		return f.reach(f.At)
	}
	return f.reach(f.At + 1)
}

func coverageState(f Frame, v *vars) text.Text {
	v.sum("coverage", coverageOf(f), text.Reach)
	if len(f.Nums) > 0 {
		v.number("i", f.At, text.Current)
		v.number("jump", f.Nums[f.At], text.Plain)
	}
	return text.Say("Every index from 0 to {r #} can be reached.", min(f.Far, f.last()))
}

func coverageDraw(f Frame, p *picture.Picture) {
	far := min(f.Far, f.last())
	p.Paint(0, far, picture.Reachable)
	f.drawJumps(p, text.Reach)
	switch f.Line {
	case solver.Check:
		f.drawMarker(p, "i")
	case solver.Advance:
		f.drawMarker(p, "i")
		p.Fan(f.At, f.Nums[f.At], text.Current)
	case solver.No:
		p.DrawWall(f.Nums, far)
	}
	p.Bands = append(p.Bands, picture.Band{Hi: far, Label: "coverage = " + coverageOf(f).String(), Tone: text.Reach})
}
