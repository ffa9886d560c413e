package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var table = Lesson{
	Approach:   approach("table"),
	Name:       "DP table",
	Problem:    problem.Reach,
	Group:      Slow,
	Main:       true,
	Time:       "O(n²)",
	Space:      "O(n)",
	KnownAs:    "bottom-up dynamic programming",
	Recurrence: "ok[i] = any(ok[t]\n  for t in range(i)\n  if t + nums[t] >= i)",
	Idea:       "For each cell, look for an earlier reachable cell that can land on it.",
	Proof: proof(
		"ok[0] is true, because we stand on index 0.",
		"The last jump onto i starts on an earlier cell. Those entries are final, so trying each gives ok[i].",
		"Every entry is right, and the last one is the answer.",
	),
	whyNoTable: "A jump may be shorter than its maximum, so the table is true up to some index and false " +
		"after it. That one index says all that the table says.",
	WorstCase: twelveOnes,
	step:      tableStep,
	state:     tableState,
	draw:      tableDraw,
	marks:     jumpMarks,
}

func tableStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Start:
		return "init", text.Say("We start on index 0, so {r ok[0]} is true.")
	case f.Line == solver.Yes:
		return "answer", text.Say("The last entry, {r ok[#]}, is true, so the answer is {r true}.", f.To)
	case f.Line == solver.No:
		return "answer", text.Say("The last entry, {w ok[#]}, is false, so the answer is {w false}.", f.To)
	case f.Line == solver.Record:
		return "set", text.Say("So {r ok[#]} is true, and there is no need to try other cells.", f.To)
	case f.Line == solver.Retreat:
		return "miss", text.Say("No earlier cell gets to index #, so {w ok[#]} is false.", f.To, f.To)
	case f.Holds:
		return "test",
			text.Say("{c Index #} is reachable, and its jump of # gets to index #.", f.At, f.Nums[f.At], f.To)
	case f.MarkOn(f.At).Kind == solver.Missed:
		return "test", text.Say("{c Index #} cannot be reached itself, so it is no help to index #.", f.At, f.To)
	}
	return "test", f.sayTest("index #", f.To)
}

func tableState(f Frame, v *vars) text.Text {
	settled, t := f.To, f.At
	if f.Line == solver.Check {
		settled--
	}
	ok := func(cell int) bool { return cell == 0 || f.MarkOn(cell).Kind == solver.Reached }
	v.flags("ok", settled+1, settled, ok, text.Reach)
	if f.To > 0 {
		if f.Done() {
			// The inner loop last stopped on the first cell that gets to the end, or ran out.
			t = 0
			for t < f.To-1 && (!ok(t) || f.Landing(t) < f.To) {
				t++
			}
		}
		v.number("i", f.To, text.Plain)
		v.number("t", t, text.Current)
	}
	return text.Say("Up to index #, {r ok} says exactly which cells can be reached.", settled)
}

func tableDraw(f Frame, p *picture.Picture) {
	label := p.AddRow("ok")
	for i, c := range p.All() {
		switch kind := f.MarkOn(i).Kind; {
		case kind == solver.Reached:
			c.State = picture.Reachable
			label(i, "true", text.Reach)
		case kind == solver.Missed:
			c.State = picture.Unreachable
			label(i, "false", text.Wall)
		case i == f.To:
			c.State = picture.Neutral
			label(i, "i ?", text.Current)
		default:
			label(i, "·", text.Plain)
		}
	}
	switch f.Line {
	case solver.Check:
		f.drawMarker(p, "t")
		if f.MarkOn(f.At).Kind == solver.Reached {
			f.drawTest(p, f.To)
		}
	case solver.Record:
		f.drawMarker(p, "t")
		p.Jump(f.At, f.To, text.Reach, picture.Strong)
	}
}
