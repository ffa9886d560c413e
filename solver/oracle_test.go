package solver_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
)

// fewestJumps is the oracle: it relaxes every jump there is, and returns the
// fewest jumps to the last index, or -1.
func fewestJumps(nums []int) int {
	if len(nums) == 0 {
		return 0
	}
	dist := slices.Repeat([]int{-1}, len(nums))
	dist[0] = 0
	for i := range nums {
		for j := i + 1; dist[i] >= 0 && j < len(nums) && j-i <= nums[i]; j++ {
			if dist[j] < 0 || dist[i]+1 < dist[j] {
				dist[j] = dist[i] + 1
			}
		}
	}
	return dist[len(nums)-1]
}

// verify checks a solution from the definitions alone.
func verify(nums []int, s solver.Solution) error {
	var walls []int
	for w := range len(nums) - 1 {
		passed := false
		for i := range w + 1 {
			passed = passed || nums[i] > w-i
		}
		if !passed {
			walls = append(walls, w)
		}
	}
	switch {
	case !slices.Equal(s.Walls, walls):
		return fmt.Errorf("the walls are %v, not %v", walls, s.Walls)
	case s.Reachable != (len(walls) == 0):
		return errors.New("the answer contradicts the walls")
	case len(s.Path) > 0 && (!s.Reachable || len(nums) == 0), len(s.PathToWall) > 0 && s.Reachable:
		return errors.New("a path where there is none")
	case !s.Reachable:
		return verify(nums[:walls[0]+1], solver.Solution{Reachable: true, Path: s.PathToWall})
	case len(nums) == 0:
		return nil
	case len(s.Path) == 0 || s.Path[0] != 0 || s.Path[len(s.Path)-1] != len(nums)-1:
		return errors.New("the path does not join the ends")
	}
	for k, to := range s.Path[1:] {
		if from := s.Path[k]; to <= from || to >= len(nums) || to-from > nums[from] {
			return fmt.Errorf("no jump leads from %d to %d", from, to)
		}
	}
	if want := fewestJumps(nums); len(s.Path)-1 != want {
		return fmt.Errorf("%d jumps would do", want)
	}
	return nil
}

func TestVerifyRejectsFalseProofs(t *testing.T) {
	open, walled := []int{2, 3, 1, 1, 4}, []int{1, 0, 1, 0, 4}
	for name, c := range map[string]struct {
		nums []int
		s    solver.Solution
	}{
		"no path":            {open, solver.Solution{Reachable: true}},
		"late start":         {open, solver.Solution{Reachable: true, Path: []int{1, 4}}},
		"early end":          {open, solver.Solution{Reachable: true, Path: []int{0, 1, 3}}},
		"overlong jump":      {open, solver.Solution{Reachable: true, Path: []int{0, 2, 4}}},
		"backward jump":      {open, solver.Solution{Reachable: true, Path: []int{0, 2, 1, 4}}},
		"not the fewest":     {open, solver.Solution{Reachable: true, Path: []int{0, 2, 3, 4}}},
		"invented wall":      {open, solver.Solution{Walls: []int{2}}},
		"no without walls":   {open, solver.Solution{}},
		"missing wall":       {walled, solver.Solution{Walls: []int{1}}},
		"unsorted walls":     {walled, solver.Solution{Walls: []int{3, 1}}},
		"no way to the wall": {walled, solver.Solution{Walls: []int{1, 3}, PathToWall: []int{0}}},
		"path and walls":     {walled, solver.Solution{Walls: []int{1, 3}, Path: []int{0, 4}}},
	} {
		if verify(c.nums, c.s) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
