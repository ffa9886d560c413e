package parse

import (
	"strings"
	"unicode/utf8"
)

// fold rewrites line ends, spaces, digits and punctuation in ASCII, and drops
// colour codes and invisible characters.
func fold(text string) string {
	var b strings.Builder
	for i, piece := range strings.SplitN(text, "\x1b[", maxRows) {
		if i > 0 {
			piece = strings.TrimLeft(piece, "0123456789;")
			piece = piece[min(1, len(piece)):]
		}
		b.WriteString(strings.Map(foldRune, strings.ReplaceAll(piece, "\r\n", "\n")))
	}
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
