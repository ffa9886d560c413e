package listing

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

// A Token is a piece of a row that has one colour.
type Token struct {
	Text string
	Kind Kind
}

// A Kind is the class of a token.
type Kind uint8

// The kinds of token.
const (
	Plain   Kind = iota // spaces, punctuation and numbers
	Keyword             // a reserved word
	Comment             // a comment, with the sign that starts it
	Name                // any other identifier, with no space around it
)

// Tokens splits one row of code. It knows no string literals, since the
// listings have none.
func Tokens(row string, l trace.Language) []Token {
	s := &syntaxes[l]
	code, comment, commented := strings.Cut(row, s.comment)
	var tokens []Token
	for code != "" {
		token := s.first(code)
		tokens = append(tokens, token)
		code = code[len(token.Text):]
	}
	if commented {
		tokens = append(tokens, Token{s.comment + comment, Comment})
	}
	return tokens
}

// first returns the token that starts code, which is not empty and holds no
// comment.
func (s *syntax) first(code string) Token {
	if !startsWord(rune(code[0])) {
		return Token{before(code, startsWord), Plain}
	}
	word := before(code, endsWord)
	if slices.Contains(s.keywords, word) {
		return Token{word, Keyword}
	}
	return Token{word, Name}
}

// before returns s up to the first rune that satisfies stop.
func before(s string, stop func(rune) bool) string {
	if i := strings.IndexFunc(s, stop); i >= 0 {
		return s[:i]
	}
	return s
}

// startsWord counts # as a letter, so that #include is one word.
func startsWord(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || r == '_' || r == '#'
}

func endsWord(r rune) bool { return !startsWord(r) && (r < '0' || '9' < r) }

// A syntax is as much of a language as it takes to colour the listings.
type syntax struct {
	comment  string   // what starts a comment that runs to the end of the row
	keywords []string // the reserved words that the listings use
}

var syntaxes = [...]syntax{
	trace.Go: {"//", []string{
		"break", "continue", "for", "func", "if", "range", "return",
	}},
	trace.Python: {"#", []string{
		"False", "True", "and", "break", "class", "continue", "def", "for",
		"if", "in", "not", "return", "while",
	}},
	trace.Java: {"//", []string{
		"boolean", "break", "class", "continue", "false", "for", "if",
		"import", "int", "long", "new", "public", "return", "true", "while",
	}},
	trace.Cpp: {"//", []string{
		"#include", "bool", "break", "class", "continue", "false", "for", "if",
		"int", "long", "namespace", "public", "return", "true", "using", "while",
	}},
	trace.JavaScript: {"//", []string{
		"break", "const", "continue", "false", "for", "function", "if", "let",
		"new", "of", "return", "true", "while",
	}},
}
