package solver_test

import (
	"fmt"

	"github.com/jumpgame/jumpgame/solver"
)

func ExampleCanJump() {
	fmt.Println(solver.CanJump([]int{2, 3, 1, 1, 4}))
	fmt.Println(solver.CanJump([]int{3, 2, 1, 0, 4}))
	// Output:
	// true
	// false
}

func ExampleSolve() {
	for _, nums := range [][]int{{2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}, {1, -1}} {
		s, err := solver.Solve(nums)
		switch {
		case err != nil:
			fmt.Println(err)
		case s.Reachable:
			fmt.Println("path", s.Path)
		default:
			fmt.Println("walls", s.Walls)
		}
	}
	// Output:
	// path [0 1 4]
	// walls [3]
	// solver: -1 at index 1 is negative
}

func ExampleApproach_Run() {
	for _, a := range solver.Approaches() {
		answer, reads := a.Run([]int{2, 2, 0, 0})
		fmt.Println(a.ID, answer, reads)
	}
	// Output:
	// longest false 2
	// table true 4
	// search true 3
	// ranges true 3
	// coverage true 4
	// goal true 3
}

func ExampleApproach_Steps() {
	coverage, _ := solver.ByID("coverage")
	for s := range coverage.Steps([]int{2, 3, 1, 1, 4}) {
		if s.Line == solver.Advance && s.Far > s.Was {
			fmt.Printf("index %d extends the coverage to %d\n", s.At, s.Far)
		}
	}
	// Output:
	// index 0 extends the coverage to 2
	// index 1 extends the coverage to 4
	// index 4 extends the coverage to 8
}
