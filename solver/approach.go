package solver

import (
	"iter"
	"slices"
)

// An Approach is one way to answer, written so that it can be watched.
// Get one from [Approaches], [AllApproaches], [FewestApproaches] or [ByID].
type Approach struct {
	ID   string // a short name that never changes, such as "coverage"
	Name string // a name for people

	run func(t *tracer, n int) // n > 0 is the number of cells
}

// Approaches returns the six approaches that use no recursion, in the order in
// which a learner tends to discover them. None takes more than quadratic time.
// All are right but "longest", which may answer false for an array that can be
// crossed.
func Approaches() []Approach {
	return []Approach{
		{"longest", "Longest jump", longest},
		{"table", "Table (DP)", table},
		{"search", "Backward search", search},
		{"ranges", "Ranges", ranges},
		{"coverage", "Coverage", coverage},
		{"goal", "Moving goal", movingGoal},
	}
}

// AllApproaches returns [Approaches] with "recursion" and "memo" after the
// first. The recursion takes exponential time, and may not end in practice on
// 50 cells: stop its [Approach.Steps] at a budget.
func AllApproaches() []Approach {
	return slices.Insert(Approaches(), 1, Approach{"recursion", "Recursion", recursion}, Approach{"memo", "Memo", memo})
}

// FewestApproaches returns three approaches that count the fewest jumps. Where
// one ends with [Yes], its answer is the Count of that step. All are right but
// "fewest-longest", which may count too many jumps, or find no route.
func FewestApproaches() []Approach {
	return []Approach{
		{"fewest-longest", "Longest jump", longest},
		{"fewest-table", "Table (DP)", fewestTable},
		{"levels", "Levels", levels},
	}
}

// ByID returns the approach with the given ID, and whether there is one.
func ByID(id string) (Approach, bool) {
	for _, a := range append(AllApproaches(), FewestApproaches()...) {
		if a.ID == id {
			return a, true
		}
	}
	return Approach{}, false
}

// Steps runs a on nums and yields each step as it happens. An empty array
// takes the single step Yes. A negative value counts as 0. The caller must
// not change nums while the sequence is in use.
func (a Approach) Steps(nums []int) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if len(nums) == 0 {
			yield(Step{Line: Yes})
			return
		}
		defer func() {
			if r := recover(); r != nil && r != (stopped{}) {
				panic(r)
			}
		}()
		a.run(&tracer{yield: yield, nums: nums}, len(nums))
	}
}

// Run runs a to its end, and returns its answer and how many cells it read.
func (a Approach) Run(nums []int) (answer bool, reads int) {
	for s := range a.Steps(nums) {
		answer, reads = s.Line == Yes, s.Reads
	}
	return answer, reads
}
