package lesson

import (
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Family is a shape of array with its name.
type Family struct {
	Name  string
	Shape gen.Shape
}

// Families returns the families on which work can be charted.
func Families() []Family {
	return []Family{{"all ones", gen.Ones}, {"a zero, then ones", gen.ZeroOnes}, {"descending", gen.Descending}, {"random 1 to 9", gen.Random}}
}

// Sample writes a small member of the family.
func (f Family) Sample() string {
	return parse.Format(gen.Recipe{Shape: f.Shape, N: 7, Seed: 1}.Make())
}

// Sizes returns the lengths of array at which work is charted, on linear axes or
// on logarithmic ones.
func Sizes(linear bool) []int {
	if linear {
		return []int{5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100}
	}
	return []int{10, 30, 100, 300, 1000, 3000, 10_000}
}

// A Work is the count of one run.
type Work struct {
	N, Reads int
	Capped   bool // the run was stopped, so Reads is only a lower bound
}

// String writes the reads, and marks a lower bound as one.
func (w Work) String() string {
	if w.Capped {
		return "> " + text.Number(w.Reads)
	}
	return text.Number(w.Reads)
}

// A Curve is the work of one approach at growing sizes.
type Curve struct {
	Name   string
	Points []Work
}
