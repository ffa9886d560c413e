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
func (f *search) filterArrays() [][]int {
	var wrong, right [][]int
	for i, nums := range f.sample.Arrays {
		if f.sample.Given[i] == f.Problem.Answer(nums) {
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

// rightOn returns the edits after which the code is right on all of the arrays.
// The short arrays go first, since they need fewer steps to end a loop that never would.
func (f *search) rightOn(edits []mend.Edit, arrays [][]int) []mend.Edit {
	const mostCells = 20
	var short, long [][]int
	for _, nums := range arrays {
		if len(nums) <= mostCells {
			short = append(short, nums)
		} else {
			long = append(long, nums)
		}
	}
	return f.try(f.try(edits, short), long)
}

// try does the same in one command.
func (f *search) try(edits []mend.Edit, arrays [][]int) (passing []mend.Edit) {
	if len(edits) == 0 || len(arrays) == 0 {
		return edits
	}
	c := runner.Command{Op: runner.Try, Arrays: arrays, Limit: limitFor(arrays...)}
	for _, e := range edits {
		c.Variants = append(c.Variants, e.Code)
	}
	truth := make([]trace.Answer, len(arrays))
	for i, nums := range arrays {
		truth[i] = f.Problem.Answer(nums)
	}
	for i, values := range f.Do(c).Values {
		if slices.Equal(f.Read(arrays, strings.Split(values, "\t")).Given, truth) {
			passing = append(passing, edits[i])
		}
	}
	return passing
}
