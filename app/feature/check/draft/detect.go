package draft

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Guess is the language that some code seems to be in.
type Guess struct {
	Language trace.Language
	Known    bool   // it is one that can be checked
	Other    string // or else the name of one that cannot, if any
}

// Found reports whether the text looks like code at all.
func (g Guess) Found() bool { return g.Known || g.Other != "" }

// A sign is a language with the patterns, for [occursIn], that tell it.
type sign struct {
	guess    Guess
	patterns []string
}

func of(l trace.Language, patterns ...string) sign {
	return sign{Guess{Language: l, Known: true}, patterns}
}
func other(name string, patterns ...string) sign { return sign{Guess{Other: name}, patterns} }

const typeName = "number|boolean|any|readonly|Array|ReadonlyArray"

// signs are tried in order, so each need only tell its language from the later ones.
var signs = []sign{
	other("Scala", "Array [ Int ]"),
	of(trace.Python, "^ def _ ( … :", "^ def _ … ,|( $", "^ class _ : $", "^ class _ ( … ) : $",
		"^ from … import", "= lambda"),
	other("Ruby", "^ end $"),
	of(trace.Python, "^ def _"),
	other("PHP", "< ? php", "( $nums"),
	other("Rust", "fn _ ("),
	other("Kotlin", "fun _ ("),
	other("Swift", ": [ Int ]"),
	other("C#", "using System", ". Length", "Math . Max|Min", "bool _ ( int [ ]"),
	other("Dart", "List < int > _"),
	of(trace.Go, "^ func", "^ package _ $"),
	of(trace.TypeScript, "(|,|let|const|var|private|public|static _ : "+typeName, "^ _ : "+typeName,
		")|]|? : "+typeName, "as number|boolean|any", "< number|boolean >|,"),
	of(trace.Java, "public class|int|boolean", "public static|final class|int|boolean|final",
		"boolean|Boolean _ (", "import java", "int [ ] _", "< Integer >"),
	of(trace.Cpp, "# include", "vector <", "public :", "bool|int _ ("),
	of(trace.JavaScript, "function|=>", "^ const|let|var _", "^ const|let|var [|{", "_ ( ) {", "_ ( _ ) {"),
}

// Detect guesses the language of some code.
func Detect(code string) Guess {
	lines := tokenLines(code[:min(len(code), MaxRun)])
	for _, s := range signs {
		for _, pattern := range s.patterns {
			words := strings.Fields(pattern)
			if slices.ContainsFunc(lines, func(line []syntax.Token) bool { return occursIn(words, line) }) {
				return s.guess
			}
		}
	}
	return Guess{}
}

// tokenLines returns the tokens of each line, without the comments of any language.
func tokenLines(code string) (lines [][]syntax.Token) {
	var b strings.Builder
	for line := range strings.Lines(code) {
		before, after, found := strings.Cut(line, "#")
		if found && !strings.HasPrefix(strings.TrimSpace(after), "include") && !strings.Contains(before, `"`) {
			line = before + "\n"
		}
		b.WriteString(line)
	}
	for _, t := range syntax.Scan(trace.JavaScript, b.String()) {
		if t.StartsLine || lines == nil {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], t)
	}
	return lines
}
