package export

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/jumpgame/jumpgame/app/trace"
)

// A Table is a run as one writes it on a whiteboard. Its first row is the header.
type Table [][]string

// Table returns the run's trace table. It has a column for each variable, and for each detail.
func (r Run) Table() Table {
	code, names := r.Source.Code(r.Language), r.variableNames(tableSteps)
	var details []string
	for _, d := range trace.DetailsOf(r.Source) {
		details = append(details, strings.ToLower(d.Name))
	}
	table := Table{headings(names, append(details, "cells read", "sentence")...)}
	r.eachStep(tableSteps, func() {
		e, line := r.Source.Event(), ""
		if row := code.Find(e.Line); row >= 0 {
			line = strings.TrimSpace(code.Rows[row].Text)
		}
		row := append([]string{strconv.Itoa(r.Source.Pos()), line}, r.valuesOf(names)...)
		for _, d := range trace.DetailsOf(r.Source) {
			row = append(row, d.Entry)
		}
		table = append(table, append(row, strconv.Itoa(e.Reads), e.Sentence.String()))
	})
	return table
}

// headings returns those of the step, the line, some variables and the last columns.
// A variable that is named like another column says that it is a variable.
func headings(variables []string, last ...string) []string {
	all := []string{"step", "line"}
	taken := slices.Concat(all, last)
	for _, name := range variables {
		if slices.Contains(taken, strings.ToLower(name)) {
			name += " (variable)"
		}
		all = append(all, name)
	}
	return append(all, last...)
}

// Markdown returns the run's trace table under its title and its note.
func (r Run) Markdown() string {
	return r.Table().Markdown(strings.TrimSpace(r.Title() + " " + r.Note))
}

// CSV returns the run's trace table for a spreadsheet. That has no title, so any note is a column.
func (r Run) CSV() string {
	table := r.Table()
	if r.Note != "" {
		table[0] = append(table[0], "warning about this run") // no variable can have this name
		for i := 1; i < len(table); i++ {
			table[i] = append(table[i], r.Note)
		}
	}
	return table.CSV()
}

// codeColumn is the column of the line of code.
const codeColumn = 1

// markdownSigns are the characters that Markdown would not show as they are.
const markdownSigns = "\\*_[]<|`&~"

// Markdown returns the table under a line of text.
func (t Table) Markdown(title string) string {
	var b strings.Builder
	b.WriteString(escape(title, markdownSigns) + "\n\n")
	for r, row := range t {
		for c, cell := range row {
			if c == codeColumn && r > 0 && !strings.Contains(cell, "`") {
				b.WriteString("| `" + escape(cell, "|") + "` ")
			} else {
				b.WriteString("| " + escape(cell, markdownSigns) + " ")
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
// encoding, and an apostrophe keeps text from being taken for a formula.
func (t Table) CSV() string {
	var b strings.Builder
	b.WriteString("\ufeff")
	for _, row := range t {
		for c, cell := range row {
			if c > 0 {
				b.WriteByte(',')
			}
			if mayBeFormula(cell) {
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

// mayBeFormula reports whether a spreadsheet could run the cell. Some trim it first.
func mayBeFormula(cell string) bool {
	if _, err := strconv.Atoi(cell); err == nil {
		return false
	}
	trimmed := strings.TrimLeftFunc(cell, unicode.IsSpace)
	return strings.IndexAny(cell, "\t\r") == 0 || strings.IndexAny(trimmed, "=+-@") == 0
}
