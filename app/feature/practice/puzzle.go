package practice

import (
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// Puzzle returns a puzzle of a level from 1 to [Levels]. One in three cannot be
// solved; the others punish the longest jump. Even the longest fits the narrowest phone, so
// the higher levels also have larger values and more zeros.
func Puzzle(level int, seed uint64) []int {
	rng := gen.NewRand(seed)
	wanted := []func([]int, solver.Solution) bool{isNearMiss, isTrap, isDetour}[rng.IntN(3)]
	nums := make([]int, 5+level)
	largest := 3 + level/3
	for {
		for i := range nums {
			nums[i] = 1 + rng.IntN(largest)
			if i > 0 && rng.IntN(10) < 3 {
				nums[i] = 0
			}
		}
		truth := problem.Prove(nums)
		// The first jump must be a choice, and a path must take several.
		long := !truth.Reachable || len(truth.Path) > 2+level/2
		if nums[0] > 1 && long && zeros(nums) > level/2 && wanted(nums, truth) {
			return nums
		}
	}
}

// isNearMiss reports whether one wall, late in the array, is all that stands
// in the way, and some other zero is harmless.
func isNearMiss(nums []int, truth solver.Solution) bool {
	return len(truth.Walls) == 1 && truth.Walls[0] >= len(nums)/2 && zeros(nums) > 1
}

// zeros counts the cells that hold 0.
func zeros(nums []int) (count int) {
	for _, v := range nums {
		if v == 0 {
			count++
		}
	}
	return count
}

// isTrap reports whether the longest jumps get stuck where others do not.
func isTrap(nums []int, _ solver.Solution) bool { return problem.Reach.Fools(mistake.Longest, nums) }

// isDetour reports whether the longest jumps arrive, but not in the fewest.
func isDetour(nums []int, truth solver.Solution) bool {
	longest, _ := solver.ByID("longest")
	arrives, jumps := longest.Run(nums) // it reads one cell for each jump
	return arrives && jumps > len(truth.Path)-1
}
