// Package listing holds the code of each approach in five languages, and splits
// its rows into pieces to colour.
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

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/trace"
)

//go:embed source/*.txt
var sources embed.FS

// For returns the listing of the approach with this ID. It has no rows if there
// is no such approach.
func For(approachID string, l *lang.Language) trace.Code {
	source, _ := sources.ReadFile("source/" + approachID + ".txt")
	_, section, _ := strings.Cut(string(source), "-- "+l.ID+" --")
	section, _, _ = strings.Cut(section, "\n-- ")
	code := trace.Code{Language: l}
	for line := range strings.Lines(strings.TrimSpace(section)) {
		code.Rows = append(code.Rows, parseRow(strings.TrimRight(line, "\r\n")))
	}
	return code
}

// Text returns the code of an approach in any language, even one that has no listings of its own.
func Text(approachID string, l *lang.Language) string {
	return strings.NewReplacer(l.AddTypes...).Replace(For(approachID, l.Listed()).Text())
}

// parseRow splits a row from its name. A name comes after code, so a decorator
// such as Python's @cache is not one.
func parseRow(line string) trace.Row {
	if code, name, _ := strings.Cut(line, "  @"); strings.TrimSpace(code) != "" {
		return trace.Row{Text: code, Name: trace.Line(name)}
	}
	return trace.Row{Text: line}
}
