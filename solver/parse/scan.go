package parse

import (
	"strings"
	"unicode/utf8"
)

type kind uint8

const (
	endOfText kind = iota
	newline
	number // anything that starts like one
	word
	opening
	closing
	separator
	ellipsis
	symbol
)

// A token is text[at:end].
type token struct {
	kind    kind
	at, end int
}

// A scanner cuts folded text into tokens. It passes over spaces, quotation
// marks and backslashes, so it also reads inside strings and Markdown.
type scanner struct {
	text      string
	at        int
	thousands bool   // whether 1,000 is one token even without quotation marks
	cast      string // the last name that proved to be one
}

func (s *scanner) of(t token) string { return s.text[t.at:t.end] }

// is reports whether t is the single character c.
func (s *scanner) is(t token, c byte) bool { return t.end == t.at+1 && s.text[t.at] == c }

func (s *scanner) peek() token {
	at := s.at
	t := s.next()
	s.at = at
	return t
}

func (s *scanner) next() token {
	text, i := s.text, s.at
	for ; i < len(text) && isPassed(text[i]); i++ {
		if c := byteAt(text, i+1); text[i] == '\\' && (c == 'n' || c == 'r' || c == 't') {
			i++
		}
	}
	t := token{symbol, i, i + 1}
	switch c := byteAt(text, i); c {
	case 0:
		t.kind, t.end = endOfText, i
	case '\n':
		t.kind = newline
	case '[', '(', '{':
		t.kind = opening
	case ']', ')', '}':
		t.kind = closing
	case ',', ';', '|':
		t.kind = separator
	default:
		switch {
		case isDigit(c), c <= '.' && startsNumber(text, i):
			t.kind, t.end = number, s.numberEnd(i)
		case strings.HasPrefix(text[i:], "…"):
			t.kind, t.end = ellipsis, i+len("…")
		case strings.HasPrefix(text[i:], ".."):
			t.kind, t.end = ellipsis, i+2
		case strings.HasPrefix(text[i:], "**"):
			t.end++
		case isLetter(c):
			t.kind, t.end = word, wordEnd(text, i)
		}
	}
	s.at = t.end
	return t
}

// numberEnd returns the end of the number that starts at start.
func (s *scanner) numberEnd(start int) int {
	text, i := s.text, start+1
	for ; i < len(text); i++ {
		c := text[i]
		switch {
		case isAlnum(c):
		case c == '.' && byteAt(text, i+1) != '.':
		case (c == '\'' || c == '^' || (c == '+' || c == '-') && text[i-1]|' ' == 'e') && isDigit(byteAt(text, i+1)):
		case c == '*' && byteAt(text, i+1) == '*' && isDigit(byteAt(text, i+2)):
			i++
		default:
			// Quotation marks hold a number together, unless they hold the whole text.
			before := byteAt(text, start-1)
			if s.thousands || isQuote(before) {
				end := groupsEnd(text, start, i)
				if s.thousands || byteAt(text, end) == before && (start > 1 || end+1 < len(text)) {
					return end
				}
			}
			return i
		}
	}
	return i
}

// wordEnd returns the end of a name such as np.int64. Digits do not continue
// a word in another script, which may be written without spaces.
func wordEnd(text string, i int) int {
	for i++; i < len(text); i++ {
		c := text[i]
		if !isLetter(c) && (!isDigit(c) || text[i-1] >= utf8.RuneSelf) && (c != '.' || !isLetter(byteAt(text, i+1))) {
			break
		}
	}
	return i
}

func startsNumber(text string, i int) bool {
	if c := byteAt(text, i); c == '-' || c == '+' || c == '.' {
		before := byteAt(text, i-1)
		if isDigit(before) || isLetter(before) || before == ']' || before == ')' {
			return false
		}
		i++
	}
	return isDigit(byteAt(text, i))
}

// byteAt returns text[i], or 0, which folded text never holds, if there is none.
func byteAt(text string, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

func isDigit(c byte) bool  { return c-'0' <= 9 }
func isLetter(c byte) bool { return (c|' ')-'a' < 26 || c == '_' || c >= utf8.RuneSelf }
func isAlnum(c byte) bool  { return isDigit(c) || isLetter(c) && c < utf8.RuneSelf }
func isPassed(c byte) bool { return c == ' ' || c == '\t' || c == '\\' || c == '`' || isQuote(c) }
func isQuote(c byte) bool  { return c == '"' || c == '\'' }

func skipDigits(text string, i int) int {
	for isDigit(byteAt(text, i)) {
		i++
	}
	return i
}

func lineEnd(text string, i int) int {
	if n := strings.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}
