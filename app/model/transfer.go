package model

import (
	"errors"
	"strings"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// take loads an array that was read, and says how it was.
func (m *Model) take(r parse.Result) {
	m.load(swap{nums: r.Nums})
	m.Field.Note = strings.Join(r.Notes, " ")
}

// Paste brings text that replaces the array without passing through the field.
type Paste struct{ Text string }

func (p Paste) apply(m *Model) {
	if result, err := parse.Text(p.Text); err != nil {
		m.Field.refuse("The pasted text", err)
	} else {
		m.take(result)
	}
}

// OpenFile brings a file that holds an array.
type OpenFile struct {
	Name string
	Data []byte
}

func (f OpenFile) apply(m *Model) {
	if result, err := parse.File(f.Data); err != nil {
		m.Field.refuse(text.Quote(f.Name), err)
	} else {
		m.take(result)
	}
}

// Unread reports a file, or without a Name some text, that was not even read:
// it is larger than [parse.MaxBytes], or else the browser could not read it.
type Unread struct {
	Name string
	Size int
}

func (u Unread) apply(m *Model) {
	source, cause := "The text", "The browser could not read it. Is it a folder, or was it moved?"
	if u.Name != "" {
		source = text.Quote(u.Name)
	}
	if u.Size > parse.MaxBytes {
		cause = "It is larger than the limit of " + text.Number(parse.MaxBytes>>20) + " MB."
	}
	if m.Popup == SavedDialog {
		m.Shelf.Message = "Nothing was imported from " + source + ". " + cause
		return
	}
	if u.Name == "" {
		m.emit(SetField{m.Field.Text}) // the text may be in the field already
	}
	m.Field.refuse(source, errors.New(cause))
}

// TakeChoice settles an ambiguous text by taking one of the field's choices.
type TakeChoice int

func (i TakeChoice) apply(m *Model) {
	if int(i) < len(m.Field.Choices) {
		m.take(m.Field.Choices[i].Result)
	}
}

// A List is something too long to show, which can be copied or saved.
type List uint8

// The lists.
const (
	TheArray List = iota
	ThePath
	TheWalls
	TheCases
	TheAnswers
	TheJSON
)

// String returns the list's name.
func (l List) String() string {
	return [...]string{"array", "path", "walls", "cases", "answers", "JSON"}[l]
}

// Text returns a list in full.
func (m *Model) Text(l List) string {
	if l >= TheCases {
		return [...]func() string{check.TrickyArrays, check.TrickyAnswers, check.TrickyJSON}[l-TheCases]()
	}
	return parse.Format([...][]int{m.Array.nums, m.Array.Truth.Path, m.Array.Truth.Walls}[l])
}

// CopyList copies a list in full.
type CopyList List

func (l CopyList) apply(m *Model) {
	m.Popup = NoPopup
	m.emit(Copy{m.Text(List(l)), "the " + List(l).String()})
}

// SaveList downloads a list in full.
type SaveList List

func (l SaveList) apply(m *Model) {
	m.Popup = NoPopup
	file := Download{"jump-game-" + List(l).String() + ".txt", "text/plain", []byte(m.Text(List(l)) + "\n")}
	if List(l) == TheJSON {
		file.Name, file.MIME = "jump-game-cases.json", "application/json"
	}
	m.emit(file)
}
