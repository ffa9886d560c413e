package lesson

import (
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

var table = Lesson{
	Approach: approach("table"),
	Cost:     "O(n²)",
	Idea:     "For each cell, look for an earlier reachable cell that can land on it.",
	Why: "The last jump onto a cell starts on an earlier one, which is already settled, so trying them " +
		"all misses nothing. But each cell starts again from 0, which is too slow for a judge.",
	Worst:    gen.Ones,
	sentence: tableSentence,
	state:    tableState,
	draw:     tableDraw,
	extent:   func(s solver.Step, _ int) (int, int) { return 0, s.To },
}

func tableSentence(f Frame) Text {
	switch {
	case f.Line == solver.Start:
		return Say("We start on index 0, so {r ok[0]} is true.")
	case f.Line == solver.Yes:
		return Say("The last entry, {r ok[#]}, is true, so the answer is {r true}.", f.To)
	case f.Line == solver.No:
		return Say("The last entry, {w ok[#]}, is false, so the answer is {w false}.", f.To)
	case f.Line == solver.Record:
		return Say("So {r ok[#]} is true, and no other cell needs trying.", f.To)
	case f.Line == solver.Retreat:
		return Say("No earlier cell gets to index #, so {w ok[#]} stays false.", f.To, f.To)
	case f.Holds:
		return Say("{c Index #} is reachable, and its jump of # gets to index #.", f.At, f.Nums[f.At], f.To)
	case f.MarkOn(f.At).Kind == solver.Missed:
		return Say("{c Index #} cannot be reached itself, so it is no help to index #.", f.At, f.To)
	}
	return Say("{c Index #} gets only as far as #, short of index #.", f.At, f.landing(f.At), f.To)
}

func tableState(f Frame) ([]Var, Text) {
	settled := f.To
	if f.Line == solver.Check {
		settled--
	}
	return []Var{{"i", Number(f.To), Plain}, {"t", Number(f.At), Current}},
		Say("Up to index #, {r ok} says exactly which cells can be reached.", settled)
}

func tableDraw(f Frame, p *Picture) {
	for i, c := range p.All() {
		switch kind := f.MarkOn(i).Kind; {
		case kind == solver.Reached:
			c.State, c.Badge = Reachable, Span{"true", Reach}
		case kind == solver.Missed:
			c.State, c.Badge = Cut, Span{"false", Wall}
		case i == f.To:
			c.State, c.Badge = Neutral, Span{"i ?", Current}
		default:
			c.Badge = Span{Text: "·"}
		}
	}
	switch f.Line {
	case solver.Check:
		f.point(p, "t", f.At-1)
		if f.MarkOn(f.At).Kind == solver.Reached {
			f.probe(p, f.To)
		}
	case solver.Record:
		f.point(p, "t", f.At)
		p.Jump(f.At, f.To, Reach, Strong)
	}
}
