// Package solver answers the jump game: given the longest jump allowed from
// each cell of an array, can one get from the first index to the last?
//
// From index i one may jump forward by any distance up to nums[i]. An empty
// array and a one-cell array count as reachable in no jumps.
//
// [CanJump] gives the answer and [Solve] proves it. [AllApproaches] lists
// eight ways to find it, each of which can be watched step by step.
// [FewestJumps] and [FewestApproaches] do the same for the number of jumps.
package solver

import (
	"errors"
	"math"
	"slices"
	"strconv"
)

// CanJump reports whether the last index of nums can be reached from the
// first. A negative value counts as 0. It takes linear time and allocates
// nothing.
func CanJump(nums []int) bool {
	// This is the moving goal with a shortcut: a positive cell next to the
	// goal always becomes the goal, so runs of them are passed in blocks.
	goal := len(nums) - 1
	// Invariant: the last index can be reached from goal.
	for goal > 0 {
		goal = skipPositive(nums[:goal])
		// The next block is short, or may hold a zero. Cross it cell by cell.
		for stop := max(goal-block, 0); goal > stop; {
			i := goal - 1
			for nums[i] < goal-i {
				if i == 0 {
					return false
				}
				i--
			}
			goal = i
		}
	}
	return true
}

const block = 32

// skipPositive drops blocks of positive cells from the end of nums, and
// returns the length that is left. It may stop early at a huge value.
func skipPositive(nums []int) int {
	for len(nums) >= block {
		b := (*[block]int)(nums[len(nums)-block:])
		// If v <= 0, then v-1 has one of its top two bits set.
		bits := (b[31] - 1) | (b[30] - 1) | (b[29] - 1) | (b[28] - 1) | (b[27] - 1) | (b[26] - 1) | (b[25] - 1) |
			(b[24] - 1) | (b[23] - 1) | (b[22] - 1) | (b[21] - 1) | (b[20] - 1) | (b[19] - 1) | (b[18] - 1) |
			(b[17] - 1) | (b[16] - 1) | (b[15] - 1) | (b[14] - 1) | (b[13] - 1) | (b[12] - 1) | (b[11] - 1) |
			(b[10] - 1) | (b[9] - 1) | (b[8] - 1) | (b[7] - 1) | (b[6] - 1) | (b[5] - 1) | (b[4] - 1) |
			(b[3] - 1) | (b[2] - 1) | (b[1] - 1) | (b[0] - 1)
		if uint(bits) > math.MaxInt/2 {
			break
		}
		nums = nums[:len(nums)-block]
	}
	return len(nums)
}

// FewestJumps returns the fewest jumps from the first index of nums to the
// last, or -1 if there is no way. A negative value counts as 0. It takes linear
// time and allocates nothing.
func FewestJumps(nums []int) int {
	jumps, end, far := 0, 0, 0
	// Invariant: the cells up to end take at most jumps jumps, and far is the farthest landing before i.
	for i := 0; end < len(nums)-1; i++ {
		far = max(far, Landing(i, nums[i]))
		if far == i {
			return -1
		}
		if i == end {
			jumps, end = jumps+1, far
		}
	}
	return jumps
}

// A Solution is an answer together with its proof.
type Solution struct {
	// Reachable reports whether the last index can be reached.
	Reachable bool

	// Path is a route with the fewest jumps, from 0 to the last index.
	// It is empty if there is none, and for an empty array.
	Path []int

	// Walls lists, ascending, each index before the last that no jump from
	// itself or an earlier cell gets past. The reachable cells are exactly 0
	// to the first wall, and raising each wall from 0 to 1 is a repair with
	// the smallest total increase. It is empty if Reachable is true.
	Walls []int

	// PathToWall is a route with the fewest jumps from 0 to the first wall,
	// which shows that the cells up to there can be reached. It is empty if
	// Reachable is true.
	PathToWall []int
}

// Solve answers for nums and proves the answer, in linear time.
// A negative value is an error that names its index.
func Solve(nums []int) (Solution, error) {
	switch i := firstNegative(nums); {
	case i >= 0:
		cell := strconv.Itoa(nums[i]) + " at index " + strconv.Itoa(i)
		return Solution{}, errors.New("solver: " + cell + " is negative")
	case !CanJump(nums):
		walls := findWalls(nums)
		return Solution{Walls: walls, PathToWall: findPath(nums[:walls[0]+1])}, nil
	case len(nums) == 0:
		return Solution{Reachable: true}, nil
	}
	return Solution{Reachable: true, Path: findPath(nums)}, nil
}

// firstNegative returns the index of the first negative value, or -1. It looks at
// eight cells with one branch, because branches are slow in WebAssembly.
func firstNegative(nums []int) int {
	rest := nums
	for len(rest) >= 8 && rest[0]|rest[1]|rest[2]|rest[3]|rest[4]|rest[5]|rest[6]|rest[7] >= 0 {
		rest = rest[8:]
	}
	if i := slices.IndexFunc(rest, func(v int) bool { return v < 0 }); i >= 0 {
		return len(nums) - len(rest) + i
	}
	return -1
}

// findWalls returns the walls of nums, which is not empty.
func findWalls(nums []int) (walls []int) {
	far := 0
	for i, jump := range nums[:len(nums)-1] {
		far = max(far, Landing(i, jump))
		if far == i {
			walls = append(walls, i)
		}
	}
	return walls
}

// findPath returns a path with the fewest jumps through nums, which can be crossed.
func findPath(nums []int) []int {
	const batch = 1024
	last := len(nums) - 1
	var path []int
	k, far, end, best := 0, 0, 0, 0
	for from := 0; from < last; from += batch {
		cells := nums[from:min(from+batch, last)]
		if k+len(cells) > len(path) {
			// The jumps so far tell how many to expect, so a long path is rarely copied.
			expected := float64(k) * float64(last) / float64(max(from, 1))
			path = append(path[:k], make([]int, min(int(1.1*expected)+len(cells), last)-k+1)...)
		}
		// Invariant: i is among the cells up to end that take exactly k jumps to
		// reach. Of those so far, best lands farthest, on far. Each if holds only
		// plain assignments, which compile without a branch to mispredict.
		for offset, jump := range cells {
			i := from + offset
			if landing := i + min(jump, last-i); landing > far {
				best, far = i, landing
			}
			path[k] = best
			if i == end {
				k, end = k+1, far
			}
		}
	}
	return append(path[:k], last)
}

// Landing returns the index on which a jump from the non-negative index i
// lands: i+jump, or the largest int if that would overflow. A negative jump
// counts as 0.
func Landing(i, jump int) int {
	return i + min(max(jump, 0), math.MaxInt-i)
}
