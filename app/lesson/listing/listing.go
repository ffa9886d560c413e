// Package listing holds the code of each approach in five languages, split
// into tokens to colour and tied row by row to the solver's steps.
//
// The code of an approach is in source/ID.txt, where a line such as
// "-- python --" starts a language. Every language is indented by four spaces.
// Labels at the end of a row, as in
//
//	return goal == 0  @yes @no
//
// name each [solver.Line] for which that row is the current one.
package listing

import (
	"embed"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/solver"
)

//go:embed source/*.txt
var sources embed.FS

// indent is one level of indentation in a row.
const indent = "    "

// labels spells each line as the sources do.
var labels = [...]string{
	solver.Start:   "@start",
	solver.Check:   "@check",
	solver.Advance: "@advance",
	solver.Record:  "@record",
	solver.Retreat: "@retreat",
	solver.Window:  "@window",
	solver.Yes:     "@yes",
	solver.No:      "@no",
}

// A Listing is one approach in one language.
type Listing struct{ Rows []Row }

// A Row is one line of a listing.
type Row struct {
	// Tokens spell the row, and are empty for a blank one. An indented row
	// starts with a Plain token that holds four spaces for each level.
	Tokens []Token

	lines uint16 // bit k is set if the row marks solver.Line(k)
	tabs  bool   // whether the language is conventionally indented with tabs
}

// Marks reports whether r is the current row for a step with that line. Each
// line that an approach can yield is marked by exactly one row of its listing.
func (r Row) Marks(line solver.Line) bool { return r.lines>>line&1 != 0 }

// For returns the listing of the approach with the given [solver.Approach.ID].
// It has no rows if there is no such approach.
func For(approachID string, l Language) Listing {
	source, err := sources.ReadFile("source/" + approachID + ".txt")
	if err != nil {
		return Listing{}
	}
	_, section, _ := strings.Cut(string(source), "-- "+l.ID()+" --")
	section, _, _ = strings.Cut(section, "\n-- ")
	var rows []Row
	for text := range strings.Lines(strings.TrimSpace(section)) {
		rows = append(rows, parseRow(text, l))
	}
	return Listing{rows}
}

// parseRow reads one line of a source: code, then any labels.
func parseRow(text string, l Language) Row {
	code, _, _ := strings.Cut(text, "@")
	row := Row{
		Tokens: syntaxes[l].tokens(strings.TrimRight(code, " \r\n")),
		tabs:   l == Go,
	}
	for label := range strings.FieldsSeq(text[len(code):]) {
		line := slices.Index(labels[:], label)
		if line < 0 {
			panic("listing: unknown label " + label)
		}
		row.lines |= 1 << line
	}
	return row
}

// Text returns the code, ready to paste into an online judge. Every row ends
// in a newline, and Go is indented with tabs.
func (l Listing) Text() string {
	var b strings.Builder
	for _, row := range l.Rows {
		for i, token := range row.Tokens {
			if i == 0 && row.tabs {
				token.Text = strings.ReplaceAll(token.Text, indent, "\t")
			}
			b.WriteString(token.Text)
		}
		b.WriteByte('\n')
	}
	return b.String()
}
