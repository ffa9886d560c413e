package gen_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// Links depend on these arrays: they may never change.
func ExampleRecipe_Make() {
	for _, shape := range gen.Shapes() {
		fmt.Println(shape, gen.Recipe{Shape: shape, N: 16, Seed: 7}.Make())
	}
	// Output:
	// ones [1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1]
	// zero-ones [0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1]
	// descending [13 12 11 10 9 8 7 6 5 4 3 2 1 1 0 0]
	// random [4 1 9 6 5 3 5 3 2 4 1 9 9 8 8 5]
	// reachable [1 4 2 1 0 1 1 1 4 4 4 4 2 4 0 2]
	// unreachable [1 4 2 1 0 1 1 1 0 4 4 4 2 4 0 2]
}

func TestShapesKeepTheirWord(t *testing.T) {
	for n := 2; n < 40; n++ {
		for seed := range uint64(50) {
			if nums := (gen.Recipe{Shape: gen.Reachable, N: n, Seed: seed}).Make(); !solver.CanJump(nums) {
				t.Fatalf("%v is not reachable", nums)
			}
			if nums := (gen.Recipe{Shape: gen.Unreachable, N: n, Seed: seed}).Make(); solver.CanJump(nums) {
				t.Fatalf("%v is reachable", nums)
			}
		}
	}
	for _, shape := range gen.Shapes() {
		for n := range 4 {
			if nums := (gen.Recipe{Shape: shape, N: n}).Make(); nums == nil || len(nums) != n {
				t.Errorf("%d %s gives %v", n, shape, nums)
			}
		}
	}
}

func TestAllCountsEveryArray(t *testing.T) {
	seen := map[string]bool{}
	for nums := range gen.All(4) {
		seen[fmt.Sprint(nums)] = true
	}
	if want := 1 + 2 + 9 + 64 + 625; len(seen) != want {
		t.Errorf("%d arrays, want %d", len(seen), want)
	}
}

func TestSmallestFoolsLongest(t *testing.T) {
	longest, _ := solver.ByID("longest")
	got, _ := gen.Smallest(5, func(nums []int) bool {
		answer, _ := longest.Run(nums)
		return answer != solver.CanJump(nums)
	})
	if !slices.Equal(got, []int{2, 2, 0, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestSimplerShrinksToASmallArray(t *testing.T) {
	longest, _ := solver.ByID("longest")
	fools := func(nums []int) bool {
		answer, _ := longest.Run(nums)
		return answer != solver.CanJump(nums)
	}
	nums := gen.Recipe{Shape: gen.Reachable, N: 500, Seed: 1}.Make()
	for shrunk := true; shrunk; {
		shrunk = false
		for simpler := range gen.Simpler(nums) {
			shrunk = fools(simpler)
			if shrunk {
				nums = simpler
				break
			}
		}
	}
	if !slices.Equal(nums, []int{2, 2, 0, 0}) {
		t.Errorf("shrunk to %v", nums)
	}
}

func TestSimplerFindsTheShortestLengthAndTheLowestValueInFewRounds(t *testing.T) {
	has := func(nums []int) bool { return len(nums) > 700 && nums[0] > 54_320 }
	nums := slices.Repeat([]int{100_000}, 1000)
	for range 40 {
		for simpler := range gen.Simpler(nums) {
			if has(simpler) {
				nums = simpler
				break
			}
		}
	}
	if len(nums) != 701 || slices.Max(nums) != 54_321 {
		t.Errorf("it has %d cells, with values up to %d", len(nums), slices.Max(nums))
	}
}
