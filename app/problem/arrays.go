package problem

import (
	"slices"

	"github.com/jumpgame/jumpgame/solver/gen"
)

// Allowed removes the arrays that the problem does not allow, and returns the rest.
func (p *Problem) Allowed(arrays [][]int) [][]int {
	return slices.DeleteFunc(arrays, func(nums []int) bool { return !p.Allows(nums) })
}

// Small returns every array of up to four cells with values to 7, and every one of
// five or six whose jumps overshoot the end by at most one. The shortest come first,
// so the first one to fail is a smallest.
func (p *Problem) Small() (arrays [][]int) {
	const fewCells, topValue = 4, 7
	for n := 1; n <= fewCells; n++ {
		// A value beyond the length rarely matters, and reads badly in a counterexample.
		arrays = append(arrays, every(n, func(int) int { return n })...)
		all := every(n, func(int) int { return topValue })
		arrays = append(arrays, slices.DeleteFunc(all, func(nums []int) bool { return slices.Max(nums) <= n })...)
	}
	for n := fewCells + 1; n <= 6; n++ {
		arrays = append(arrays, every(n, func(i int) int { return n - i })...)
	}
	return p.Allowed(arrays)
}

// Tiny returns every array of up to five cells whose jumps overshoot the end by at most one.
func (p *Problem) Tiny() (arrays [][]int) {
	for n := 1; n <= 5; n++ {
		arrays = append(arrays, every(n, func(i int) int { return n - i })...)
	}
	return p.Allowed(arrays)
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

// Medium returns the examples, the tricky cases, seeded random arrays, planted routes, runs of zeros
// and dead ends, the shortest first.
func (p *Problem) Medium() [][]int {
	const randomArrays = 400
	arrays := slices.Concat(zeroRuns(6, 8, 12, 30, 100), deadEnds(10, 30, 90), closeCalls(5, 7, 15, 31, 127),
		plantedRoutes())
	arrays = append(arrays, manyRoutes())
	arrays = append(arrays, p.Examples...)
	for _, c := range p.Tricky {
		arrays = append(arrays, c.Nums)
	}
	for k := range randomArrays {
		shape := []gen.Shape{gen.Reachable, gen.Unreachable, gen.Reachable, gen.Random}[k%4]
		arrays = append(arrays, gen.Recipe{Shape: shape, N: 7 + k/6, Seed: uint64(k)}.Make())
	}
	slices.SortStableFunc(arrays, func(a, b []int) int { return len(a) - len(b) })
	return p.Allowed(arrays)
}

// Long returns arrays up to the problem's limits that have few jumps to try, so that even code
// which tries them all can finish.
func (p *Problem) Long() [][]int {
	// A number that stands for infinity is too low if the fewest jumps can exceed it.
	manyJumps := func(cells int) [][]int { return [][]int{append([]int{2}, slices.Repeat([]int{1}, cells-1)...)} }
	largest := [][]int{{p.MaxValue, 0}, {1, p.MaxValue, 0, 0}}
	return p.Allowed(slices.Concat(largest, zeroRuns(300), deadEnds(300), closeCalls(255),
		manyJumps(1005), zeroRuns(999), deadEnds(998), closeCalls(999),
		manyJumps(p.MaxCells), zeroRuns(p.MaxCells-4), deadEnds(p.MaxCells-3)))
}

// Large returns each shape at the problem's limits.
func (p *Problem) Large() (arrays [][]int) {
	for _, s := range p.Shapes() {
		nums := s.Make(p.MaxCells)
		for i := range nums {
			nums[i] = min(nums[i], p.MaxValue)
		}
		arrays = append(arrays, nums)
	}
	return p.Allowed(arrays)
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

// deadEnds returns, for each length, an array whose first jump reaches the end past that many ones,
// which lead to a 0, and the same with a jump that is one too short. Code that adds 1 for each
// of the ones to its number for "no way" may overflow, as on [12,1,1,1,1,1,1,1,1,1,1,0,0].
func deadEnds(lengths ...int) (arrays [][]int) {
	for _, n := range lengths {
		for _, jump := range []int{n + 2, n + 1} {
			arrays = append(arrays, slices.Concat([]int{jump}, slices.Repeat([]int{1}, n), []int{0, 0}))
		}
	}
	return arrays
}

// manyRoutes returns an array with 2⁶⁴ routes. A count of them overflows to 0, which reads as "no way".
func manyRoutes() []int {
	return computed("", func(i, n int) int { return n - 1 - i }).Make(66)
}

// A Shape is a family of arrays on which some way of solving does badly.
type Shape struct {
	Name string
	Make func(n int) []int // for at least SampleSize cells
}

// SampleSize is the length of the array that shows a shape.
const SampleSize = 8

func generated(name string, s gen.Shape) Shape {
	return Shape{name, func(n int) []int { return gen.Recipe{Shape: s, N: n, Seed: 1}.Make() }}
}

// computed returns the shape in which cell i of n holds cell(i, n).
func computed(name string, cell func(i, n int) int) Shape {
	return Shape{name, func(n int) []int {
		nums := make([]int, n)
		for i := range nums {
			nums[i] = cell(i, n)
		}
		return nums
	}}
}

// Shapes returns the shapes whose arrays the problem takes.
func (p *Problem) Shapes() []Shape {
	all := []Shape{
		generated("descending values", gen.Descending),
		computed("descending values, then ones", func(i, n int) int { return max(n-3-i, 1) }),
		computed("descending values before a wall in the middle", func(i, n int) int {
			if i > n/2 {
				return 1
			}
			return n/2 - i
		}),
		computed("long jumps everywhere", func(_, n int) int { return n / 4 }),
		generated("all ones", gen.Ones),
		generated("a zero, then ones", gen.ZeroOnes),
		{"one long jump over zeros", func(n int) []int {
			return slices.Concat([]int{n - 2}, make([]int, n-3), []int{1, 0})
		}},
		generated("random values with zeros", gen.Reachable),
		{"random values with a wall", func(n int) []int {
			// The wall has the same place at every size, so that the work before and after it grows alike.
			nums, wall := gen.Recipe{Shape: gen.Reachable, N: n, Seed: 1}.Make(), 3*n/4
			for i := range wall + 1 {
				nums[i] = min(nums[i], wall-i)
			}
			return nums
		}},
	}
	return slices.DeleteFunc(all, func(s Shape) bool { return !p.Takes(s.Make(SampleSize)) })
}
