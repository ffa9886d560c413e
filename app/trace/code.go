package trace

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
)

// A Line is the name of a line of code. Unlike its number, the name is the same
// in every language.
type Line string

// A Code is the text of a program.
type Code struct {
	Language *lang.Language
	Rows     []Row
}

// A Row is one row of code, indented with spaces.
type Row struct {
	Text string
	Name Line // "" if no event refers to the row
}

// Find returns the index of the row with this name, or -1.
func (c Code) Find(name Line) int {
	return slices.IndexFunc(c.Rows, func(r Row) bool { return r.Name == name && name != "" })
}

// Text returns the code, ready to paste into an online judge. Every row ends
// in a newline, and is indented as is usual in its language.
func (c Code) Text() string {
	var b strings.Builder
	for _, row := range c.Rows {
		b.WriteString(row.Text + "\n")
	}
	if c.Language.Tabs {
		return strings.ReplaceAll(b.String(), "    ", "\t")
	}
	return b.String()
}
