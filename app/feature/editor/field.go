package editor

import (
	"errors"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A browser lays out all the text in a field, so the field holds no more than this.
const (
	fieldCells = 2000   // the most cells of an array that the app writes
	FieldBytes = 30_000 // the most bytes of text that the user brings
)

// A Field is the text field that holds the array.
type Field struct {
	Text    string
	Summary bool // the text shows only the start of the array

	Invalid bool // the text is not an array, so the verdict is about an earlier one

	Problem string         // why the text, a file or a link was not taken
	Excerpt string         // the place of the problem, if the field does not show it
	Choices []parse.Choice // the arrays that the text might mean
	Note    string         // how the text was read

	applied   string  // the text from which the array was last read or written
	unapplied bool    // what was typed since then is a step of undo that did not change the array
	burstEnd  float64 // until this time, a keystroke continues the last edit
}

// fieldFor returns the field that shows an array.
func fieldFor(nums []int) Field {
	f := Field{Text: text.Array(nums, 4), Summary: len(nums) > fieldCells}
	if !f.Summary {
		f.Text = parse.Format(nums)
	}
	f.applied = f.Text
	return f
}

// showError shows why text from the named source was not taken.
func (f *Field) showError(source string, err error) {
	f.Problem, f.Excerpt, f.Choices, f.Note = err.Error(), "", nil, ""
	if bad, ok := errors.AsType[*parse.Error](err); ok {
		f.Choices = bad.Choices
		if source != "" {
			f.Excerpt = bad.Excerpt
		}
	}
	switch {
	case source != "" && len(f.Choices) > 0:
		f.Problem = source + " needs a choice. " + f.Problem
	case source != "":
		f.Problem = source + " was not taken. " + f.Problem
	}
}

// Type reports the field's new text, at a time in seconds.
// Keystrokes in quick succession make one step of undo.
type Type struct {
	Text string
	At   float64
}

func (t Type) apply(e *Editor) {
	const pause = 1.5 // seconds
	old := e.Field
	removed, inserted := difference(old.Text, t.Text)
	keystroke := inserted <= 1
	joined := keystroke && removed <= 1 && t.At < old.burstEnd

	result, err := parse.Text(t.Text)
	if err == nil && !keystroke && len(result.Nums) > fieldCells {
		e.loadParsed("", result, nil)
		return
	}
	partial := old.Summary && err != nil && strings.Contains(t.Text, "…")
	e.Field = Field{
		Text: t.Text, Note: strings.Join(result.Notes, " "), Summary: partial, Invalid: err != nil,
		applied: old.applied, unapplied: err != nil || !joined && t.Text != old.applied,
	}
	switch {
	case partial:
		e.Field.Problem = "This is only a summary of the array. Edit its cells on the stage, " +
			"or replace all of this text."
	case err != nil:
		e.Field.showError("", err)
	case !slices.Equal(result.Nums, e.Array.Nums()):
		was := e.Array.Nums()
		isNew := !keystroke && (lostCells(was, result.Nums) > 1 || lostCells(result.Nums, was) > 1)
		e.keepIfLost(result.Nums, keystroke)
		e.Array.Replace(array.Spec{Nums: result.Nums}, array.Made, joined)
		e.typing.revision = e.Array.Revision()
		e.Stage.Selected, e.Field.applied, e.Field.unapplied = -1, t.Text, false
		e.changed()
		if isNew {
			e.startOver()
		}
		joined = keystroke
	}
	if joined {
		e.Field.burstEnd = t.At + pause
	}
}

// difference returns how many characters one edit removed and inserted to make
// after from before.
func difference(before, after string) (removed, inserted int) {
	if max(len(before), len(after)) > FieldBytes {
		return len(before), len(after) // too long to have been typed
	}
	a, b := []rune(before), []rune(after)
	head, tail := array.CommonEnds(a, b)
	return len(a) - head - tail, len(b) - head - tail
}

// A typing is a run of keystrokes in the field, which may erase an array bit by bit.
type typing struct {
	whole    []int // the array at its longest; nil once it is kept, or if it need not be
	revision int   // the array's revision after the latest keystroke
	shrinks  bool  // the array is being erased
}

// keepIfLost adds an array to the recent ones if new text puts another in its place, and
// does not just edit it: if a paste loses a cell, or keystrokes lose half of them.
func (e *Editor) keepIfLost(nums []int, keystroke bool) {
	now, t := e.Array.Nums(), &e.typing
	if !keystroke {
		if lostCells(now, nums) > 0 {
			e.KeepRecent()
		}
		*t = typing{}
		return
	}
	if t.revision != e.Array.Revision() || !t.shrinks && len(now) >= len(t.whole) {
		t.whole = nil
		if e.Array.UserMade() {
			t.whole = slices.Clone(now)
		}
	}
	t.shrinks = len(nums) < len(now) || t.shrinks && len(nums) == len(now) && t.whole == nil
	if lost := lostCells(t.whole, nums); lost > 1 && 2*lost >= len(t.whole) {
		e.addRecent(array.Spec{Nums: t.whole})
		t.whole, t.shrinks = nil, true
	}
}

// lostCells returns how many of the old cells are not in nums.
func lostCells(old, nums []int) int {
	head, tail := array.CommonEnds(old, nums)
	return len(old) - head - tail
}
