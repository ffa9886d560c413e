// Package editor changes the shared array: through its text field, files and
// examples, and cell by cell on the stage.
package editor

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
)

// An Editor is the state of editing.
type Editor struct {
	Field    Field
	Selected int // the cell being edited, or -1
	Hovered  int // the cell under the mouse, or -1

	RandomCells   string // the size of the next random array, as it was typed
	RandomProblem string // why that size was refused

	array   *array.Array
	stage   *player.Stage
	mode    Mode
	entry   entry
	gesture gesture
	out     message.Outbox
}

// A Mode says what the user can do with the cells on the stage.
type Mode uint8

// The modes.
const (
	Editable  Mode = iota
	Clickable      // a click is reported as [message.CellClicked]
	ReadOnly
)

// New returns an editor of the array, which is shown on the stage.
func New(a *array.Array, stage *player.Stage) *Editor {
	e := &Editor{Selected: -1, Hovered: -1, RandomCells: "12", array: a, stage: stage}
	e.Field = fieldFor(a.Nums())
	e.Resize(stage.Span())
	return e
}

// An Action is something that the user does to the array.
type Action interface{ apply(*Editor) }

// Update applies an action.
func (e *Editor) Update(a Action) []message.Message {
	a.apply(e)
	return e.out.Take()
}

// Editable reports whether the cells on the stage can be edited.
func (e *Editor) Editable() bool { return e.mode == Editable }

// SetMode sets the mode, and ends any selection or drag.
func (e *Editor) SetMode(m Mode) {
	e.mode, e.Selected, e.Hovered, e.gesture = m, -1, -1, gesture{}
	e.Resize(e.stage.Span())
}

// Resize sets how many cells fit the stage.
func (e *Editor) Resize(span float64) {
	slots := e.array.Len()
	if e.Editable() {
		slots++ // for the append button
	}
	e.stage.Fit(span, slots)
}

// changed follows every change of the array.
func (e *Editor) changed() {
	e.Selected, e.Hovered = min(e.Selected, e.array.Len()-1), -1
	e.Resize(e.stage.Span())
	e.stage.Animate()
	e.out.Send(message.ArrayChanged{})
}

// changedOutsideField also writes the array into the field.
func (e *Editor) changedOutsideField() {
	e.changed()
	e.showArray()
}

func (e *Editor) showArray() {
	e.Field = fieldFor(e.array.Nums())
	e.out.Send(message.SetField{Text: e.Field.Text})
}

// Undo takes back the latest edit, which may be text that left the array as it was.
type Undo struct{}

func (Undo) apply(e *Editor) {
	if !e.Field.unapplied {
		e.afterUndo(e.array.Undo())
		return
	}
	e.showArray()
}

// CanUndo reports whether [Undo] would do anything.
func (e *Editor) CanUndo() bool { return e.Field.unapplied || e.array.CanUndo() }

// Redo makes the latest undone edit again.
type Redo struct{}

func (Redo) apply(e *Editor) { e.afterUndo(e.array.Redo()) }

func (e *Editor) afterUndo(changed bool) {
	if changed {
		e.gesture = gesture{}
		e.changedOutsideField()
	}
}

// Repair raises every wall to 1.
type Repair struct{}

func (Repair) apply(e *Editor) {
	if !e.array.Truth.Reachable {
		e.array.Repair()
		e.changedOutsideField()
	}
}
