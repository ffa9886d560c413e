package model

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Field is the text field that holds the array.
type Field struct {
	Text    string
	Problem string // why the text, a file or a link was not taken
	Note    string // how the text was read

	burstEnd float64 // until this time, a keystroke continues the last edit
}

// showArray writes the array into the field.
func (m *Model) showArray() {
	m.Field = Field{Text: parse.Format(m.Array.nums)}
	m.emit(SetField{m.Field.Text})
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
	m.Field = Field{Text: t.Text, Note: strings.Join(result.Notes, " ")}
	switch {
	case err != nil:
		m.Field.Problem = err.Error()
	case !slices.Equal(result.Nums, m.Array.nums):
		m.Selected = -1
		m.alter(func() { m.Array.do(m.Array.rewrite(result.Nums), joined) })
		joined = keystroke
	}
	if joined {
		m.Field.burstEnd = t.At + pause
	}
}
