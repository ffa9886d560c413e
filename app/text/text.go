// Package text holds sentences whose words have colours, and writes numbers,
// paths and arrays for people to read.
package text

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Tone is what a word or a shape stands for. Each has one colour everywhere.
// Stored results hold these numbers, so a new tone goes at the end.
type Tone uint8

const (
	Plain   Tone = iota
	Reach        // can be reached from the start
	Current      // being looked at
	Wall         // blocks the way, or is wrong
	Path         // leads to the end
	Code         // program text, or an array
)

// A Span is a run of words in one tone.
type Span struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone"`
}

// A Text is one or more sentences.
type Text []Span

// String returns the words without their tones.
func (t Text) String() string {
	var b strings.Builder
	for _, s := range t {
		b.WriteString(s.Text)
	}
	return b.String()
}

// Say builds a Text from a pattern, which must not hold a user's words. Each #
// takes the next number. "{r words}" gives words a tone: r, c, w and p are the
// initials of the tones, and k is Code.
func Say(pattern string, numbers ...int) Text {
	fill := func(s string) string {
		for len(numbers) > 0 && strings.Contains(s, "#") {
			s, numbers = strings.Replace(s, "#", Number(numbers[0]), 1), numbers[1:]
		}
		return s
	}
	var t Text
	for pattern != "" {
		plain, rest, toned := strings.Cut(pattern, "{")
		if plain != "" {
			t = append(t, Span{fill(plain), Plain})
		}
		if !toned {
			break
		}
		words, after, _ := strings.Cut(rest[2:], "}")
		t, pattern = append(t, Span{fill(words), Tone(strings.IndexByte(" rcwpk", rest[0]))}), after
	}
	return t
}

// Number writes n with commas between its thousands.
func Number(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// Count writes n before a noun, in the plural unless n is 1.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Short writes a non-negative n in at most five characters, rounding down:
// 999, 25k, 2.1B, 9e18.
func Short(n int) string {
	s := strconv.Itoa(n)
	group, lead := (len(s)-1)/3, (len(s)-1)%3+1
	switch {
	case group == 0:
		return s
	case group > 4:
		return s[:1] + "e" + strconv.Itoa(len(s)-1)
	case lead == 1 && s[1] != '0':
		return s[:1] + "." + s[1:2] + " kMBT"[group:group+1]
	}
	return s[:lead] + " kMBT"[group:group+1]
}

// Route writes a path as "0 → 1 → 4". It leaves out the middle of a long one.
func Route(path []int) string {
	if len(path) > RouteLimit {
		return Route(path[:3]) + " → … → " + Route(path[len(path)-2:])
	}
	stops := make([]string, len(path))
	for i, cell := range path {
		stops[i] = Number(cell)
	}
	return strings.Join(stops, " → ")
}

// RouteLimit is the length of the longest path that [Route] writes whole.
const RouteLimit = 9

// Quote puts a user's words in quotation marks, cutting them short if need be.
func Quote(s string) string {
	const most = 24
	if letters := []rune(s[:min(len(s), 5*most)]); len(letters) > most {
		s = string(letters[:most]) + "…"
	}
	return "“" + strings.ToValidUTF8(s, "?") + "”"
}

// Printable replaces control characters, which a sentence or an SVG cannot hold.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

// Array writes an array, cut short after its first most values.
func Array(nums []int, most int) string {
	if len(nums) <= most {
		return parse.Format(nums)
	}
	return strings.TrimSuffix(parse.Format(nums[:most]), "]") + ", … " + Count(len(nums), "cell") + "]"
}

// Megabytes writes a number of bytes, such as "6.1 MB".
func Megabytes(n int) string {
	tenths := (n + 50_000) / 100_000
	return Number(tenths/10) + "." + strconv.Itoa(tenths%10) + " MB"
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "'", "&#39;", `"`, "&#34;")

// Escape makes text safe in HTML and SVG. Package html would add its tables of entities to app.wasm.
func Escape(s string) string { return escaper.Replace(s) }

// Separator returns what comes before item i of n, as in "a, b and c".
func Separator(i, n int) string {
	switch i {
	case 0:
		return ""
	case n - 1:
		return " and "
	}
	return ", "
}
