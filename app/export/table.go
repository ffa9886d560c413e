package export

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Table is a run as one writes it on a whiteboard.
type Table struct {
	lesson *lesson.Lesson
	code   listing.Listing
	rows   [][]string // the first is the header
}

// codeColumn is the column of the line of code.
const codeColumn = 1

// NewTable returns an empty table that quotes the listing in a language.
func NewTable(l *lesson.Lesson, language listing.Language) *Table {
	header := []string{"step", "line"}
	vars, _ := l.Unstarted()
	for _, v := range vars {
		header = append(header, v.Name)
	}
	return &Table{l, listing.For(l.ID, language), [][]string{append(header, "cells read", "sentence")}}
}

// Add appends the row of a step.
func (t *Table) Add(step int, f lesson.Frame) {
	line := ""
	for _, row := range t.code.Rows {
		if row.Marks(f.Line) {
			line = strings.TrimSpace(listing.Listing{Rows: []listing.Row{row}}.Text())
		}
	}
	cells := []string{text.Number(step), line}
	vars, _ := t.lesson.State(f)
	for _, v := range vars {
		cells = append(cells, v.Value)
	}
	t.rows = append(t.rows, append(cells, text.Number(f.Reads), t.lesson.Sentence(f).String()))
}

// Markdown returns the table under a line of text.
func (t *Table) Markdown(title string) string {
	var b strings.Builder
	b.WriteString(escape(title, `\*_[]<|`) + "\n\n")
	for r, row := range t.rows {
		for c, cell := range row {
			if c == codeColumn && r > 0 {
				b.WriteString("| `" + escape(cell, "|") + "` ")
			} else {
				b.WriteString("| " + escape(cell, `\*_[]<|`) + " ")
			}
		}
		b.WriteString("|\n")
		if r == 0 {
			b.WriteString(strings.Repeat("| --- ", len(row)) + "|\n")
		}
	}
	return b.String()
}

// escape puts a backslash before each special character.
func escape(s, special string) string {
	for _, c := range special {
		s = strings.ReplaceAll(s, string(c), `\`+string(c))
	}
	return s
}

// CSV returns the table for a spreadsheet. A byte-order mark names the
// encoding, and an apostrophe keeps a cell from being taken for a formula.
func (t *Table) CSV() string {
	var b strings.Builder
	b.WriteString("\ufeff")
	for _, row := range t.rows {
		for c, cell := range row {
			if c > 0 {
				b.WriteByte(',')
			}
			if strings.IndexAny(cell, "=+-@\t\r") == 0 {
				cell = "'" + cell
			}
			if strings.ContainsAny(cell, "\",;\r\n") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			b.WriteString(cell)
		}
		b.WriteString("\r\n")
	}
	return b.String()
}
