package meaning

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/solver/gen"
)

// fewest returns the jumps from one cell to another, by trying them all.
func fewest(nums []int, from, to int) int {
	if from == to {
		return 0
	}
	best := never
	for next := from + 1; next <= min(from+nums[from], to); next++ {
		best = min(best, fewest(nums, next, to)+1)
	}
	return best
}

func TestFactsAndLevelsAgreeWithASearch(t *testing.T) {
	for nums := range gen.All(5) {
		array := truth(nums)
		for cell := range nums {
			checkFact(t, nums, array.fact(cell, false), 0, cell)
			checkFact(t, nums, array.fact(cell, true), cell, array.last())
			end := array.levelEnd(cell)
			if fewest(nums, 0, end) > cell || end < array.last() && fewest(nums, 0, end+1) <= cell {
				t.Fatalf("%v: %d jumps are said to reach index %d", nums, cell, end)
			}
		}
	}
}

func checkFact(t *testing.T, nums []int, f Fact, from, to int) {
	t.Helper()
	isLegal := f.Path == nil || f.Path[0] == from && slices.Max(f.Path) == to
	for i := 1; i < len(f.Path); i++ {
		isLegal = isLegal && f.Path[i]-f.Path[i-1] <= nums[f.Path[i-1]]
	}
	if !isLegal || f.jumps() != fewest(nums, from, to) {
		t.Fatalf("%v: the way from %d to %d is said to be %v", nums, from, to, f.Path)
	}
}
