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

// A Strength says which sign wins when several are found. Among equally strong ones,
// that of the language in use wins, and then that of the earlier in [All].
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
	{"PHP", Sign{Certain, []string{"< ? php", "function _ ( $nums"}}},
	{"Rust", Sign{Certain, []string{"fn _ ("}}},
	{"Kotlin", Sign{Certain, []string{"fun _ ("}}},
	{"Swift", Sign{Certain, []string{"func … : [ Int ]"}}},
	{"Ruby", Sign{Likely, []string{"^ end $"}}},
	// "bool", "nums.Length" and "Math.Max" are no signs, since each is a common slip in Java.
	{"C#", Sign{Likely, []string{"using System", "bool CanJump ( int [ ]", "int Jump ( int [ ]"}}},
	{"Dart", Sign{Possible, []string{"( List < int > _"}}},
}

// anyLanguage skips the comments and strings of every language. Python's own lexicon would
// find a sign of Python in the JavaScript "/*\n def f(): */".
var anyLanguage = token.Lexicon{
	LineComments: []string{"//", "#"}, BlockComments: true, LongQuotes: []string{`"""`, "'''", "`"},
	Directives: "#include",
}

// A Guess is the language that some code seems to be in.
type Guess struct {
	Language *Language // the likeliest of those that can be checked, or nil
	Foreign  string    // the name of one that cannot, and is as likely or likelier, or ""
}

// Found reports whether the text looks like code at all.
func (g Guess) Found() bool { return g != Guess{} }

// Detect guesses the language of some code, from its first 50 kB. The language in use, which
// may be nil, stays unless another has a stronger sign.
func Detect(code string, inUse *Language) (g Guess) {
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
			if g.Foreign == "" && found(f.Sign) {
				g.Foreign = f.name
			}
		}
		signed := Where(func(l *Language) bool { return slices.ContainsFunc(l.Signs, found) })
		g.Language = likeliest(signed, inUse)
		if g.Found() {
			break
		}
	}
	return g
}

// likeliest chooses among languages whose signs are equally strong. It returns nil if there are none.
func likeliest(signed []*Language, inUse *Language) *Language {
	if len(signed) == 0 {
		return nil
	}
	chosen := signed[0]
	// The signs of JavaScript are those of TypeScript too.
	if inUse != nil && (slices.Contains(signed, inUse) || slices.Contains(signed, inUse.Base)) {
		chosen = inUse
	}
	for _, l := range signed {
		if l.Base == chosen {
			return l
		}
	}
	return chosen
}

func (s Sign) isIn(lines [][]token.Token) bool {
	return slices.ContainsFunc(s.Patterns, func(pattern string) bool {
		words := strings.Fields(pattern)
		return slices.ContainsFunc(lines, func(line []token.Token) bool { return occursIn(words, line) })
	})
}
