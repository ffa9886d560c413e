package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

var memo = Lesson{
	Approach:   approach("memo"),
	Name:       "Memoised recursion",
	Problem:    problem.Reach,
	Group:      Slow,
	Jumps:      true,
	Time:       "O(n²)",
	Space:      "O(n)",
	KnownAs:    "top-down dynamic programming",
	Idea:       "Use recursion, but remember each dead end, and never search it again.",
	Recurrence: reachRecurrence,
	Proof: proof(
		"No cell is marked dead, so no mark is wrong.",
		"A cell is marked only when every jump from it has failed, and they would fail again.",
		"Only dead ends were skipped, so the answer is that of the plain recursion.",
	),
	WorstCase:  countdown,
	worstShape: gen.Descending,
	step:       memoStep,
	state:      memoState,
	draw:       memoDraw,
	stack:      openCalls,
	marks:      jumpMarks,
}

func memoStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Start:
		return "init", text.Say("No {w dead} end is known yet. " +
			"The call {k reach(i)} will say whether index i leads to the last index.")
	case f.Line == solver.Check && f.Holds:
		return "test-dead", text.Say("{c Index #} is a known {w dead} end.", f.At)
	case f.Line == solver.Check:
		return "test-dead", text.Say("{c Index #} is not a known dead end, so its jumps must be tried.", f.At)
	case f.Line == solver.Retreat && f.Holds:
		return "known", text.Say("Return false to index # at once, without trying any jump.", f.Was)
	case f.Line == solver.Record:
		return "remember",
			text.Say("No jump is left to try from {w index #}. Remember that it is a {w dead} end.", f.At)
	}
	return recursionStep(f)
}

func memoState(f Frame, v *vars) text.Text {
	v.number("last", f.last(), text.Plain)
	v.dead(f)
	addCallVars(f, v)
	return text.Say("No cell that is marked {w dead} leads to the last index.")
}

func memoDraw(f Frame, p *picture.Picture) {
	drawCalls(f, p)
	label := p.AddRow("dead")
	for i := range p.All() {
		if f.MarkOn(i).Kind == solver.Dead {
			label(i, "true", text.Wall)
		} else {
			label(i, "false", text.Plain)
		}
	}
}
