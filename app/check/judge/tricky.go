package judge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Case is an array that is easy to get wrong.
type Case struct {
	Name string
	Nums []int
}

// tricky are the cases beyond the counterexamples and the examples.
var tricky = []Case{
	{"A 0 at the start", []int{0, 1}},
	{"The end is the last index, not past it", []int{1, 1, 1, 0}},
	{"One short", []int{1, 2, 0, 0, 0}},
	{"A long jump from a cell that is out of reach", []int{0, 5, 0, 0}},
	{"A jump far past the end", []int{7, 0}},
	{"The cell that lands farthest is not the last in reach", []int{4, 0, 4, 0, 1, 0, 0}},
}

// CasesJSON returns the counterexamples to the known mistakes, the small examples
// and the tricky cases, with their answers. None is empty, and every value fits 32 bits.
func CasesJSON() string {
	var cases []Case
	for _, m := range mistake.All() {
		cases = append(cases, Case{"Not so: " + m.Idea, m.Smallest()})
	}
	for _, e := range lesson.Examples() {
		if e.Recipe.Shape == "" {
			cases = append(cases, Case{e.Teaches, e.Nums})
		}
	}
	var lines []string
	cases = append(cases, tricky...)
	for i, c := range cases {
		if slices.IndexFunc(cases, func(other Case) bool { return slices.Equal(other.Nums, c.Nums) }) == i {
			lines = append(lines, `  {"name": `+strconv.Quote(c.Name)+`, "nums": `+parse.Format(c.Nums)+
				`, "reachable": `+strconv.FormatBool(solver.CanJump(c.Nums))+"}")
		}
	}
	return "{\"version\": 1, \"cases\": [\n" + strings.Join(lines, ",\n") + "\n]}\n"
}
