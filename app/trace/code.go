package trace

import (
	"slices"
	"strings"
)

// A Language is a programming language.
type Language uint8

// The languages. Their methods panic on any other value.
const (
	Go Language = iota
	Python
	Java
	Cpp
	JavaScript
	TypeScript
)

// String returns the name of l for people, such as "C++".
func (l Language) String() string {
	return [...]string{"Go", "Python", "Java", "C++", "JavaScript", "TypeScript"}[l]
}

var languageIDs = []string{"go", "python", "java", "cpp", "javascript", "typescript"}

// LanguageByID returns the language with this ID, and whether there is one.
func LanguageByID(id string) (Language, bool) {
	i := slices.Index(languageIDs, id)
	return Language(max(i, 0)), i >= 0
}

// ID returns a lower-case name for l that never changes, such as "cpp".
func (l Language) ID() string { return languageIDs[l] }

// Listed returns the language whose listings serve l. TypeScript has those of JavaScript.
func (l Language) Listed() Language {
	if l == TypeScript {
		return JavaScript
	}
	return l
}

// A Line is the name of a line of code. Unlike its number, the name is the same
// in every language.
type Line string

// A Code is the text of a program.
type Code struct {
	Language Language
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
// in a newline, and Go is indented with tabs.
func (c Code) Text() string {
	var b strings.Builder
	for _, row := range c.Rows {
		b.WriteString(row.Text + "\n")
	}
	if c.Language == Go {
		return strings.ReplaceAll(b.String(), "    ", "\t")
	}
	return b.String()
}
