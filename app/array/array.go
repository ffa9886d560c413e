// Package array holds the array that all views share: its cells, its solution,
// and the history of its edits.
package array

import (
	"runtime"
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Spec names an array: by its cells, or else by the recipe that generates them.
type Spec struct {
	Nums   []int
	Recipe gen.Recipe
}

// A Named is an array with a name.
type Named struct {
	Name string
	Spec
}

// OfExample returns an example's array.
func OfExample(e lesson.Example) Spec { return Spec{slices.Clone(e.Nums), e.Recipe} }

// Generated reports whether s names its array by a recipe.
func (s Spec) Generated() bool { return s.Recipe.Shape != "" }

// Make returns a new copy of the cells.
func (s Spec) Make() []int {
	if s.Generated() {
		return s.Recipe.Make()
	}
	return slices.Clone(s.Nums)
}

// Summary says in a few words what the array is.
func (s Spec) Summary() string {
	if s.Generated() {
		return text.Count(s.Recipe.N, "cell") + ", generated: " + string(s.Recipe.Shape)
	}
	return text.Array(s.Nums, 12)
}

// An Origin says how an array came to be the shared one.
type Origin uint8

// The origins.
const (
	Made    Origin = iota // the user typed, pasted or edited it
	Given                 // the app supplied it, or keeps it elsewhere: an example, a puzzle, a saved array
	Visited               // it came with a link or a verdict, and is not the user's own
)

// An Array is an array of jump lengths, none of them negative.
type Array struct {
	Truth  solver.Solution // always that of the current cells
	Origin Origin

	nums       []int
	recipe     gen.Recipe // how nums was generated; zero once it is edited
	revision   int
	edited     int // see [Array.Edited]
	undo, redo []edit
	visit      visit
}

// New returns an array with no history.
func New(s Spec, origin Origin) *Array {
	a := new(Array)
	a.do(replacement(s), origin, false)
	a.ClearHistory()
	return a
}

// Nums returns the cells. The caller must not change them, or use them after an edit.
func (a *Array) Nums() []int { return a.nums }

// Len returns the number of cells.
func (a *Array) Len() int { return len(a.nums) }

// Spec returns the cells, as [Array.Nums] does, with their recipe if they have one.
func (a *Array) Spec() Spec { return Spec{a.nums, a.recipe} }

// Revision returns a number that changes whenever the cells do.
func (a *Array) Revision() int { return a.revision }

// Edited returns the first index that the latest change has touched, which may be the length.
// It returns -1 if that change replaced most of the array.
func (a *Array) Edited() int { return a.edited }

// Is reports whether the array is s already.
func (a *Array) Is(s Spec) bool {
	if s.Generated() {
		return s.Recipe == a.recipe
	}
	return slices.Equal(s.Nums, a.nums)
}

// Replace makes the array into s, whose cells it may keep. If joined, the edit
// shares the previous one's step of undo.
func (a *Array) Replace(s Spec, origin Origin, joined bool) {
	if s.Generated() {
		a.do(replacement{Recipe: s.Recipe}, origin, joined)
	} else {
		a.do(a.cheapestChange(s.Nums), origin, joined)
	}
}

// Splice replaces drop cells, from the index at, with put.
func (a *Array) Splice(at, drop int, put []int) { a.do(splice{at, drop, put}, Made, false) }

// Set changes one cell. If joined, the edit shares the previous one's step of undo.
func (a *Array) Set(i, value int, joined bool) { a.do(splice{i, 1, []int{value}}, Made, joined) }

// Repair raises every wall to 1. There must be one.
func (a *Array) Repair() { a.do(increment{a.Truth.Walls, 1}, Made, false) }

// Block lowers every jump onto the last cell, so that the cell before it is a wall.
// There must be at least two cells.
func (a *Array) Block() {
	lowered := slices.Clone(a.nums)
	wall := len(lowered) - 2
	for i := range wall + 1 {
		lowered[i] = min(lowered[i], wall-i)
	}
	head, tail := CommonEnds(a.nums, lowered)
	end := len(lowered) - tail
	a.Splice(head, end-head, slices.Clone(lowered[head:end]))
}

// modify lets f change the cells, and then solves the array again.
func (a *Array) modify(inPlace bool, f func()) {
	f()
	// Wasm memory never shrinks, and a run of quick edits would grow it by
	// several solutions, so a large one is freed before the next is made.
	const large = 250_000
	a.Truth = solver.Solution{}
	if inPlace && a.Len() > large {
		runtime.GC()
	}
	a.Truth = problem.Prove(a.nums)
	a.revision++
}
