package lesson

import (
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// A Sum is an index plus a jump. The solver stops such a sum at the largest
// int, but one that is shown must be exact.
type Sum uint64

// SumAt returns cell + nums[cell].
func SumAt(nums []int, cell int) Sum { return Sum(cell) + Sum(nums[cell]) }

// String writes s with commas between its thousands.
func (s Sum) String() string {
	if s <= math.MaxInt {
		return text.Number(int(s))
	}
	return text.Number(int(s/1000)) + "," + strconv.Itoa(int(1000 + s%1000))[1:]
}

// A peak is the largest sum among the first cells of an array. A run keeps
// one, so that a step forward need not scan the array again.
type peak struct {
	cells int
	sum   Sum
}

// farthest returns the exact value of far, which is the solver's farthest
// landing from the cells before end.
func (f Frame) farthest(far, end int) Sum {
	if far < math.MaxInt {
		return Sum(far)
	}
	p := f.peak
	if p.cells > end {
		*p = peak{}
	}
	for ; p.cells < end; p.cells++ {
		p.sum = max(p.sum, SumAt(f.Nums, p.cells))
	}
	return p.sum
}

// extension returns, for an Advance of the farthest landing, its value before
// the step and the landing of the current cell.
func (f Frame) extension() (was, landing Sum) {
	return f.farthest(f.Was, f.At), SumAt(f.Nums, f.At)
}

// reach returns the farthest landing after the step, by which the cells before
// end have been scanned.
func (f Frame) reach(end int) Sum {
	if f.Line == solver.Advance {
		was, landing := f.extension()
		return max(was, landing)
	}
	return f.farthest(f.Far, end)
}
