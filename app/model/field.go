package model

import (
	"errors"
	"slices"
	"strings"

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

	Invalid bool // the text is no array

	Problem string         // why the text, a file or a link was not taken
	Excerpt string         // the place of the problem, if the field does not show it
	Choices []parse.Choice // the arrays that the text might mean
	Note    string         // how the text was read

	burstEnd float64 // until this time, a keystroke continues the last edit
}

// showArray writes the array into the field.
func (m *Model) showArray() {
	if nums := m.Array.nums; len(nums) > fieldCells {
		m.Field = Field{Text: text.Array(nums, 8), Summary: true}
	} else {
		m.Field = Field{Text: parse.Format(nums)}
	}
	m.emit(SetField{m.Field.Text})
}

// refuse shows why text from the named source was not taken.
func (f *Field) refuse(source string, err error) {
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

func (t Type) apply(m *Model) {
	const pause = 1.5 // seconds
	grown := len(t.Text) - len(m.Field.Text)
	keystroke := grown == 1 || grown == -1
	joined := keystroke && t.At < m.Field.burstEnd

	result, err := parse.Text(t.Text)
	if err == nil && len(t.Text) > FieldBytes && len(result.Nums) > fieldCells {
		m.take(result)
		return
	}
	partial := m.Field.Summary && err != nil && strings.Contains(t.Text, "…")
	m.Field = Field{Text: t.Text, Note: strings.Join(result.Notes, " "), Summary: partial}
	switch {
	case partial:
		m.Field.Problem = "This is only a summary of the array. Edit its cells on the stage, or replace all of this text."
	case err != nil:
		m.Field.Invalid = true
		m.Field.refuse("", err)
	case !slices.Equal(result.Nums, m.Array.nums):
		m.Selected = -1
		m.alter(func() { m.Array.do(m.Array.rewrite(result.Nums), joined) })
		joined = keystroke
	}
	if joined {
		m.Field.burstEnd = t.At + pause
	}
}
