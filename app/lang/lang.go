// Package lang describes each programming language as one value. Other packages ask that value
// how to read, write and run code, and do not test which language it is.
package lang

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/lang/token"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Language is all that the app knows about one language. Its values are compared as pointers.
//
// To add one:
//
//  1. Write it in languages.go, and list it in [All]. Menus, detection, opened files, hints and edits follow from
//     that. Remove it from foreign in detect.go, if it is there. A keyword that the parser must understand needs
//     its spelling in token/token.go, and a new form of literal needs a rule in token/scan.go.
//  2. Give it listings: a section in each file of app/lesson/listing/source, and a file in
//     app/problem/mistake/source. builders in the listings' run_test.go says how to run them. A language that
//     accepts another's code, as TypeScript does, sets its Base instead.
//  3. Give it a Runner, as docs/runners.md describes, and a Queue. Or else give it a Checker. In
//     app/grade/checkfile that takes a template, an entry in writers, its names for lists and integers in
//     function.go, and its heads of functions and classes in definition.go. Test it with solutions in testdata,
//     an entry in compilers in run_test.go, and its compiler in .ci/run.
type Language struct {
	ID        string // is stored and stands in links, so it never changes
	Name      string
	Extension string
	Starter   string // an empty function, with the placeholders NAME, TYPE and WHAT

	// A language without listings of its own shows those of its Base. AddTypes
	// holds the replacements, in pairs, that turn such a listing into the language.
	Base     *Language
	AddTypes []string

	token.Lexicon
	Indented  bool   // its blocks are marked by indentation, and not by braces
	BareHeads bool   // the head of an if or a loop has no parentheses, and ends at its brace
	Tabs      bool   // it is written with tabs, and not with spaces
	Symbols   string // those that its code needs most, and a phone's keyboard hides
	Spelling
	Signs []Sign

	Runner     string   // the folder under web/code that runs it, or "" if the page cannot
	OnDemand   bool     // installing the app fetches that runner only for someone who uses the language
	Compiled   bool     // code that has an error in its types does not run
	Translated bool     // that runner translates the code, and words the compiler's errors itself
	Checker    *Checker // nil if it has no checker file

	UnknownName  []Affixes // how its runtime's messages quote a name that is not defined
	Libraries    []Library // those that some judges supply, and the runner does not
	Exception    string    // its own word for an exception, as a title; may be empty
	StateHolders string    // examples of what keeps its value between calls, in words
	Queue        string    // the way to take from the front of a queue in constant time, as a pattern for text.Say
}

// A Spelling is how a language writes the things that edits and messages need.
// A %s stands for an operand.
type Spelling struct {
	True, False, Null string
	BoolType, IntType string
	And, Or, Not      string
	Self              string // comes before a member of the function's own object
	Math              string // comes before max and min
	Infinity          string // a number that is larger than any count, and to which 1 can be added
	Length            string
	LastEntry         string // the index of a list's last entry, if it needs no length
	If                string // takes a condition and a statement; a tab stands for one indentation
	End               string // ends a simple statement
	Nothing           string // the statement that does nothing
}

// A Checker describes the file that checks code on the learner's own machine.
type Checker struct {
	File    string
	Command string // runs the file
	Needs   string // what the machine must have, in words
}

// Affixes are the texts on both sides of a word.
type Affixes struct{ Before, After string }

// A Library is a package from a third party, with the names by which code uses it.
type Library struct {
	Name string
	Uses []string
}

// ByID returns a language, and whether there is one with this ID.
func ByID(id string) (*Language, bool) {
	found := Where(func(l *Language) bool { return l.ID == id })
	if len(found) == 0 {
		return nil, false
	}
	return found[0], true
}

// Where returns the languages that pass a test, such as [Language.Runs].
func Where(test func(*Language) bool) []*Language {
	return slices.DeleteFunc(slices.Clone(All), func(l *Language) bool { return !test(l) })
}

// ForWriting returns all languages in the order in which to offer them for a solution:
// those that never need a checker file come first.
func ForWriting() []*Language {
	inPage := Where(func(l *Language) bool { return l.Checker == nil })
	return append(inPage, Where(func(l *Language) bool { return l.Checker != nil })...)
}

// Names lists languages in words: "Python, Java and Go".
func Names(languages []*Language) (names string) {
	for i, l := range languages {
		names += text.Separator(i, len(languages)) + l.Name
	}
	return names
}

func (l *Language) String() string { return l.Name }

// Runs reports whether the page can run code in the language.
func (l *Language) Runs() bool { return l.Runner != "" }

// HasListings reports whether the approaches and the mistakes are written out in the language.
func (l *Language) HasListings() bool { return l.Base == nil }

// Listed returns the language whose listings serve l.
func (l *Language) Listed() *Language { return cmp.Or(l.Base, l) }

// Bool spells true or false.
func (s *Spelling) Bool(value bool) string {
	if value {
		return s.True
	}
	return s.False
}
