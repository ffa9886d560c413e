package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// smallArrays returns every array of up to four cells with values to 7, and every
// one of five or six whose jumps overshoot the end by at most one. The shortest come
// first, so the first one to fail is a smallest.
func smallArrays() (arrays [][]int) {
	const fewCells, topValue = 4, 7
	for n := 1; n <= fewCells; n++ {
		all := every(n, func(int) int { return topValue })
		// A value beyond the length rarely matters, and reads badly in a counterexample.
		for _, beyond := range []bool{false, true} {
			for _, nums := range all {
				if slices.Max(nums) > n == beyond {
					arrays = append(arrays, nums)
				}
			}
		}
	}
	for n := fewCells + 1; n <= 6; n++ {
		arrays = append(arrays, every(n, func(i int) int { return n - i })...)
	}
	return arrays
}

// every returns, in lexical order, all arrays of n cells that keep within top.
func every(n int, top func(cell int) int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var arrays [][]int
	for _, head := range every(n-1, top) {
		for v := range top(n-1) + 1 {
			arrays = append(arrays, append(head[:n-1:n-1], v))
		}
	}
	return arrays
}

const (
	randomArrays = 400
	longestRun   = 10_000 // of zeros
)

// mediumArrays returns the tricky cases, random arrays and runs of zeros.
func mediumArrays() (arrays [][]int) {
	for _, c := range tricky {
		arrays = append(arrays, c.Nums)
	}
	for k := range randomArrays {
		shape := []gen.Shape{gen.Reachable, gen.Unreachable, gen.Reachable, gen.Random}[k%4]
		arrays = append(arrays, gen.Recipe{Shape: shape, N: 7 + k/6, Seed: uint64(k)}.Make())
	}
	// The last has more jumps than the 1,000 that is often taken for "infinitely many".
	return slices.Concat(arrays, zeroRuns(6, 8, 12, 30, 100, 300), [][]int{append([]int{2}, slices.Repeat([]int{1}, 1004)...)})
}

// zeroRuns returns, for each length, arrays in which one jump just clears that many
// cells, nearly all zeros, and arrays in which it falls one short.
func zeroRuns(lengths ...int) (arrays [][]int) {
	for _, n := range lengths {
		for _, jump := range []int{n + 1, n} {
			zeros := make([]int, n)
			arrays = append(arrays,
				slices.Concat([]int{jump}, zeros, []int{0}),
				slices.Concat([]int{2, jump, 1}, zeros[1:], []int{1, 0}))
		}
	}
	return arrays
}

// A shape is a family of arrays on which some way of solving does badly.
type shape struct {
	name string
	make func(n int) []int
}

func generated(name string, s gen.Shape) shape {
	return shape{name, func(n int) []int { return gen.Recipe{Shape: s, N: n, Seed: 1}.Make() }}
}

// shapes returns those that suit a task.
func shapes(t runner.Task) []shape {
	all := []shape{
		generated("descending values", gen.Descending),
		{"descending values", func(n int) []int {
			nums := gen.Recipe{Shape: gen.Descending, N: n}.Make()
			nums[n-2] = 1 // in place of the wall
			return nums
		}},
		generated("all ones", gen.Ones),
		generated("a zero, then ones", gen.ZeroOnes),
		{"one long jump over zeros", func(n int) []int { return slices.Concat([]int{n - 2}, make([]int, n-3), []int{1, 0}) }},
		generated("random values with zeros", gen.Reachable),
		generated("random values with a wall", gen.Unreachable),
	}
	return slices.DeleteFunc(all, func(s shape) bool { return !t.Takes(s.make(sampleSize)) })
}
