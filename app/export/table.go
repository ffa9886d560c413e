package export

import (
	"strconv"
	"strings"
	"unicode"
)

// A Table is a run as one writes it on a whiteboard. Its first row is the header.
type Table [][]string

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
