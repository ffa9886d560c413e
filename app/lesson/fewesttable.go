package lesson

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var fewestTable = Lesson{
	Approach:   approach("fewest-table"),
	Name:       "DP table",
	Problem:    problem.Fewest,
	Group:      Slow,
	Main:       true,
	Time:       "O(n²)",
	Space:      "O(n)",
	KnownAs:    "bottom-up dynamic programming",
	Recurrence: "dp[i] = 1 + min(dp[t]\n  for t in range(i)\n  if t + nums[t] >= i)",
	Idea:       "For each cell, take the best of the earlier cells that can land on it, and add one jump.",
	Proof: proof(
		"dp[0] is 0, because we start on index 0.",
		"The last jump onto i starts on an earlier cell. Those entries are final, so the best of them plus 1 is dp[i].",
		"Every entry is right, and the last one is the answer.",
	),
	whyNoTable: "The entries of the table never go down, and go up by 1 at a time. " +
		"So it is enough to know where each count ends.",
	WorstCase: twelveOnes,
	step:      fewestTableStep,
	state:     fewestTableState,
	draw:      fewestTableDraw,
	marks:     jumpMarks,
}

// never is the table's entry for a cell to which no route is known.
func (f Frame) never() int { return len(f.Nums) + 1 }

// entry returns the table's entry for a cell that has one.
func (f Frame) entry(cell int) int {
	if cell == 0 {
		return 0 // even in an empty array
	}
	if jumps := f.MarkOn(cell).Note; jumps < len(f.Nums) { // a cursor reports no larger note
		return jumps
	}
	return f.never()
}

func fewestTableStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Start:
		return "init",
			text.Say("{r dp[i]} will hold the fewest jumps to index i. We start on index 0, so {r dp[0]} is 0.")
	case f.Line == solver.Yes:
		return "answer",
			text.Say("The last entry, {r dp[#]}, is the answer: {r "+text.Count(f.Count, "jump")+"}.", f.To)
	case f.Line == solver.No:
		return "fail", text.Say("The last entry, {w dp[#]}, is still {k never}, so the answer is {w -1}.", f.To)
	case f.Line == solver.Advance:
		return "open", text.Say("No route to index # is known yet, so dp[#] starts as {k never}.", f.To, f.To)
	case f.Line == solver.Check:
		return "test", f.sayTest("index #", f.To)
	case f.entry(f.At) == f.never():
		return "set", text.Say("But {c index #} cannot be reached itself, so dp[#] does not change.", f.At, f.To)
	case f.entry(f.To) < f.Was:
		return "set", text.Say("One jump more than {c dp[#]} makes {r dp[#] = #}.", f.At, f.To, f.entry(f.To))
	}
	return "set", text.Say("The route through {c index #} takes # jumps, which is no better: {r dp[#]} stays #.",
		f.At, f.entry(f.At)+1, f.To, f.Was)
}

func fewestTableState(f Frame, v *vars) text.Text {
	v.number("never", f.never(), text.Plain)
	v.list("dp", f.To+1, f.To, func(cell int) string { return strconv.Itoa(f.entry(cell)) }, text.Reach)
	final, t := f.To-1, f.At
	switch {
	case f.Line == solver.Advance:
		t = f.To - 2 // where the inner loop last ended
	case f.Line == solver.Start, f.Done():
		final, t = f.To, f.To-1
	}
	if f.To > 0 {
		v.number("i", f.To, text.Plain)
	}
	if t >= 0 {
		v.number("t", t, text.Current)
	}
	return text.Say("Up to index #, {r dp} holds the fewest jumps to each cell.", final)
}

func fewestTableDraw(f Frame, p *picture.Picture) {
	label := p.AddRow("dp")
	for i, c := range p.All() {
		switch {
		case i > f.To:
			label(i, "·", text.Plain)
		case f.entry(i) < f.never():
			c.State = picture.Reachable
			label(i, text.Short(f.entry(i)), text.Reach)
		case i == f.To && !f.Done():
			c.State = picture.Neutral
			label(i, "never", text.Current)
		default:
			c.State = picture.Unreachable
			label(i, "never", text.Wall)
		}
	}
	switch f.Line {
	case solver.Check:
		f.drawMarker(p, "t")
		f.drawTest(p, f.To)
	case solver.Record:
		f.drawMarker(p, "t")
		if f.entry(f.To) < f.Was {
			p.Jump(f.At, f.To, text.Reach, picture.Strong)
		}
	}
}
