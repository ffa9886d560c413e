// Package array holds the array that all views share: the user's own cells, the history of
// their edits, and at times a guest that is shown in their place.
package array

import (
	"runtime"
	"slices"

	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/solver"
)

// An Origin says how an array came to be the user's own.
type Origin uint8

const (
	Made  Origin = iota // the user typed, pasted or edited it
	Given               // the app supplied it, or keeps it elsewhere: an example, a puzzle, a saved array
)

// An Own is the user's own array, which is the only one to be stored.
type Own struct {
	Spec     // it always has the cells, and their recipe until they are edited
	Origin   Origin
	Revision int // see [Array.Revision]
}

// An Array is an array of jump lengths, none of them negative. Unless they say otherwise, its
// methods are about the cells that are shown, which during a visit are those of the guest.
type Array struct {
	Truth solver.Solution

	own        Own
	guest      *guest // nil unless there is a visit
	undo, redo []edit // the history of the own array

	revisions int   // how many revision numbers have been given out
	edited    int   // see [Array.Edited]
	displaced *Spec // see [Array.Displaced]
}

// New returns an array with no history.
func New(s Spec, origin Origin) *Array {
	a := new(Array)
	a.Reset(s, origin)
	return a
}

// Reset makes s the own array, with no history and no guest. It may keep the cells of s.
func (a *Array) Reset(s Spec, origin Origin) {
	a.guest = nil
	a.do(replacement(s), origin, false)
	a.undo = nil
}

// Own returns the user's own array, shown or not. The limits of [Array.Nums] apply to its cells.
func (a *Array) Own() Own { return a.own }

// Spec returns the cells, as [Array.Nums] does, with their recipe if they have one.
func (a *Array) Spec() Spec {
	if a.guest != nil {
		return a.guest.Spec
	}
	return a.own.Spec
}

// Nums returns the cells. The caller must not change them, or use them after an edit.
func (a *Array) Nums() []int { return a.Spec().Nums }

// Len returns the number of cells.
func (a *Array) Len() int { return len(a.Nums()) }

// Is reports whether the array is s already.
func (a *Array) Is(s Spec) bool {
	if s.Generated() {
		return s.Recipe == a.Spec().Recipe
	}
	return slices.Equal(s.Nums, a.Nums())
}

// UserMade reports whether the cells are the user's own, and of their making.
func (a *Array) UserMade() bool { return a.guest == nil && a.own.Origin == Made }

// Revision returns a number that changes whenever the cells do. After a visit it is what it was before.
func (a *Array) Revision() int {
	if a.guest != nil {
		return a.guest.revision
	}
	return a.own.Revision
}

// Edited returns the first index that the latest change has touched, which may be the length.
// It returns -1 if that change replaced most of the array.
func (a *Array) Edited() int { return a.edited }

// Replace makes the array into s, whose cells it may keep. If joined, the edit
// shares the previous one's step of undo.
func (a *Array) Replace(s Spec, origin Origin, joined bool) {
	if s.Generated() {
		a.do(replacement{Recipe: s.Recipe}, origin, joined)
	} else {
		a.do(cheapestChange(a.Nums(), s.Nums), origin, joined)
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
	lowered := slices.Clone(a.Nums())
	wall := len(lowered) - 2
	for i := range wall + 1 {
		lowered[i] = min(lowered[i], wall-i)
	}
	head, tail := CommonEnds(a.Nums(), lowered)
	end := len(lowered) - tail
	a.Splice(head, end-head, slices.Clone(lowered[head:end]))
}

// modify lets f change the cells or the guest, and then solves the array again.
func (a *Array) modify(inPlace bool, f func()) {
	a.displaced = nil
	f()
	// Wasm memory never shrinks, and a run of quick edits would grow it by
	// several solutions, so a large one is freed before the next is made.
	const large = 250_000
	a.Truth = solver.Solution{}
	if inPlace && a.Len() > large {
		runtime.GC()
	}
	a.Truth = problem.Prove(a.Nums())
}

func (a *Array) newRevision() int {
	a.revisions++
	return a.revisions
}
