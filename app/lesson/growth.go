package lesson

import (
	"strings"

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

// A WorstCase is a family on which some approaches read the most cells.
type WorstCase struct {
	Family
	Sentence text.Text
}

// WorstCases returns the worst cases of all approaches.
func WorstCases() (cases []WorstCase) {
	for _, f := range Families() {
		var names []string
		for _, l := range lessons {
			if l.Worst == f.Shape {
				names = append(names, l.Name)
			}
		}
		if last := len(names) - 1; last > 0 {
			names = []string{strings.Join(names[:last], ", ") + " and " + names[last]}
		}
		if len(names) > 0 {
			cases = append(cases, WorstCase{f, text.Say("The worst case of " + names[0] + " is " + f.Name + ".")})
		}
	}
	return cases
}

// Sizes returns the lengths of array at which work is charted.
func Sizes() []int { return []int{10, 30, 100, 300, 1000, 3000, 10_000} }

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
