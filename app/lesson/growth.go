package lesson

import (
	"cmp"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Family is a shape of array with its name.
type Family struct {
	Name  string
	shape gen.Shape // "" for each approach's worst shape
}

// Families returns the families on which work can be charted, the default first.
func Families() []Family {
	return []Family{{"Each one's worst case", ""}, {"Every value is 1", gen.Ones}, {"A 0, and then 1s", gen.ZeroOnes},
		{"Values that count down", gen.Descending}, {"Random values, 1 to 9", gen.Random}}
}

// Make returns the family's array of n cells for an approach.
func (f Family) Make(l *Lesson, n int) []int {
	return gen.Recipe{Shape: cmp.Or(f.shape, l.worstShape, gen.Ones), N: n, Seed: 1}.Make()
}

// TooLong returns an array on which a slow approach uses up its [StepBudget].
func (l *Lesson) TooLong() Example {
	return Example{Recipe: gen.Recipe{Shape: cmp.Or(l.worstShape, gen.Ones), N: cmp.Or(l.tooLong, 10_000)}}
}

// Describe says in a few words on which arrays the work is counted.
func (f Family) Describe() string {
	if f.shape == "" {
		return "on the kind of array that is hardest for that approach"
	}
	return "on an array like " + parse.Format(f.Make(Default(), 7))
}

// Sizes returns the lengths of array at which work is charted, on linear axes or
// on logarithmic ones.
func Sizes(linear bool) []int {
	if linear {
		return []int{5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100}
	}
	return []int{10, 15, 20, 30, 100, 300, 1000, 3000, 10_000}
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
