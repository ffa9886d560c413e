package mistake

import (
	"embed"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/trace"
)

// sources has a file for each language, with a section for each mistake under "-- " and its ID.
// As in a diff, the faulty line begins with "-", and the line that replaces it with "+".
//
//go:embed source/*.txt
var sources embed.FS

// A Role is what a line has to do with the mistake.
type Role uint8

const (
	Sound Role = iota
	Faulty
	Fix
)

// A Line is a line of code.
type Line struct {
	Text string
	Role Role
}

// Lines returns code that makes the mistake, with the fix after the faulty line. The
// language is one of those of the listings.
func (m *Mistake) Lines(l *lang.Language) (lines []Line) {
	source, _ := sources.ReadFile("source/" + l.ID + ".txt")
	_, section, _ := strings.Cut(string(source), "-- "+m.ID+"\n")
	section, _, _ = strings.Cut(section, "\n-- ")
	for text := range strings.SplitSeq(strings.TrimSpace(section), "\n") {
		role := Role(strings.IndexByte("-+", text[0]) + 1)
		lines = append(lines, Line{strings.TrimLeft(text, "-+"), role})
	}
	return lines
}

// Code returns the code with its faulty line, or else with its fix.
func (m *Mistake) Code(language *lang.Language, variant Role) string {
	code := trace.Code{Language: language}
	for _, l := range m.Lines(language) {
		if l.Role == Sound || l.Role == variant {
			code.Rows = append(code.Rows, trace.Row{Text: l.Text})
		}
	}
	return code.Text()
}
