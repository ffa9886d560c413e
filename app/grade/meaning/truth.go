package meaning

import (
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/solver"
)

// never is the number of jumps of a way that does not exist.
const never = math.MaxInt32

// A truth answers questions about one array. Its arrays are short, so nothing is kept between them.
type truth []int

func (t truth) last() int { return len(t) - 1 }

// has reports whether an index is that of a cell.
func (t truth) has(i int) bool { return i >= 0 && i < len(t) }

// landing returns where the longest jump from a cell lands, which may be past the end.
func (t truth) landing(cell int) int { return solver.Landing(cell, t[cell]) }

// farthest returns the first of some cells from which a jump lands farthest.
func (t truth) farthest(cells []int) int {
	return slices.MaxFunc(cells, func(a, b int) int { return t.landing(a) - t.landing(b) })
}

// levelEnd returns the farthest cell that so many jumps reach.
func (t truth) levelEnd(jumps int) (end int) {
	for range jumps {
		end = min(t.landing(t.farthest(span(0, end))), t.last())
	}
	return end
}

// wall returns the last cell that can be reached.
func (t truth) wall() int { return picture.LastReachable(t, problem.Prove(t)) }

// fact returns a shortest way from a cell to the end, or from the start to the cell.
func (t truth) fact(cell int, toEnd bool) Fact {
	first, last := 0, cell
	if toEnd {
		first, last = cell, t.last()
	}
	f := Fact{Cell: cell, ToEnd: toEnd}
	for _, stop := range problem.Prove(t[first : last+1]).Path {
		f.Path = append(f.Path, first+stop)
	}
	return f
}

// jumps returns the number of jumps of the way, or [never].
func (f Fact) jumps() int {
	if f.Path == nil {
		return never
	}
	return len(f.Path) - 1
}

// toEnd returns the fewest jumps from an index to the end. One past the end needs none.
func (t truth) toEnd(i int) int { return t.fact(min(i, t.last()), true).jumps() }

// neighbours returns the cells that are one jump nearer to the end than a cell, or to the start.
func (t truth) neighbours(cell int, toEnd bool) []int {
	if toEnd {
		return span(cell+1, min(t.landing(cell), t.last()))
	}
	return slices.DeleteFunc(span(0, cell-1), func(from int) bool { return t.landing(from) < cell })
}

// span returns the numbers from first to last.
func span(first, last int) (numbers []int) {
	for i := first; i <= last; i++ {
		numbers = append(numbers, i)
	}
	return numbers
}
