package model

import (
	"runtime"
	"slices"

	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// An Array is the user's array with its solution and its history.
type Array struct {
	Truth solver.Solution

	nums       []int
	recipe     gen.Recipe // how nums was generated; zero once it is edited
	revision   int        // changes whenever nums does
	undo, redo []edit
}

// Nums returns the cells. They are not to be changed, or kept past an update.
func (a *Array) Nums() []int { return a.nums }

// Len returns the number of cells.
func (a *Array) Len() int { return len(a.nums) }

// CanUndo reports whether there is an edit to undo.
func (a *Array) CanUndo() bool { return len(a.undo) > 0 }

// CanRedo reports whether there is an undone edit to redo.
func (a *Array) CanRedo() bool { return len(a.redo) > 0 }

// A change alters the cells and returns the change that takes it back.
type change interface {
	alter(a *Array) change
	cells() int // how many values it holds in memory
}

// A splice replaces drop cells, from the index at, with put.
type splice struct {
	at, drop int
	put      []int
}

func (s splice) alter(a *Array) change {
	back := splice{s.at, len(s.put), slices.Clone(a.nums[s.at : s.at+s.drop])}
	a.nums = slices.Replace(a.nums, s.at, s.at+s.drop, s.put...)
	return back
}

func (s splice) cells() int { return len(s.put) }

// A bump adds by to each of the listed cells.
type bump struct {
	at []int
	by int
}

func (b bump) alter(a *Array) change {
	for _, i := range b.at {
		a.nums[i] += b.by
	}
	return bump{b.at, -b.by}
}

func (b bump) cells() int { return len(b.at) }

// A swap replaces the whole array: with nums, or else with a generated one.
type swap struct {
	nums   []int
	recipe gen.Recipe
}

func (s swap) alter(a *Array) change {
	back := swap{recipe: a.recipe}
	if a.recipe.Shape == "" {
		back.nums = a.nums
	}
	if a.nums = s.nums; s.recipe.Shape != "" {
		a.nums = s.recipe.Make()
	}
	return back
}

func (s swap) cells() int { return len(s.nums) }

// rewrite returns the cheapest change that turns the array into nums, which
// it may keep.
func (a *Array) rewrite(nums []int) change {
	head, tail, shorter := 0, 0, min(len(nums), len(a.nums))
	for head < shorter && nums[head] == a.nums[head] {
		head++
	}
	for head+tail < shorter && nums[len(nums)-1-tail] == a.nums[len(a.nums)-1-tail] {
		tail++
	}
	if 2*(head+tail) < max(len(nums), len(a.nums)) {
		return swap{nums: nums}
	}
	return splice{head, len(a.nums) - head - tail, slices.Clone(nums[head : len(nums)-tail])}
}

// An edit is one step of undo: changes to be made from the last to the first,
// and the recipe that then holds.
type edit struct {
	changes []change
	recipe  gen.Recipe
}

// The history forgets its oldest edits beyond these limits.
const (
	historyEdits = 1000
	historyCells = 3_000_000
)

// do makes a change. If joined, it shares the previous change's step of undo.
func (a *Array) do(c change, joined bool) {
	if !joined || len(a.undo) == 0 {
		a.undo = append(a.undo, edit{recipe: a.recipe})
	}
	last := &a.undo[len(a.undo)-1]
	last.changes = append(last.changes, c.alter(a))
	whole, _ := c.(swap)
	a.recipe, a.redo = whole.recipe, nil

	held, keep := 0, 0
	for _, e := range slices.Backward(a.undo) {
		for _, c := range e.changes {
			held += c.cells()
		}
		if keep > 0 && (held > historyCells || keep == historyEdits) {
			break
		}
		keep++
	}
	a.undo = slices.Delete(a.undo, 0, len(a.undo)-keep)
}

// travel makes the last edit of one stack, and pushes its inverse on the other.
func (a *Array) travel(from, to *[]edit) {
	last := len(*from) - 1
	e, back := (*from)[last], edit{recipe: a.recipe}
	for _, c := range slices.Backward(e.changes) {
		back.changes = append(back.changes, c.alter(a))
		a.recipe = gen.Recipe{}
	}
	a.recipe = e.recipe
	*from, *to = slices.Delete(*from, last, last+1), append(*to, back)
}

// dropProof frees the solution of a large array at once, so that the next one
// takes its place. Wasm memory never shrinks, and a run of quick edits would
// otherwise grow it by several proofs.
func (a *Array) dropProof() {
	const large = 250_000
	if a.Truth = (solver.Solution{}); a.Len() > large {
		runtime.GC()
	}
}
