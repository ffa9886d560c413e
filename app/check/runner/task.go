package runner

import (
	"math"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// A Task is the problem that some code solves, by the name of its function.
type Task string

// The tasks.
const (
	CanJump     Task = "canJump"
	FewestJumps Task = "jump" // Jump Game II
)

// Takes reports whether the task is defined for nums. As on a judge, an array is
// never empty, and one for the fewest jumps can be crossed.
func (t Task) Takes(nums []int) bool {
	return len(nums) > 0 && (t != FewestJumps || solver.CanJump(nums))
}

// Answer returns the right answer for an array that the task takes.
func (t Task) Answer(nums []int) trace.Answer {
	if t != FewestJumps {
		return trace.Bool(solver.CanJump(nums))
	}
	truth, _ := solver.Solve(nums)
	return trace.Int(len(truth.Path) - 1)
}

// Read returns the answer that a printed value stands for, and whether the value
// has the right type. An infinite or fractional number is valid, and never right.
func (t Task) Read(value string, l trace.Language) (answer trace.Answer, valid bool) {
	if t == FewestJumps {
		n, err := strconv.ParseFloat(value, 64)
		if n == math.Trunc(n) && math.Abs(n) < 1<<53 && err == nil {
			answer = trace.Int(int(n))
		}
		return answer, err == nil
	}
	switch python := l == trace.Python; {
	case value == "true", value == "True", python && value == "1":
		return trace.Bool(true), true
	case value == "false", value == "False", value == "None", python && value == "0":
		return trace.Bool(false), true
	}
	return answer, false
}

// Truth gives the right answer with its proof, spelled as in the language.
func (t Task) Truth(nums []int, l trace.Language) text.Text {
	answer := t.Answer(nums).String()
	if l == trace.Python {
		answer = strings.ToUpper(answer[:1]) + answer[1:]
	}
	switch truth, _ := solver.Solve(nums); {
	case !truth.Reachable:
		return text.Say("The answer is {w "+answer+"}: nothing jumps past {w index #}.", truth.Walls[0])
	case len(nums) == 1:
		return text.Say("The answer is {r " + answer + "}, since the first index is the last.")
	default:
		return text.Say("The answer is {r " + answer + "}, by {p " + text.Route(truth.Path) + "}.")
	}
}
