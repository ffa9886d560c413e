package problem

import (
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// Fewest asks for the fewest jumps to the last index, which are -1 if there is no way.
var Fewest = &Problem{
	ID:            "fewest",
	Name:          "Jump Game II",
	Question:      "What are the fewest jumps?",
	Short:         "Fewest jumps",
	Task:          "Return the fewest jumps that take you to the last cell.",
	Examples:      [][]int{{2, 3, 1, 1, 4}, {1, 2, 3, 1, 1, 0}},
	Hints:         fewestHints,
	MaxCells:      10_000,
	MaxValue:      1000,
	OnlyReachable: true,
	Functions:     []string{"jump", "minJump*", "minimumJump*", "minNumberOfJump*", "jumpGame2", "jumpGameII", "jump2"},
	Returns:       "the number of jumps",
	Listing:       "levels",
	Tricky: []Case{
		{"The cell that lands farthest is not the last in reach", []int{4, 0, 4, 0, 1, 0, 0}},
	},
	Mistakes:  mistake.OfFewest,
	Counts:    true,
	Decide:    fewestJumps,
	Headline:  fewestHeadline,
	DrawProof: (*picture.Picture).ProveFewest,
}

func fewestJumps(reachable bool, jumps int) trace.Answer {
	if !reachable {
		return trace.Int(-1)
	}
	return trace.Int(jumps)
}

func fewestHeadline(truth solver.Solution) string {
	if truth.Reachable {
		return text.Count(max(len(truth.Path)-1, 0), "jump")
	}
	return "-1: not reachable"
}

// readCount takes an infinite or a fractional number as valid, though it is never right.
func readCount(value string) (answer trace.Answer, valid bool) {
	n, err := strconv.ParseFloat(value, 64)
	if err == nil && n == math.Trunc(n) && math.Abs(n) < 1<<53 {
		answer = trace.Int(int(n))
	}
	return answer, err == nil
}
