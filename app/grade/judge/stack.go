package judge

import (
	"math"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A stackState is what a check has learnt about the code's recursion.
type stackState struct {
	tooDeepAt int // the cells of the shortest array for which the page's stack was too small, or 0

	// A call that repeated an open one has returned, as "next()" may if its index is a field.
	repeatsAreHarmless bool
}

// maxCells returns the length of the longest arrays that count. That is well below the length that
// was too deep, since a right answer on 9,998 zeros says nothing about 10,000 ones.
func (s stackState) maxCells() int {
	if s.tooDeepAt == 0 {
		return math.MaxInt
	}
	return s.tooDeepAt / 2
}

func (s stackState) leavesOut(nums []int) bool { return len(nums) > s.maxCells() }

// isOurLimit reports whether a failure may be a sound recursion that is too deep for the page.
func (s stackState) isOurLimit(f *failure) bool {
	cells := len(f.nums)
	if cells < manyCells || !f.is(runner.Overflow) && !f.is(runner.Dead) {
		return false
	}
	// "go(i, length)" may call itself once for each index and once for each length of a jump.
	isFarDeeper := f.fault.Depth > 2*cells+100
	return !isFarDeeper && (!f.fault.Repeats || s.repeatsAreHarmless)
}

// hitStackLimit reports whether a failure comes from the page's limit on recursion.
// If so it says that in a note, and no array nearly so long is tried again.
func (j *judge) hitStackLimit(f *failure) bool {
	if !j.stack.isOurLimit(f) {
		return false
	}
	kind := StackTooSmall
	if f.is(runner.Dead) {
		kind = RunnerEnded
	}
	j.note(Note{Kind: kind, Cells: len(f.nums)})
	j.stack.tooDeepAt = len(f.nums)
	return true
}
