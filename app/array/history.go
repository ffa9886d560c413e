package array

import (
	"slices"

	"github.com/jumpgame/jumpgame/solver/gen"
)

// An edit is one step of undo: changes to be made from the last to the first,
// and the recipe and the origin that hold after them.
type edit struct {
	changes []change
	recipe  gen.Recipe
	origin  Origin
}

// The history forgets its oldest edits beyond these limits.
const (
	historyEdits = 1000
	historyCells = 3_000_000
)

// CanUndo reports whether there is an edit to undo.
func (a *Array) CanUndo() bool { return len(a.undo) > 0 }

// CanRedo reports whether there is an undone edit to redo.
func (a *Array) CanRedo() bool { return len(a.redo) > 0 }

// Undo takes back the latest edit, and reports whether there was one.
func (a *Array) Undo() bool { return a.applyLast(&a.undo, &a.redo) }

// Redo makes the latest undone edit again, and reports whether there was one.
func (a *Array) Redo() bool { return a.applyLast(&a.redo, &a.undo) }

// ClearHistory forgets every edit.
func (a *Array) ClearHistory() { a.undo, a.redo = nil, nil }

// Retract takes back the latest edit as if it had never been made.
func (a *Array) Retract() { a.applyLast(&a.undo, new([]edit)) }

// do makes a change. If joined, it shares the previous change's step of undo.
func (a *Array) do(c change, origin Origin, joined bool) {
	if !joined || len(a.undo) == 0 {
		a.undo = append(a.undo, edit{recipe: a.recipe, origin: a.Origin})
	}
	last := &a.undo[len(a.undo)-1]
	whole, replaces := c.(replacement)
	a.modify(!replaces, func() { last.changes = append(last.changes, c.apply(a)) })
	a.recipe, a.Origin, a.redo = whole.Recipe, origin, nil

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

// applyLast makes the last edit of one stack, and pushes its inverse on the other.
func (a *Array) applyLast(from, to *[]edit) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	e, inverse := (*from)[last], edit{recipe: a.recipe, origin: a.Origin}
	a.modify(false, func() {
		for _, c := range slices.Backward(e.changes) {
			inverse.changes = append(inverse.changes, c.apply(a))
			a.recipe = gen.Recipe{}
		}
	})
	a.recipe, a.Origin = e.recipe, e.origin
	*from, *to = slices.Delete(*from, last, last+1), append(*to, inverse)
	return true
}
