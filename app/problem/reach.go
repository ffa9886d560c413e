package problem

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// Reach asks whether the last index can be reached.
var Reach = &Problem{
	ID:        "reach",
	Name:      "Jump Game",
	Question:  "Can you reach the last cell?",
	Short:     "Reach the end",
	Task:      "Return {k TRUE} if you can reach the last cell, and {k FALSE} if you cannot.",
	Examples:  [][]int{{2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}},
	Hints:     reachHints,
	MaxCells:  10_000,
	MaxValue:  100_000,
	Functions: []string{"canJump", "canJump*", "canReach*"},
	Returns:   "true or false",
	Listing:   "coverage",
	Tricky: []Case{
		{"A 0 at the start", []int{0, 1}},
		{"The end is the last index, not past it", []int{1, 1, 1, 0}},
		{"One short", []int{1, 2, 0, 0, 0}},
		{"A long jump from a cell that is out of reach", []int{0, 5, 0, 0}},
		{"A jump far past the end", []int{7, 0}},
		{"The cell that lands farthest is not the last in reach", []int{4, 0, 4, 0, 1, 0, 0}},
	},
	Mistakes:  mistake.OfReach,
	Decide:    func(reachable bool, _ int) trace.Answer { return trace.Bool(reachable) },
	Headline:  reachHeadline,
	DrawProof: (*picture.Picture).Prove,
}

func reachHeadline(truth solver.Solution) string {
	if truth.Reachable {
		return "Reachable"
	}
	return "Not reachable"
}

func readBoolean(value string) (answer trace.Answer, valid bool) {
	switch value {
	case "true", "True", "1":
		return trace.Bool(true), true
	case "false", "False", "0", "None":
		return trace.Bool(false), true
	}
	return answer, false
}
