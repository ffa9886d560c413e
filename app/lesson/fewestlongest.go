package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var fewestLongest = Lesson{
	Approach: approach("fewest-longest"),
	Name:     "Longest jump",
	Problem:  problem.Fewest,
	Group:    Wrong,
	Main:     true,
	Jumps:    true,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "naive greedy",
	Idea:     "Always jump the full distance, and count the jumps.",
	Proof: []Claim{
		{"What holds", "It makes real jumps, so a count that it gives is never too small."},
		{"What breaks", "A full jump can pass over a cell that lands farther. It then jumps too often, or is stuck."},
		{"For example", "On [2,3,1,1,4] it takes 0 → 2 → 3 → 4, but 0 → 1 → 4 is one jump shorter."},
	},
	WorstCase: Example{Name: "[2,3,1,1,4]", Nums: []int{2, 3, 1, 1, 4}},
	step:      fewestLongestStep,
	state:     fewestLongestState,
	draw:      fewestLongestDraw,
	marks:     longestMarks,
}

// tooMany reports whether a run that has arrived took more jumps than it needed.
func (f Frame) tooMany() bool { return f.Line == solver.Yes && f.Count > len(f.Truth.Path)-1 }

func fewestLongestStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.tooMany():
		return "answer", text.Say("It answers #. {w That is wrong}: the path {p "+text.Route(f.Truth.Path)+
			"} takes only #.", f.Count, len(f.Truth.Path)-1)
	case f.Line == solver.Yes:
		return "answer", text.Say("It answers {r #}. That is right, though it tried only one route.", f.Count)
	case f.Line == solver.No && f.Truth.Reachable:
		return "fail", text.Say("It is stuck on index # and answers -1. {w That is wrong}: it missed the path {p "+
			text.Route(f.Truth.Path)+"}.", f.At)
	case f.Line == solver.No:
		return "fail",
			text.Say("It is stuck on index # and answers {w -1}. That is right, though it tried only one route.", f.At)
	}
	return longestStep(f)
}

func fewestLongestState(f Frame, v *vars) text.Text {
	longestState(f, v)
	v.number("jumps", f.Count, text.Plain)
	return text.Say("{c Index #} can be reached in "+text.Count(f.Count, "jump")+", but perhaps in fewer.", f.At)
}

func fewestLongestDraw(f Frame, p *picture.Picture) {
	longestDraw(f, p)
	if f.tooMany() {
		p.Follow(f.Truth.Path, text.Path, picture.Dashed)
	}
}
