package source

import (
	"regexp"
	"sync"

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

type sign struct {
	pattern *regexp.Regexp
	guess   Guess
}

// signs are tried in order, so each need only tell its language from the later ones.
var signs = sync.OnceValue(func() []sign {
	of := func(l trace.Language, pattern string) sign {
		return sign{regexp.MustCompile("(?m)" + pattern), Guess{Language: l, Known: true}}
	}
	other := func(name, pattern string) sign { return sign{regexp.MustCompile("(?m)" + pattern), Guess{Other: name}} }
	return []sign{
		other("Scala", `Array\[Int\]`),
		of(trace.Python, `^\s*(def \w+\s*\(.*(:|,|\()\s*(\w.*)?$|class \w+(\(.*\))?:\s*$|from [\w.]+ import )|= *lambda\b`),
		other("Ruby", `^\s*end\s*$`),
		of(trace.Python, `^\s*def \w`),
		other("PHP", `<\?php|\(\$nums`),
		other("Rust", `\bfn \w+\s*\(`),
		other("Kotlin", `\bfun \w+\s*\(`),
		other("Swift", `:\s*\[Int\]`),
		other("C#", `using System|\.Length\b|Math\.M[ai]|\bbool \w+\s*\(int\[\]`),
		other("Dart", `\bList<int> `),
		of(trace.Go, `^\s*func[ (]|^package \w+\s*$`),
		of(trace.TypeScript, `[\w)]\??: *(readonly )?(number|boolean|any|(Readonly)?Array<)\b|\bas (number|boolean|any)\b|<(number|boolean)[>,]`),
		of(trace.Java, `\bpublic (static |final )*(class|int|boolean)\b|\b[bB]oolean \w+\s*\(|import java|\bint\s*\[\]\s*\w|<Integer>`),
		of(trace.Cpp, `#\s*include|\bvector\s*<|\bpublic\s*:|\b(bool|int) \w+\s*\(`),
		of(trace.JavaScript, `\bfunction\b|=>|^\s*(const|let|var) |\w\s*\(\w*\)\s*\{`),
	}
})

// notCode matches comments and strings, which may speak of any language.
var notCode = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s:/\*.*?\*/|""".*?"""|'''.*?''')|//.*|#[ #].*|"[^"\n]*"`)
})

// Detect guesses the language of some code, from its beginning.
func Detect(code string) Guess {
	const enough = 8000 // bytes
	code = notCode().ReplaceAllString(code[:min(len(code), enough)], "")
	for _, s := range signs() {
		if s.pattern.MatchString(code) {
			return s.guess
		}
	}
	return Guess{}
}
