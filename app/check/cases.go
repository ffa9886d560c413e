package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Case is an array that is easy to get wrong.
type Case struct {
	Name string
	Nums []int
}

// Tricky returns the counterexamples to the known mistakes and the small
// examples. Like a judge's cases, none is empty and every value fits 32 bits.
func Tricky() (cases []Case) {
	add := func(name string, nums []int) {
		if !slices.ContainsFunc(cases, func(c Case) bool { return slices.Equal(c.Nums, nums) }) {
			cases = append(cases, Case{name, nums})
		}
	}
	for _, m := range mistake.All() {
		add("Not so: "+m.Idea, m.Smallest())
	}
	for _, e := range lesson.Examples() {
		if e.Recipe.Shape == "" {
			add(e.Teaches, e.Nums)
		}
	}
	add("A 0 at the start", []int{0, 1})
	add("The end is the last index, not past it", []int{1, 1, 1, 0})
	add("One short", []int{1, 2, 0, 0, 0})
	return cases
}

// Compact writes an array as judges do: [2,3,1].
func Compact(nums []int) string { return strings.ReplaceAll(parse.Format(nums), " ", "") }

func lines(line func(Case) string, between string) string {
	var all []string
	for _, c := range Tricky() {
		all = append(all, line(c))
	}
	return strings.Join(all, between)
}

func answerTo(c Case) string { return strconv.FormatBool(solver.CanJump(c.Nums)) }

// TrickyArrays returns the tricky cases, one array a line.
func TrickyArrays() string { return lines(func(c Case) string { return Compact(c.Nums) }, "\n") }

// TrickyAnswers returns their answers, one a line.
func TrickyAnswers() string { return lines(answerTo, "\n") }

// TrickyJSON returns both as JSON.
func TrickyJSON() string {
	return "{\"version\": 1, \"cases\": [\n" + lines(func(c Case) string {
		return `  {"name": ` + strconv.Quote(c.Name) + `, "nums": ` + Compact(c.Nums) + `, "reachable": ` + answerTo(c) + "}"
	}, ",\n") + "\n]}"
}

// smallArrays returns the first arrays to try, the shortest first, so that the
// first one to fail is a smallest.
func smallArrays() (arrays [][]int) {
	for nums := range gen.All(6) {
		// From five cells on, it is enough to overshoot the end by one.
		distinct := true
		for i, v := range nums {
			distinct = distinct && (len(nums) < 5 || v <= len(nums)-i)
		}
		if len(nums) > 0 && distinct {
			arrays = append(arrays, slices.Clone(nums))
		}
	}
	for _, c := range Tricky() {
		arrays = append(arrays, c.Nums)
	}
	for k := range 600 {
		shape := []gen.Shape{gen.Reachable, gen.Unreachable}[k%2]
		arrays = append(arrays, gen.Recipe{Shape: shape, N: 7 + k/8, Seed: uint64(k)}.Make())
	}
	for _, length := range []int{10, 100, 1000, 10_000} {
		// One long jump that just arrives, and one that just falls short.
		arrays = append(arrays, append([]int{length}, make([]int, length)...), append([]int{length - 1}, make([]int, length)...))
	}
	return arrays
}
