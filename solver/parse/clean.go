package parse

import (
	"strings"
	"unicode/utf8"
)

// fold rewrites line ends, spaces, digits and punctuation in ASCII and drops
// invisible characters. The others keep their line and column.
func fold(text string, e *effort) string {
	i := find(text, 0, unfolded)
	if i == len(text) {
		return text
	}
	out := []byte(text) // no twin is longer than what it replaces
	n := i
	for i < len(text) {
		c := text[i]
		if classes[c]&unfolded == 0 {
			out[n] = c
			n, i = n+1, i+1
			continue
		}
		if c == '\r' && byteAt(text, i+1) == '\n' {
			i++
			continue
		}
		e.spend(tokenEffort, 0)
		r, size := utf8.DecodeRuneInString(text[i:])
		switch to := foldRune(r); {
		case c == '\x1b' && byteAt(text, i+1) == '[': // a terminal's colour code
			size = len(text) - len(strings.TrimLeft(text[i+2:], "0123456789;")) + 1 - i
		case to == r:
			n += copy(out[n:], text[i:i+size])
		case to >= 0:
			out[n] = byte(to)
			n++
		}
		i += size
	}
	return string(out[:n])
}

// foldRune returns the ASCII twin of r, -1 if r is invisible, or else r.
func foldRune(r rune) rune {
	switch r {
	case '\r', '\v', '\f', 0x85, 0x2028, 0x2029:
		return '\n'
	case 0xA0, 0x202F, 0x205F, 0x3000:
		return ' '
	case 0x1A, 0xAD, 0x2060, 0xFEFF:
		return -1
	case '、', '،':
		return ','
	case '。':
		return '.'
	case '【', '〔':
		return '['
	case '】', '〕':
		return ']'
	case '“', '”', '„', '«', '»':
		return '"'
	case '‘', '’':
		return '\''
	case '−', '–':
		return '-'
	case '×':
		return '*'
	case utf8.RuneError:
		return '?'
	}
	switch {
	case r < ' ':
		return '?'
	case 0x2000 <= r && r <= 0x200A:
		return ' '
	case 0x200B <= r && r <= 0x200F, 0x202A <= r && r <= 0x202E:
		return -1
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	for _, zero := range [...]rune{'٠', '۰', '०', '০'} {
		if zero <= r && r <= zero+9 {
			return r - zero + '0'
		}
	}
	return r
}

// A source is a text that is ready to be searched.
type source struct {
	text      string
	commented bool  // whether comments were taken out
	vectors   int   // how many were printed by R
	vector    token // the lines of the last
}

// uncomment overwrites with spaces the comments in text, and the indices that
// R and PHP print before values.
func uncomment(text string, e *effort) source {
	src := source{text: text}
	var out []byte
	done, n := 0, 0 // text[:done] has become out[:n]
	quoted := false
	for i := 0; ; i++ {
		// A string ends with its line at the latest.
		from := i
		if i = find(text, i, remark); i == len(text) {
			break
		}
		e.spend(tokenEffort, 0)
		quoted = quoted && lineEnd(text[:i], from) == i
		end := i
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[':
			label := skipDigits(text, i+1)
			if label == i+1 || byteAt(text, label) != ']' {
				break
			}
			next := len(text) - len(strings.TrimLeft(text[label+1:], " "))
			if strings.HasPrefix(text[next:], "=>") {
				end = next + 2
			} else if next > label+1 && startsNumber(text, next) && (src.vectors > 0 || text[i:label] == "[1") && startsLine(text, i) {
				if text[i:label] == "[1" {
					src.vectors, src.vector.at = src.vectors+1, next
				}
				end, src.vector.end = next, lineEnd(text, next)
			}
		default:
			end = commentEnd(text, i)
			src.commented = src.commented || end > i
		}
		if end > i {
			if out == nil {
				out = make([]byte, len(text))
			}
			e.spend(tokenEffort, end-i)
			n += copy(out[n:], text[done:i])
			for _, r := range text[i:end] {
				if out[n] = ' '; r == '\n' {
					out[n] = '\n'
				}
				n++
			}
			done, i = end, end-1
		}
	}
	if done > 0 {
		src.text = string(out[:n+copy(out[n:], text[done:])])
	}
	return src
}

// startsLine reports whether only spaces precede text[i] on its line.
func startsLine(text string, i int) bool {
	before := strings.TrimRight(text[:i], " ")
	return before == "" || before[len(before)-1] == '\n'
}

// commentEnd returns the end of the comment that starts at i, or i if none
// does. "http://", "C#", "#N/A" and "50%" start none.
func commentEnd(text string, i int) int {
	s, before, next := text[i:], byteAt(text, i-1), byteAt(text, i+1)
	switch {
	case strings.HasPrefix(s, "/*"):
		if n := strings.Index(s[2:], "*/"); n >= 0 {
			return i + n + 4
		}
		return len(text)
	case strings.HasPrefix(s, "//") && before != ':',
		s[0] == '#' && !isLetter(before) && before != '/' && before != '|' && byteAt(text, i+2) != '|' &&
			(next == ' ' || 'a' <= next && next <= 'z' || next >= utf8.RuneSelf),
		before <= ' ' && (strings.HasPrefix(s, "% ") || strings.HasPrefix(s, "-- ")) && isLetter(byteAt(text, i+3)):
		return lineEnd(text, i)
	}
	return i
}
