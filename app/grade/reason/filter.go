package reason

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/trace"
)

// filterArrays returns a few arrays that expose most edits: the failing one, and a spread
// of those that the code fails and of those that it gets right.
func (f *Search) filterArrays() [][]int {
	var wrong, right [][]int
	for i, nums := range f.surveyed().Arrays {
		if f.surveyed().Given[i] == f.Problem.Answer(nums) {
			right = append(right, nums)
		} else {
			wrong = append(wrong, nums)
		}
	}
	const each = 10
	arrays := [][]int{{0}, {1, 0}, {2, 3, 1, 1, 4}, {0, 1}, {1, 1, 1, 1, 1, 1, 0}, {4, 0, 4, 0, 1, 0, 0}}
	for _, group := range [][][]int{wrong, right} {
		for i := 0; i < len(group); i += len(group)/each + 1 {
			arrays = append(arrays, group[i])
		}
	}
	return append(f.Problem.Allowed(arrays), f.verdict.Nums)
}

// rightOn returns the edits after which the code is right on all of the arrays,
// and the number of those that ran out of time, and so may be right too.
// The short arrays go first, since they need fewer steps to end a loop that never would.
func (f *Search) rightOn(edits []mend.Edit, arrays [][]int) (right []mend.Edit, unknown int) {
	const mostCells = 20
	var short, long [][]int
	for _, nums := range arrays {
		if len(nums) <= mostCells {
			short = append(short, nums)
		} else {
			long = append(long, nums)
		}
	}
	right, unknownOnShort := f.try(edits, short)
	right, unknownOnLong := f.try(right, long)
	return right, unknownOnShort + unknownOnLong
}

// try does the same in one command, and in one more after each edit that runs out of time.
func (f *Search) try(edits []mend.Edit, arrays [][]int) (right []mend.Edit, unknown int) {
	if len(arrays) == 0 {
		return edits, 0
	}
	truth := make([]trace.Answer, len(arrays))
	for i, nums := range arrays {
		truth[i] = f.Problem.Answer(nums)
	}
	for len(edits) > 0 {
		c := runner.Command{Op: runner.Try, Arrays: arrays, Limit: limitFor(arrays...)}
		for _, e := range edits {
			c.Variants = append(c.Variants, e.Code)
		}
		results := f.Do(c).Values
		for i, values := range results {
			if slices.Equal(f.Subject.Read(arrays, strings.Split(values, "\t")).Given, truth) {
				right = append(right, edits[i])
			}
		}
		if len(results) == len(edits) {
			break
		}
		edits, unknown = edits[len(results)+1:], unknown+1
	}
	return right, unknown
}
