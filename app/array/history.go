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
	guest   *guest // the guest that was shown before the user made the edit, if any
}

// cells returns how many values the edit holds in memory.
func (e edit) cells() (held int) {
	for _, c := range e.changes {
		held += c.cells()
	}
	for g := e.guest; g != nil; g = g.hidden {
		held += len(g.Nums)
	}
	return held
}

// The history forgets its oldest edits beyond these limits.
const (
	historyEdits = 1000
	historyCells = 3_000_000
)

// CanUndo reports whether there is a visit to end, or an edit to undo.
func (a *Array) CanUndo() bool { return a.guest != nil || len(a.undo) > 0 }

// Undo ends the visit, or else takes back the latest edit and restores any visit that it
// ended. It reports whether there was either.
func (a *Array) Undo() bool {
	switch {
	case a.guest != nil:
		a.EndVisit()
	case len(a.undo) > 0:
		a.redo = append(a.redo, a.takeBack())
	default:
		return false
	}
	return true
}

// CancelEdit takes back the latest edit, which there must be, and leaves nothing to redo.
func (a *Array) CancelEdit() { a.takeBack() }

func (a *Array) takeBack() edit {
	e := pop(&a.undo)
	return a.apply(e, e.guest)
}

// CanRedo reports whether there is an undone edit to redo. During a visit, only one of the guest counts.
func (a *Array) CanRedo() bool {
	return len(a.redo) > 0 && (a.guest == nil || a.guest == a.redo[len(a.redo)-1].guest)
}

// Redo makes the latest undone edit again, and reports whether there was one.
func (a *Array) Redo() bool {
	if !a.CanRedo() {
		return false
	}
	e, shown, old := pop(&a.redo), a.guest, a.own
	a.undo = append(a.undo, a.apply(e, nil))
	if e.guest != nil {
		a.noteDisplaced(old)
	}
	if e.guest != shown {
		a.edited = -1
	}
	return true
}

// do makes a change to the cells that are shown, which become the own ones. If joined, it shares
// the previous change's step of undo.
func (a *Array) do(c change, origin Origin, joined bool) {
	if !joined || len(a.undo) == 0 || a.guest != nil {
		a.undo = append(a.undo, edit{recipe: a.own.Recipe, origin: a.own.Origin, guest: a.guest})
	}
	last := &a.undo[len(a.undo)-1]
	whole, replaces := c.(replacement)
	a.modify(!replaces, func() {
		if a.guest != nil {
			a.noteDisplaced(a.own)
		}
		if a.guest != nil && !replaces {
			last.changes = append(last.changes, adoption{Nums: slices.Clone(a.guest.Nums)}.apply(a))
		}
		last.changes = append(last.changes, c.apply(a))
		a.guest = nil
	})
	a.own.Recipe, a.own.Origin, a.own.Revision = whole.Recipe, origin, a.newRevision()
	a.redo = nil
	a.forgetOldEdits()
}

// apply makes an edit of the history, shows a guest unless that is nil, and returns the inverse edit.
func (a *Array) apply(e edit, shown *guest) edit {
	inverse := edit{recipe: a.own.Recipe, origin: a.own.Origin, guest: e.guest}
	a.modify(false, func() {
		for _, c := range slices.Backward(e.changes) {
			inverse.changes = append(inverse.changes, c.apply(a))
			a.own.Recipe = gen.Recipe{}
		}
		a.guest = shown
	})
	a.own.Recipe, a.own.Origin, a.own.Revision = e.recipe, e.origin, a.newRevision()
	return inverse
}

func (a *Array) forgetOldEdits() {
	held, keep := 0, 0
	for _, e := range slices.Backward(a.undo) {
		held += e.cells()
		if keep > 0 && (held > historyCells || keep == historyEdits) {
			break
		}
		keep++
	}
	a.undo = slices.Delete(a.undo, 0, len(a.undo)-keep)
}

func pop(edits *[]edit) edit {
	last := len(*edits) - 1
	e := (*edits)[last]
	*edits = slices.Delete(*edits, last, last+1)
	return e
}
