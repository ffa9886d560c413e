package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/trace"
)

// A Pair is two arrays that look the same to the code, and have different answers.
type Pair struct {
	Arrays [2][]int // the code fails the first
	Cell   int      // the one in which they differ, and which the code never reads
	Reads  []int    // the cells that it reads in both, ascending
	Value  string   // what it returns for both, or "" if it returns nothing
}

// unreadCell looks for a failing array with a cell that the code never reads, and on which the
// answer depends. A call that fails may only have stopped too early, so it counts only with failedToo.
func (f *search) unreadCell(failedToo bool) *Pair {
	const mostTries = 8
	tries := 0
	for i, nums := range f.sample.Arrays {
		value, reads := f.sample.values[i], sorted(f.sample.reads[i])
		if f.sample.Given[i] == f.Problem.Answer(nums) || value == "" && !failedToo {
			continue
		}
		twin, cell := f.twinOf(nums, reads, f.sample.Given[i])
		if twin == nil {
			continue
		}
		again := f.survey([][]int{twin})
		if slices.Equal(again.values, []string{value}) && slices.Equal(sorted(again.reads[0]), reads) {
			return &Pair{[2][]int{nums, twin}, cell, reads, value}
		}
		tries++
		if tries == mostTries {
			break
		}
	}
	return nil
}

func sorted(cells []int) []int { return slices.Sorted(slices.Values(cells)) }

// twinOf returns an array that differs from nums in one unread cell and has another answer, or
// nil. It prefers one for which the given answer is the right one.
func (f *search) twinOf(nums, reads []int, given trace.Answer) (twin []int, cell int) {
	truth := f.Problem.Answer(nums)
	for i := range nums {
		if slices.Contains(reads, i) {
			continue
		}
		for _, value := range []int{0, 1, 2, 3, len(nums)} {
			other := slices.Clone(nums)
			other[i] = value
			switch answer := f.Problem.Answer(other); {
			case !f.Problem.Allows(other) || answer == truth:
			case answer == given:
				return other, i
			case twin == nil:
				twin, cell = other, i
			}
		}
	}
	return twin, cell
}
