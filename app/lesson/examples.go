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
	{Name: "Stepping stones", Teaches: "Zeros can be jumped over", Nums: []int{2, 3, 1, 1, 4, 0, 2, 0, 3, 0, 0, 1}},
	{Name: "The trap", Teaches: "The longest jump misses the way", Approach: "longest", Nums: []int{2, 2, 0, 0}},
	{Name: "Out of reach", Teaches: "A 9 is no use if you cannot get to it", Nums: []int{1, 1, 0, 9, 1, 1}},
	{Name: "Two walls", Teaches: "A repair must raise both", Nums: []int{2, 1, 0, 2, 1, 0, 1, 3}},
	{Name: "Already there", Teaches: "A lone 0 needs no jump", Nums: []int{0}},
	{Name: "Overflow", Teaches: "i + nums[i] passes 32 bits", Nums: []int{1, 1, 1<<31 - 1, 0, 0}},
	{Name: "The judge's case", Teaches: "25,000 down to 1, then 1, 0, 0", Recipe: gen.Recipe{Shape: gen.Descending, N: 25_003}},
	{Name: "The table's worst case", Teaches: "10,000 ones: time limit exceeded", Approach: "table", Recipe: gen.Recipe{Shape: gen.Ones, N: 10_000}},
	{Name: "The search's worst case", Teaches: "A 0, then 9,999 ones", Approach: "search", Recipe: gen.Recipe{Shape: gen.ZeroOnes, N: 10_000}},
	{Name: "A million ones", Teaches: "The worst case of the four O(n) approaches", Recipe: gen.Recipe{Shape: gen.Ones, N: 1_000_000}},
	{Name: "The same dead end", Teaches: "The recursion enters one 0 sixteen times", Approach: "recursion", Nums: countdown.Nums},
	{Name: "The recursion's worst case", Teaches: "Only 30 cells: time limit exceeded", Approach: "recursion", Recipe: gen.Recipe{Shape: gen.Descending, N: 30}},
}
