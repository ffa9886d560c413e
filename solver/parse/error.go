package parse

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// An Error says why a text is not an array, and where.
type Error struct {
	Cause        string   // one or two sentences
	Line, Column int      // counted from 1, in characters; 0 if there is no one place
	Excerpt      string   // a short piece of the text around the place
	Choices      []Choice // the readings of an ambiguous text, at most 12
}

// Error returns the cause, after its place if it has one.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return "Line " + decimal(e.Line) + ", column " + decimal(e.Column) + ": " + e.Cause
}

const (
	noText       = "There is no array yet. Try [2, 3, 1, 1, 4]."
	noArray      = "No array found. Try [2, 3, 1, 1, 4]."
	noClosing    = "The array has no closing bracket."
	severalRows  = "These are several rows, not one array."
	tooManyCells = "The array is too long: the limit is 1,000,000 cells."
	tooManyBytes = "The text is too large: the limit is 32 MB."
	tooMuchText  = "There is too much other text to search for the array. Paste only the array, or only its column."
)

// nowhere is the offset of a fault that has no one place.
const nowhere = -1

// A fault is an [Error] whose line and column are not yet counted.
type fault struct {
	at      int // byte offset, or nowhere
	cause   string
	choices []Choice
}

func faultAt(at int, cause string) *fault { return &fault{at: at, cause: cause} }

func (f *fault) locate(text string) *Error {
	const reach = 20 // bytes of excerpt on each side
	e := &Error{Cause: f.cause, Choices: f.choices}
	if f.at == nowhere {
		return e
	}
	start := strings.LastIndexByte(text[:f.at], '\n') + 1
	end := lineEnd(text, f.at)
	e.Line = strings.Count(text[:start], "\n") + 1
	e.Column = utf8.RuneCountInString(text[start:f.at]) + 1
	from, to := runeStart(text, max(start, f.at-reach)), runeStart(text, min(end, f.at+reach))
	e.Excerpt = strings.TrimSpace(text[from:to])
	if from > start {
		e.Excerpt = "…" + e.Excerpt
	}
	if to < end {
		e.Excerpt += "…"
	}
	return e
}

// runeStart returns the start of the character that holds text[i].
func runeStart(text string, i int) int {
	for !utf8.RuneStart(byteAt(text, i)) {
		i--
	}
	return i
}

// short cuts s to a length that fits in a message.
func short(s string) string {
	const most = 32
	s = strings.TrimSpace(s)
	if len(s) > most {
		return s[:runeStart(s, most)] + "…"
	}
	return s
}

// count returns "1 row" or "2 rows".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return decimal(n) + " " + noun
}

// decimal returns "9999" or "10,000".
func decimal(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0 && n >= 10_000; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
