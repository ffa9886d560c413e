package mistake

import (
	_ "embed"
	"strings"
)

// source has a section of Python for each mistake, under "-- " and its idea. As in a
// diff, the faulty line begins with "-", and the line that replaces it with "+".
//
//go:embed code.txt
var source string

// A Role is what a line has to do with the mistake.
type Role uint8

// The roles.
const (
	Sound Role = iota
	Faulty
	Fix
)

// A Line is a line of Python.
type Line struct {
	Text string
	Role Role
}

// Lines returns code that makes the mistake, with the fix after the faulty line.
func (m *Mistake) Lines() (lines []Line) {
	_, section, _ := strings.Cut(source, "-- "+m.Idea+"\n")
	section, _, _ = strings.Cut(section, "\n-- ")
	for text := range strings.SplitSeq(strings.TrimSpace(section), "\n") {
		role := Role(strings.IndexByte("-+", text[0]) + 1)
		lines = append(lines, Line{strings.TrimLeft(text, "-+"), role})
	}
	return lines
}

// Code returns the code with its faulty line, or else with its fix.
func (m *Mistake) Code(variant Role) (code string) {
	for _, l := range m.Lines() {
		if l.Role == Sound || l.Role == variant {
			code += l.Text + "\n"
		}
	}
	return code
}
