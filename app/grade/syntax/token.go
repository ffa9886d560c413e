// Package syntax finds the statements and expressions in a learner's code, for Python
// and for the languages with braces.
//
// It is no compiler: it passes over whatever it does not know, and never fails. So
// nothing that it finds is said to a learner unless running the code confirms it.
package syntax

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

// A Token is a word, a number, a string, an operator or a bracket.
type Token struct {
	Text         string
	Start        int // its offset in the code
	Line, Column int // counted from 1, and from 0
	StartsLine   bool
}

// End returns the offset after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// operators are those of more than one character, each before its own prefixes.
var operators = strings.Fields("=== !== //= ... == != <= >= += -= *= /= |= &= := ++ -- && || ?? // ** => ->")

// Scan splits code into tokens, and leaves out its comments.
func Scan(l trace.Language, code string) (tokens []Token) {
	line, lineStart := 1, 0
	for at := 0; at < len(code); {
		n, isToken := measure(l, code[at:])
		text := code[at : at+n]
		if isToken {
			first := len(tokens) == 0 || tokens[len(tokens)-1].End() <= lineStart
			tokens = append(tokens, Token{text, at, line, at - lineStart, first})
		}
		if last := strings.LastIndexByte(text, '\n'); last >= 0 {
			line, lineStart = line+strings.Count(text, "\n"), at+last+1
		}
		at += n
	}
	return tokens
}

// measure returns the length of the token, the comment or the space that code begins with.
func measure(l trace.Language, code string) (n int, isToken bool) {
	begins := func(prefix string) bool { return strings.HasPrefix(code, prefix) }
	switch python := l == trace.Python; {
	case code[0] <= ' ' || code[0] == '\\':
		return 1, false
	case python && begins("#"), !python && begins("//"):
		return through(code, 1, "\n"), false
	case !python && begins("/*"):
		return through(code, 2, "*/"), false
	case begins(`"""`), begins("'''"):
		return through(code, 3, code[:3]), true
	case begins("`"):
		return through(code, 1, "`"), true
	case begins(`"`), begins("'"):
		return quotedLength(code), true
	case isWordByte(code[0]):
		for n < len(code) && isWordByte(code[n]) {
			n++
		}
		return n, true
	}
	if i := slices.IndexFunc(operators, begins); i >= 0 {
		return len(operators[i]), true
	}
	return 1, true
}

// through returns the offset after the first end in code[from:], or else len(code).
func through(code string, from int, end string) int {
	if i := strings.Index(code[from:], end); i >= 0 {
		return from + i + len(end)
	}
	return len(code)
}

// quotedLength returns the length of a string that ends, at the latest, with its line.
func quotedLength(code string) int {
	n := 1
	for ; n < len(code) && code[n] != '\n'; n++ {
		if code[n] == code[0] {
			return n + 1
		}
		if code[n] == '\\' {
			n++
		}
	}
	return min(n, len(code))
}

// IsWord reports whether the token is a name, a keyword or a number.
func (t Token) IsWord() bool { return isWordByte(t.Text[0]) }

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_' || c == '$' || c >= 0x80
}

// Among reports whether word is one of the words, which single spaces separate.
func Among(word, words string) bool { return strings.Contains(" "+words+" ", " "+word+" ") }
