package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

var coverage = Lesson{
	Approach: approach("coverage"),
	Group:    OnePass,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "forward greedy",
	Idea:     "Make one pass and keep the farthest index that can be reached.",
	Proof: proof(
		"Coverage is 0, and index 0 can be reached.",
		"A jump may be shorter than its maximum, so every cell up to the new coverage can be reached too.",
		"If i passes coverage, no earlier cell lands on i or beyond. If it never does, the last index is covered.",
	),
	Worst:     gen.Ones,
	worstCase: twelveOnes,
	step:      coverageStep,
	state:     coverageState,
	draw:      coverageDraw,
}

func coverageStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Yes:
		return "succeed", text.Say("No index lay beyond {r coverage}, not even the last, so the answer is {r true}.")
	case f.Line == solver.No:
		return "fail", text.Say("Index # lies beyond {r coverage #}, so the answer is {w false}.", f.At, f.Far)
	case f.Line == solver.Check && f.Holds:
		return "test", text.Say("{c Index #} is past {r coverage #}: no jump so far lands on it.", f.At, f.Far)
	case f.Line == solver.Check:
		return "test", text.Say("{c Index #} is within {r coverage #}, so it can be reached.", f.At, f.Far)
	case f.Far > f.Was:
		return "extend", text.Say("From {c index #} a jump of # lands on #, so {r coverage} grows from # to {r #}.",
			f.At, f.Nums[f.At], f.Far, f.Was, f.Far)
	case f.Nums[f.At] == 0:
		return "extend", text.Say("{c Index #} holds 0 and goes nowhere, so {r coverage} stays {r #}.", f.At, f.Far)
	}
	return "extend", text.Say("From {c index #} a jump of # lands on #, which is nothing new: {r coverage} stays {r #}.",
		f.At, f.Nums[f.At], f.landing(f.At), f.Far)
}

func coverageState(f Frame) ([]trace.Var, text.Text) {
	return []trace.Var{
		{Name: "i", Value: text.Number(f.At), Tone: text.Current},
		{Name: "jump", Value: text.Number(f.Nums[f.At]), Tone: text.Plain},
		{Name: "coverage", Value: text.Number(f.Far), Tone: text.Reach},
	}, text.Say("Every index from 0 to {r #} can be reached.", min(f.Far, f.last()))
}

func coverageDraw(f Frame, p *picture.Picture) {
	far := min(f.Far, f.last())
	band := picture.Band{Hi: far, Was: far, Label: "coverage = " + text.Number(f.Far), Tone: text.Reach}
	p.Paint(0, far, picture.Reachable)
	f.drawJumps(p, text.Reach)
	switch f.Line {
	case solver.Check:
		f.drawMarker(p, "i", f.At-1)
	case solver.Advance:
		band.Was = min(f.Was, far)
		f.drawMarker(p, "i", f.At)
		p.Fan(f.At, f.Nums[f.At], text.Current)
	case solver.No:
		p.DrawWall(f.Nums, far)
	}
	p.Bands = append(p.Bands, band)
}
