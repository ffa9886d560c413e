package lesson

import "github.com/jumpgame/jumpgame/solver/gen"

// An Example is an array that teaches something.
type Example struct {
	Name, Teaches string
	Approach      string // the ID of the approach that it is about, if any
	Nums          []int  // not to be changed; nil for a generated one
	Recipe        gen.Recipe
}

// Examples returns the examples. The app opens with the first.
func Examples() []Example { return examples }

var examples = []Example{
	{Name: "The classic yes", Teaches: "The best first jump is the short one", Nums: []int{2, 3, 1, 1, 4}},
	{Name: "The classic no", Teaches: "Every route ends on the same 0", Nums: []int{3, 2, 1, 0, 4}},
	{Name: "Many zeros", Teaches: "You can jump over a 0", Nums: []int{2, 3, 1, 1, 4, 0, 2, 0, 3, 0, 0, 1}},
	{Name: "The trap", Teaches: "The longest jump misses the way", Approach: "longest", Nums: []int{2, 2, 0, 0}},
	{Name: "Out of reach", Teaches: "A 9 does not help if you cannot get to it", Nums: []int{1, 1, 0, 9, 1, 1}},
	{Name: "Only one cell", Teaches: "You are at the end already", Nums: []int{0}},
	{Name: "Too much for the DP table", Teaches: "10,000 cells that hold 1: time limit exceeded", Approach: "table",
		Recipe: gen.Recipe{Shape: gen.Ones, N: 10_000}},
	{Name: "A million cells", Teaches: "One pass is still quick", Approach: "coverage",
		Recipe: gen.Recipe{Shape: gen.Ones, N: 1_000_000}},
}
