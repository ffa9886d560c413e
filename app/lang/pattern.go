package lang

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A pattern is matched against the tokens of a line, since package regexp would add 100 kB
// to app.wasm. Each of its words is one of these:
//
//	^ $   the start and the end of the line
//	_     any name
//	…     any number of tokens
//	a|b   one of these tokens

// occursIn reports whether a pattern matches anywhere in a line.
func occursIn(pattern []string, line []token.Token) bool {
	if pattern[0] == "^" {
		return matches(pattern[1:], line)
	}
	for start := range line {
		if matches(pattern, line[start:]) {
			return true
		}
	}
	return false
}

// matches reports whether a pattern matches the first tokens.
func matches(pattern []string, tokens []token.Token) bool {
	switch {
	case len(pattern) == 0:
		return true
	case pattern[0] == "$":
		return len(tokens) == 0
	case pattern[0] == "…":
		return occursIn(pattern[1:], tokens)
	case len(tokens) == 0:
		return false
	case pattern[0] == "_":
		return tokens[0].IsWord() && matches(pattern[1:], tokens[1:])
	}
	for choice := range strings.SplitSeq(pattern[0], "|") {
		if choice == tokens[0].Text {
			return matches(pattern[1:], tokens[1:])
		}
	}
	return false
}
