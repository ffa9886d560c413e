package listing

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A Piece is a part of a row that has one colour.
type Piece struct {
	Text string
	Kind Kind
}

// A Kind says how to colour a piece.
type Kind uint8

const (
	Plain   Kind = iota // spaces, punctuation and numbers
	Keyword             // a reserved word
	Comment             // a comment, with the sign that starts it
	Name                // any other identifier, with no space around it
)

// Pieces splits one row of code.
func Pieces(row string, l *lang.Language) (pieces []Piece) {
	done, end := 0, 0 // the offsets after the last piece, and after the last token
	addUpTo := func(offset int, kind Kind) {
		if offset > done {
			pieces, done = append(pieces, Piece{row[done:offset], kind}), offset
		}
	}
	for _, t := range l.Scan(row) {
		end = t.End()
		if t.Kind == token.Name {
			addUpTo(t.Start, Plain)
			addUpTo(end, Name)
		} else if t.Kind == token.Directive || slices.Contains(l.Keywords, t.Text) {
			addUpTo(t.Start, Plain)
			addUpTo(end, Keyword)
		}
	}
	// Only spaces and a comment can follow the last token.
	addUpTo(len(row)-len(strings.TrimLeft(row[end:], " ")), Plain)
	addUpTo(len(row), Comment)
	return pieces
}
