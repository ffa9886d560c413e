package lang

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A Sign tells a language from the others. It is found if any of its patterns occurs in a line of the code.
type Sign struct {
	Strength Strength
	Patterns []string // pattern.go has their form
}

// A Strength says which sign wins when several are found. Among equally strong ones, a
// language that cannot be checked wins, and then the earlier in [All].
type Strength uint8

const (
	Certain  Strength = iota
	Likely            // "def f" is Python, unless a line "end" makes it Ruby
	Possible          // "int f(" is C++, unless "public" makes it Java
	Weak              // "while (x) {" is JavaScript only if it is nothing else
)

// foreign lists the languages that cannot be checked. They are told apart so that a message can name them.
var foreign = []struct {
	name string
	Sign
}{
	{"Scala", Sign{Certain, []string{"Array [ Int ]"}}},
	{"Ruby", Sign{Likely, []string{"^ end $"}}},
	{"PHP", Sign{Likely, []string{"< ? php", "( $nums"}}},
	{"Rust", Sign{Likely, []string{"fn _ ("}}},
	{"Kotlin", Sign{Likely, []string{"fun _ ("}}},
	{"Swift", Sign{Likely, []string{": [ Int ]"}}},
	{"C#", Sign{Likely, []string{"using System", ". Length", "Math . Max|Min", "bool _ ( int [ ]"}}},
	{"Dart", Sign{Likely, []string{"List < int > _"}}},
}

// anyLanguage skips the comments and strings of every language. Python's own lexicon would
// find a sign of Python in the JavaScript "/*\n def f(): */".
var anyLanguage = token.Lexicon{
	LineComments: []string{"//", "#"}, BlockComments: true, LongQuotes: []string{`"""`, "'''", "`"},
	Directives: "#include",
}

// A Guess is the language that some code seems to be in.
type Guess struct {
	Language *Language // nil unless it is one that can be checked
	Foreign  string    // or else the name of one that cannot, if any
}

// Found reports whether the text looks like code at all.
func (g Guess) Found() bool { return g != Guess{} }

// Detect guesses the language of some code, from its first 50 kB.
func Detect(code string) Guess {
	var lines [][]token.Token
	for _, t := range anyLanguage.Scan(code[:min(len(code), 50_000)]) {
		if t.StartsLine {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], t)
	}
	for strength := range Weak + 1 {
		found := func(s Sign) bool { return s.Strength == strength && s.isIn(lines) }
		for _, f := range foreign {
			if found(f.Sign) {
				return Guess{Foreign: f.name}
			}
		}
		for _, l := range All {
			if slices.ContainsFunc(l.Signs, found) {
				return Guess{Language: l}
			}
		}
	}
	return Guess{}
}

func (s Sign) isIn(lines [][]token.Token) bool {
	return slices.ContainsFunc(s.Patterns, func(pattern string) bool {
		words := strings.Fields(pattern)
		return slices.ContainsFunc(lines, func(line []token.Token) bool { return occursIn(words, line) })
	})
}
