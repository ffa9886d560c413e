package token

import (
	"cmp"
	"slices"
	"strings"
)

// A Lexicon is what the scanner must know of a language.
type Lexicon struct {
	Keywords      []string
	LineComments  []string // what begins a comment that ends with its line
	BlockComments bool     // a comment may stand between /* and */
	LongQuotes    []string // what begins and ends a string that may have several lines
	RawStrings    bool     // R"x(...)x" is a string, as in C++
	Directives    string   // what begins a directive, if the language has any
}

// Scan splits code into tokens, and leaves out its comments. It accepts any text.
func (x *Lexicon) Scan(code string) (tokens []Token) {
	line, lineStart, startsLine := 1, 0, true
	for at := 0; at < len(code); {
		kind, n := x.next(code[at:])
		text := code[at : at+n]
		if kind != None {
			tokens = append(tokens, Token{kind, text, at, line, at - lineStart, startsLine})
			startsLine = false
		}
		if last := strings.LastIndexByte(text, '\n'); last >= 0 {
			line, lineStart = line+strings.Count(text, "\n"), at+last+1
			startsLine = startsLine || kind == None && text != "\\\n"
		}
		at += n
	}
	return tokens
}

// next returns the kind and the length of the token that code begins with.
// The kind is None for white space and for a comment.
func (x *Lexicon) next(code string) (kind Kind, n int) {
	begins := func(prefix string) bool { return strings.HasPrefix(code, prefix) }
	longQuote := slices.IndexFunc(x.LongQuotes, begins)
	switch {
	case code[0] <= ' ':
		return None, 1
	case begins("\\\n"):
		return None, 2
	case x.Directives != "" && begins(x.Directives):
		name := strings.TrimLeft(code[1:], " ") // "# define" is a directive too
		return Directive, len(code) - len(name) + wordLength(name)
	case slices.ContainsFunc(x.LineComments, begins):
		return None, through(code, 1, "\n")
	case x.BlockComments && begins("/*"):
		return None, through(code, 2, "*/")
	case longQuote >= 0:
		quote := x.LongQuotes[longQuote]
		return String, through(code, len(quote), quote)
	case x.RawStrings && begins(`R"`):
		n = through(code, 2, "(")
		return String, through(code, n, ")"+strings.TrimSuffix(code[2:n], "(")+`"`)
	case code[0] == '"' || code[0] == '\'':
		return String, quotedLength(code)
	case isDigit(code[0]):
		return Number, wordLength(code)
	case isWordByte(code[0]):
		n = wordLength(code)
		return x.kindOf(code[:n]), n
	}
	// The longest operator wins, so that "<=" is not read as "<" and "=".
	n = min(len("==="), len(code))
	for n > 1 && kinds()[code[:n]] == None {
		n--
	}
	return cmp.Or(kinds()[code[:n]], Symbol), n
}

func (x *Lexicon) kindOf(word string) Kind {
	kind := kinds()[word]
	if kind.Is(True, False, Null, Self) || slices.Contains(x.Keywords, word) {
		return cmp.Or(kind, Keyword)
	}
	return Name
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

// wordLength returns the length of the name or the number that code begins with.
// An apostrophe belongs to a number, as in C++'s 1'000.
func wordLength(code string) (n int) {
	for n < len(code) && (isWordByte(code[n]) || code[n] == '\'' && isDigit(code[0])) {
		n++
	}
	return n
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || isDigit(c) || c == '_' || c == '$' || c >= 0x80
}
