package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var levels = Lesson{
	Approach: approach("levels"),
	Name:     "Greedy BFS levels",
	Problem:  problem.Fewest,
	Group:    OnePass,
	Main:     true,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "breadth-first search without a queue",
	Idea:     "A level holds the cells that take the same number of jumps. Its farthest landing ends the next level.",
	Proof: proof(
		"Level 0 is index 0, the only cell that takes 0 jumps.",
		"One more jump from a level gets to every cell up to far, and to none after it. "+
			"So those new cells are exactly the next level.",
		"The last index lies in the last level that was opened, so that level's number is the fewest jumps.",
	),
	WorstCase: twelveOnes,
	step:      levelsStep,
	state:     levelsState,
	draw:      levelsDraw,
	marks:     levelMarks,
}

func levelsStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Start:
		return "init", text.Say("Level 0 is only {r index 0}, so its {k end} is 0.")
	case f.Line == solver.Yes:
		return "answer", text.Say("The last index lies in level #, so the answer is {r "+
			text.Count(f.Count, "jump")+"}.", f.Count)
	case f.Line == solver.No:
		return "fail", text.Say("Nothing lands past index #, so there is no next level. The answer is {w -1}.", f.At)
	case f.Line == solver.Window:
		return "jump", text.Say("Count one more jump. Level # is {r "+indices(f.Lo, min(f.Hi, f.last()))+"}.", f.Count)
	case f.Line == solver.Check && f.Holds:
		return "test", text.Say("{c Index #} is the end of level #. To go farther takes another jump.", f.At, f.Count)
	case f.Line == solver.Check:
		return "test", text.Say("{c Index #} is not the end of level #, so the scan goes on.", f.At, f.Count)
	}
	return "extend", f.sayExtension("far")
}

func levelsState(f Frame, v *vars) text.Text {
	scanned := f.At + 1
	if f.Line == solver.Start || len(f.Nums) < 2 {
		scanned = 0
	}
	v.number("jumps", f.Count, text.Plain)
	v.sum("end", f.farthest(f.Hi, f.Lo), text.Plain)
	v.sum("far", f.reach(scanned), text.Reach)
	if scanned > 0 {
		v.number("i", f.At, text.Current)
	}
	return f.sayLevel()
}

func levelsDraw(f Frame, p *picture.Picture) {
	f.drawLevels(p)
	if f.Line == solver.Check {
		f.drawMarker(p, "i")
	}
}

// levelMarks returns the cells that a step of a level names.
func levelMarks(f Frame) []trace.Mark {
	switch f.Line {
	case solver.Window:
		return []trace.Mark{{Cell: min(f.Hi, f.last()), Var: "end"}, {Cell: f.Lo, Var: "start"}}
	case solver.Yes:
		return []trace.Mark{{Cell: f.last(), Var: "end"}}
	}
	return withFar("far")(f)
}

// indices names the cells from lo to hi.
func indices(lo, hi int) string {
	if lo == hi {
		return "index " + text.Number(lo)
	}
	return "indices " + text.Number(lo) + " to " + text.Number(hi)
}

// sayLevel says what is true of the latest level.
func (f Frame) sayLevel() text.Text {
	return text.Say("It takes exactly " + text.Count(f.Count, "jump") + " to get to {r " +
		indices(f.Lo, min(f.Hi, f.last())) + "}.")
}

// sayExtension says what the current cell did to the variable that holds the farthest landing.
func (f Frame) sayExtension(variable string) text.Text {
	was, landing := f.extension()
	from := text.Say("From {c index #} a jump of # lands on "+landing.String(), f.At, f.Nums[f.At])
	if landing > was {
		return append(from,
			text.Say(", so {r "+variable+"} grows from "+was.String()+" to {r "+landing.String()+"}.")...)
	}
	if f.Nums[f.At] == 0 {
		from = text.Say("{c Index #} holds 0 and goes nowhere", f.At)
	}
	return append(from, text.Say(", so {r "+variable+"} stays {r "+was.String()+"}.")...)
}

// drawLevels draws the levels so far, and what the step does in the latest.
func (f Frame) drawLevels(p *picture.Picture) {
	p.Paint(0, f.Far, picture.Reachable)
	// An earlier level ends where the next one opens.
	lo := p.First - 1
	for i := range p.All() {
		if m := f.MarkOn(i); m.Kind == solver.Opened {
			if i > 0 {
				p.Bands = append(p.Bands, picture.Level(lo, i-1, m.Note-1, text.Plain))
			}
			lo = i
		}
	}
	p.Bands = append(p.Bands, picture.Level(f.Lo, min(f.Hi, f.last()), f.Count, text.Reach))
	switch f.Line {
	case solver.Advance:
		f.drawMarker(p, "i")
		p.Fan(f.At, f.Nums[f.At], text.Current)
	case solver.No:
		p.DrawWall(f.Nums, f.Hi)
	}
}
