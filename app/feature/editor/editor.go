// Package editor changes the shared array: through its text field, files and
// examples, and cell by cell on the stage.
package editor

import (
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/screen"
)

// An Editor is the state of editing.
type Editor struct {
	*screen.Base
	Field   Field
	Hovered int // the cell under the mouse, or -1

	RandomCells   string // the size of the next random array, as it was typed
	RandomProblem string // why that size was refused

	recent  *Recent
	mode    screen.CellMode
	entry   entry
	typing  typing
	gesture gesture
}

// New returns an editor of the base's array. What the user made goes to recent before
// it is replaced, unless recent is nil.
func New(b *screen.Base, recent *Recent) *Editor {
	e := &Editor{Base: b, Field: fieldFor(b.Array.Nums()), Hovered: -1, RandomCells: "12", recent: recent}
	e.Resize(b.Stage.Span())
	return e
}

// An Action is something that the user does to the array.
type Action interface{ apply(*Editor) }

// Update applies an action.
func (e *Editor) Update(a Action) { a.apply(e) }

// Editable reports whether the cells on the stage can be edited.
func (e *Editor) Editable() bool { return e.mode == screen.Editable }

// SetMode sets the mode. A new mode ends any selection or drag.
func (e *Editor) SetMode(m screen.CellMode) {
	if m != e.mode {
		e.mode, e.Stage.Selected, e.Hovered, e.gesture = m, -1, -1, gesture{}
		e.Resize(e.Stage.Span())
	}
}

// Resize sets how many cells fit the stage.
func (e *Editor) Resize(span float64) {
	slots := e.Array.Len()
	if e.Editable() {
		slots++ // for the append button
	}
	e.Stage.Fit(span, slots)
}

// changed must be called after every change of the array. The view stays at an edit, or goes there.
func (e *Editor) changed() {
	if own := e.Array.Displaced(); own != nil {
		e.addRecent(*own)
	}
	last := e.Array.Len() - 1
	e.Stage.Selected, e.Hovered = min(e.Stage.Selected, last), -1
	e.Resize(e.Stage.Span())
	e.Stage.Finish()
	if cell := min(e.Array.Edited(), last); cell >= 0 {
		e.Stage.Animate(picture.Transition{Kind: picture.Edit, Cell: cell})
		if !e.Stage.Shows(cell) {
			e.Stage.Reveal(cell)
		}
	}
	e.Out.Send(message.ArrayChanged{Array: e.Array})
}

// changedOutsideField also writes the array into the field.
func (e *Editor) changedOutsideField() {
	e.changed()
	e.showArray()
}

func (e *Editor) showArray() {
	e.Field = fieldFor(e.Array.Nums())
	e.Out.Send(message.SetField{Text: e.Field.Text})
}

// Undo takes back the latest edit, which may be text that left the array as it was.
type Undo struct{}

func (Undo) apply(e *Editor) {
	if e.Field.unapplied {
		e.showArray()
	} else {
		e.afterUndo(e.Array.Undo())
	}
}

// CanUndo reports whether [Undo] would do anything.
func (e *Editor) CanUndo() bool { return e.Field.unapplied || e.Array.CanUndo() }

// Redo makes the latest undone edit again.
type Redo struct{}

func (Redo) apply(e *Editor) { e.afterUndo(e.Array.Redo()) }

func (e *Editor) afterUndo(changed bool) {
	if changed {
		e.gesture = gesture{}
		e.changedOutsideField()
	}
}

// Repair raises every wall to 1.
type Repair struct{}

func (Repair) apply(e *Editor) {
	if !e.Array.Truth.Reachable {
		e.Array.Repair()
		e.changedOutsideField()
	}
}

// Block lowers some cells so that the last one is out of reach.
type Block struct{}

func (Block) apply(e *Editor) {
	if e.CanBlock() {
		e.Array.Block()
		e.changedOutsideField()
	}
}

// CanBlock reports whether [Block] would do anything.
func (e *Editor) CanBlock() bool { return e.Array.Truth.Reachable && e.Array.Len() > 1 }
