// Package listing holds the code of each approach in five languages, and splits
// code into tokens to colour.
//
// The code of an approach is in source/ID.txt, where a line such as
// "-- python --" starts a language. Every language is indented by four spaces.
// A row that the approach's events refer to ends in two spaces and its name:
//
//	return goal == 0  @answer
package listing

import (
	"embed"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

//go:embed source/*.txt
var sources embed.FS

// Languages returns the languages of the listings, in the order in which to offer them.
func Languages() []trace.Language {
	return []trace.Language{trace.Python, trace.Java, trace.JavaScript, trace.Cpp, trace.Go}
}

// For returns the listing of the approach with this ID. It has no rows if there
// is no such approach.
func For(approachID string, l trace.Language) trace.Code {
	source, _ := sources.ReadFile("source/" + approachID + ".txt")
	_, section, _ := strings.Cut(string(source), "-- "+l.ID()+" --")
	section, _, _ = strings.Cut(section, "\n-- ")
	code := trace.Code{Language: l}
	for line := range strings.Lines(strings.TrimSpace(section)) {
		code.Rows = append(code.Rows, parseRow(strings.TrimRight(line, "\r\n")))
	}
	return code
}

// parseRow splits a row from its name. A name comes after code, so a decorator
// such as Python's @cache is not one.
func parseRow(line string) trace.Row {
	if code, name, _ := strings.Cut(line, "  @"); strings.TrimSpace(code) != "" {
		return trace.Row{Text: code, Name: trace.Line(name)}
	}
	return trace.Row{Text: line}
}
