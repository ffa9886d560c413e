package parse

import (
	"strings"
	"unicode/utf8"
)

// unfolded are the bytes that [fold] may have to rewrite.
var unfolded = func() *byteSet {
	var set byteSet
	for c := range set {
		if c > '~' || c < ' ' && c != '\n' && c != '\t' {
			set[c] = 1
		}
	}
	return &set
}()

// fold rewrites line ends, spaces, digits and punctuation in ASCII, and drops
// colour codes and invisible characters.
func fold(text string) string {
	i := unfolded.find(text, 0)
	if i == len(text) {
		return text
	}
	var b strings.Builder
	b.Grow(len(text))
	for ; i < len(text); i = unfolded.find(text, 0) {
		b.WriteString(text[:i])
		text = text[i:]
		switch {
		case strings.HasPrefix(text, "\r\n"):
			text = text[1:]
		case strings.HasPrefix(text, "\x1b["):
			text = strings.TrimLeft(text[2:], "0123456789;")
			text = text[min(1, len(text)):]
		default:
			r, size := utf8.DecodeRuneInString(text)
			if twin := foldRune(r); twin >= 0 {
				b.WriteRune(twin)
			}
			text = text[size:]
		}
	}
	b.WriteString(text)
	return b.String()
}

// foldRune returns the ASCII twin of r, -1 if r is invisible, or else r.
func foldRune(r rune) rune {
	const marks, twins = "、،。【〔】〕“”„«»‘’−–×", `,,.[[]]"""""''--*`
	switch {
	case ' ' <= r && r <= '~', r == '\n', r == '\t':
		return r
	case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case 0x2000 <= r && r <= 0x200A, strings.ContainsRune("\u00a0\u202f\u205f\u3000", r):
		return ' '
	case 0x200B <= r && r <= 0x200F, 0x202A <= r && r <= 0x202E, strings.ContainsRune("\x1a\u00ad\u2060\ufeff", r):
		return -1
	case r < ' ', r == utf8.RuneError:
		return '?'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	if i := strings.IndexRune(marks, r); i >= 0 {
		return rune(twins[utf8.RuneCountInString(marks[:i])])
	}
	for _, zero := range "٠۰०০" {
		if zero <= r && r <= zero+9 {
			return r - zero + '0'
		}
	}
	return r
}
