package editor

import (
	"errors"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A browser lays out all the text in a field, so the field holds no more than this.
const (
	fieldCells = 2000   // of an array that the app writes
	FieldBytes = 30_000 // of text that the user brings
)

// A Field is the text field that holds the array.
type Field struct {
	Text    string
	Summary bool // the text shows only the start of the array

	Invalid bool // the text is not an array

	Problem string         // why the text, a file or a link was not taken
	Excerpt string         // the place of the problem, if the field does not show it
	Choices []parse.Choice // the arrays that the text might mean
	Note    string         // how the text was read

	burstEnd float64 // until this time, a keystroke continues the last edit
}

// fieldFor returns the field that shows an array.
func fieldFor(nums []int) Field {
	if len(nums) > fieldCells {
		return Field{Text: text.Array(nums, 8), Summary: true}
	}
	return Field{Text: parse.Format(nums)}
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
	grown := len(t.Text) - len(e.Field.Text)
	keystroke := grown == 1 || grown == -1
	joined := keystroke && t.At < e.Field.burstEnd

	result, err := parse.Text(t.Text)
	if err == nil && len(t.Text) > FieldBytes && len(result.Nums) > fieldCells {
		e.loadParsed("", result, nil)
		return
	}
	partial := e.Field.Summary && err != nil && strings.Contains(t.Text, "…")
	e.Field = Field{Text: t.Text, Note: strings.Join(result.Notes, " "), Summary: partial}
	switch {
	case partial:
		e.Field.Problem = "This is only a summary of the array. Edit its cells on the stage, or replace all of this text."
	case err != nil:
		e.Field.Invalid = true
		e.Field.showError("", err)
	case e.array.Replace(array.Spec{Nums: result.Nums}, joined):
		e.Selected = -1
		e.changed()
		joined = keystroke
	}
	if joined {
		e.Field.burstEnd = t.At + pause
	}
}
