package reason

import "slices"

// An UnreadCell is a cell that the code never reads, though with another value there the answer is another.
type UnreadCell struct {
	Cell  int
	Other int   // that value, with which the code reads the same cells and returns the same
	Reads []int // ascending
}

// findUnreadCell makes that the reason, if a failing array has such a cell.
func (f *Search) findUnreadCell() {
	const mostTries = 8
	if !f.returns() {
		return
	}
	sample, tries := f.surveyed(), 0
	for i, nums := range sample.Arrays {
		value := sample.values[i]
		if !f.failsAlike(nums, value) {
			continue
		}
		reads := sorted(sample.reads[i])
		twin, cell := f.twinOf(nums, reads)
		if twin == nil {
			continue
		}
		again := f.survey([][]int{twin})
		if slices.Equal(again.values, []string{value}) && slices.Equal(sorted(again.reads[0]), reads) {
			f.found.Kind, f.found.Unread = Unread, &UnreadCell{cell, twin[cell], reads}
			f.found.Trace = traceOf(f.Subject, nums)
			f.found.Trace.Value = value // a lambda has no trace
			return
		}
		tries++
		if tries == mostTries {
			return
		}
	}
}

func sorted(cells []int) []int { return slices.Sorted(slices.Values(cells)) }

// twinOf returns an array that differs from nums in one unread cell and has another answer, or nil.
func (f *Search) twinOf(nums, reads []int) (twin []int, cell int) {
	truth := f.Problem.Answer(nums)
	for i := range nums {
		if slices.Contains(reads, i) {
			continue
		}
		for _, value := range []int{0, 1, 2, 3, len(nums)} {
			other := slices.Clone(nums)
			other[i] = value
			if f.Problem.Allows(other) && f.Problem.Answer(other) != truth {
				return other, i
			}
		}
	}
	return nil, 0
}
