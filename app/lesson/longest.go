package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var longest = Lesson{
	Approach: approach("longest"),
	Name:     "Longest jump",
	Problem:  problem.Reach,
	Group:    Wrong,
	Main:     true,
	Jumps:    true,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "naive greedy",
	Idea:     "Always jump the full distance, and give up on a 0.",
	Proof: []Claim{
		{"What holds", "Every cell that it lands on can be reached, so its true can be trusted."},
		{"What breaks", "A full jump can pass over the only cell that leads to the end, so its false proves nothing."},
		{"For example", "On [2,2,0,0] it lands on index 2 and is stuck, but 0 → 1 → 3 gets through."},
	},
	WorstCase: Example{Name: "[2,2,0,0]", Nums: []int{2, 2, 0, 0}},
	step:      longestStep,
	state:     longestState,
	draw:      longestDraw,
	marks:     longestMarks,
}

func longestStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Start:
		return "init", text.Say("Start on {c index 0}.")
	case f.Line == solver.Yes:
		return "succeed", text.Say("It stands on the last index after " + text.Count(f.Count, "jump") +
			", so the answer is {r true}.")
	case f.Line == solver.No && f.Truth.Reachable:
		return "fail", text.Say("It is stuck on index # and answers false. {w That is wrong}: it missed the path {p "+
			text.Route(f.Truth.Path)+"}.", f.At)
	case f.Line == solver.No:
		return "fail", text.Say("It is stuck on index # and answers {w false}. "+
			"That is right, though it tried only one route.", f.At)
	case f.Line == solver.Check && f.Holds:
		return "test", text.Say("{c Index #} holds 0: there is no jump to take.", f.At)
	case f.Line == solver.Check:
		return "test", text.Say("{c Index #} holds #, so there is a jump to take.", f.At, f.Nums[f.At])
	case f.Landing(f.Was) > f.At:
		return "jump",
			text.Say("From index # a jump of # is more than enough for {c the last index}.", f.Was, f.Nums[f.Was])
	}
	return "jump", text.Say("From index # it jumps the full # and lands on {c index #}.", f.Was, f.Nums[f.Was], f.At)
}

// longestMarks returns both ends of a jump, or else the current cell.
func longestMarks(f Frame) []trace.Mark {
	if f.Line == solver.Advance {
		return []trace.Mark{{Cell: f.Was}, {Cell: f.At}}
	}
	return []trace.Mark{{Cell: f.At}}
}

func longestState(f Frame, v *vars) text.Text {
	v.number("last", f.last(), text.Plain)
	v.number("i", f.At, text.Current)
	return text.Say("{c Index #} can be reached. It never looks at the cells that it jumps over.", f.At)
}

func longestDraw(f Frame, p *picture.Picture) {
	for i, c := range p.All() {
		if f.MarkOn(i).Kind == solver.Jumped {
			c.State = picture.Reachable
		}
	}
	f.drawJumps(p, text.Reach)
	p.Paint(f.At, f.At, picture.Active)
	p.PutBall(f.At)
	switch f.Line {
	case solver.Check:
		p.Jump(f.At, f.Landing(f.At), text.Current, picture.Dashed)
	case solver.Advance:
		p.Jump(f.Was, f.At, text.Current, picture.Strong)
		p.PutBall(f.Was, f.At)
	case solver.No:
		p.Follow(f.Truth.Path, text.Path, picture.Dashed)
		p.Paint(f.At, f.At, picture.Blocked)
		p.Ball.Stuck = true
		p.Bands = append(p.Bands, picture.BracketOn(f.At, "stuck", text.Wall))
	}
}
