package checkfile

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A token is a word, a literal, a directive of C++ or any other single byte.
// Code is edited by changing the text of its tokens, which keeps its lines.
type token struct {
	gap  string // the white space and comments before it
	text string
	line int // on which it ends
}

// tokens is a stretch of code.
type tokens []*token

// invisibles mends what a copy from a web page brings along, and disarms a build
// constraint of Go, which is an error below the top of a file.
var invisibles = []string{
	"\r\n", "\n", "\u00a0", " ", "\u3000", " ", "\u200b", "", "\ufeff", "", "//go:build", "// go:build",
}

// scan splits code into tokens. The last one is empty, and has the final gap.
func scan(language trace.Language, code string) tokens {
	code = strings.NewReplacer(invisibles...).Replace(code)
	var ts tokens
	for line := 1; ; {
		start := gapLength(code)
		if start == len(code) {
			return append(ts, &token{gap: code})
		}
		end := start + tokenLength(language, code[start:])
		line += strings.Count(code[:end], "\n")
		ts = append(ts, &token{code[:start], code[start:end], line})
		code = code[end:]
	}
}

func gapLength(code string) int {
	n := 0
	for n < len(code) {
		switch {
		case code[n] <= ' ':
			n++
		case strings.HasPrefix(code[n:], "//"):
			n = past(code, n, "\n")
		case strings.HasPrefix(code[n:], "/*"):
			n = past(code, n+2, "*/")
		default:
			return n
		}
	}
	return n
}

func tokenLength(language trace.Language, code string) int {
	n := 1
	switch first := code[0]; {
	case first == '`':
		return past(code, 1, "`")
	case strings.HasPrefix(code, `"""`):
		return past(code, 3, `"""`)
	case language == trace.Cpp && strings.HasPrefix(code, `R"`):
		n = past(code, 2, "(")
		return past(code, n, ")"+strings.TrimSuffix(code[2:n], "(")+`"`)
	case first == '"' || first == '\'' || first == '#':
		for ; n < len(code) && code[n] != '\n'; n++ {
			switch {
			case code[n] == '\\':
				n++
			case first != '#' && code[n] == first:
				return n + 1
			case first == '#' && strings.HasPrefix(code[n:], "/*"):
				return n
			}
		}
	case isWord(code):
		// An apostrophe in a number separates digits.
		for n < len(code) && (isWord(code[n:]) || code[n] == '\'' && first <= '9') {
			n++
		}
	}
	return min(n, len(code))
}

// past returns the offset after the first end in code[from:], or else len(code).
func past(code string, from int, end string) int {
	if i := strings.Index(code[from:], end); i >= 0 {
		return from + i + len(end)
	}
	return len(code)
}

// isWord reports whether s begins as a name or a number does.
func isWord(s string) bool {
	if s == "" {
		return false
	}
	c := s[0]
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_' || c >= 0x80
}

func (t *token) startsLine() bool { return strings.Contains(t.gap, "\n") }

// at returns the text of token i, or nothing if there is none.
func (ts tokens) at(i int) string {
	if i < 0 || i >= len(ts) {
		return ""
	}
	return ts[i].text
}

// index returns the first position of text, or -1.
func (ts tokens) index(text string) int {
	return slices.IndexFunc(ts, func(t *token) bool { return t.text == text })
}

func (ts tokens) has(text string) bool { return ts.index(text) >= 0 }

// count returns the number of tokens that are among the words.
func (ts tokens) count(words string) (n int) {
	for _, t := range ts {
		if syntax.Among(t.text, words) {
			n++
		}
	}
	return n
}

// closing returns the position of the bracket that closes the one at open, or
// else that of the last token.
func (ts tokens) closing(open int) int {
	depth := 0
	for i := open; i < len(ts); i++ {
		switch ts[i].text {
		case "(", "{":
			depth++
		case ")", "}":
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(ts) - 1
}

// erase removes the tokens from the code, but for their line breaks.
func (ts tokens) erase() {
	for _, t := range ts {
		t.gap = strings.TrimRight(t.gap, " \t") + strings.Repeat("\n", strings.Count(t.text, "\n"))
		t.text = ""
	}
}

func (ts tokens) replace(old, with string) {
	for _, t := range ts {
		if t.text == old {
			t.text = with
		}
	}
}

func (ts tokens) String() string {
	var b strings.Builder
	for _, t := range ts {
		b.WriteString(t.gap)
		b.WriteString(t.text)
	}
	return b.String()
}
