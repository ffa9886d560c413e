package parse

import (
	"strings"
	"unicode/utf8"
)

// fold rewrites line ends, spaces, digits and punctuation in ASCII and drops
// invisible characters. The others keep their line and column.
func fold(text string) string {
	var b strings.Builder
	done := 0 // text[:done] is in b
	for i := 0; i < len(text); {
		if c := text[i]; ' ' <= c && c < utf8.RuneSelf || c == '\n' || c == '\t' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		to := foldRune(r)
		if r == '\r' && byteAt(text, i+1) == '\n' {
			to = -1
		}
		if strings.HasPrefix(text[i:], "\x1b[") { // a terminal's colour code
			to, size = -1, min(len(text), len(text)-len(strings.TrimLeft(text[i+2:], "0123456789;"))+1)-i
		}
		if to != r {
			b.Grow(len(text) - done)
			b.WriteString(text[done:i])
			if done = i + size; to >= 0 {
				b.WriteByte(byte(to))
			}
		}
		i += size
	}
	if done == 0 {
		return text
	}
	b.WriteString(text[done:])
	return b.String()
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
func uncomment(text string) source {
	src := source{text: text}
	var b strings.Builder
	done := 0 // text[:done] is in b
	quoted, lineStart := false, true
	for i := 0; i < len(text); i++ {
		end := i
		switch c := text[i]; {
		case isDigit(c) || c == ',':
			lineStart = false
			continue
		case c == '"':
			quoted = !quoted
		case c == '\n':
			quoted = false
		case quoted:
		case c == '[':
			label := skipDigits(text, i+1)
			if label == i+1 || byteAt(text, label) != ']' {
				break
			}
			next := len(text) - len(strings.TrimLeft(text[label+1:], " "))
			if strings.HasPrefix(text[next:], "=>") {
				end = next + 2
			} else if lineStart && next > label+1 && startsNumber(text, next) && (src.vectors > 0 || text[i:label] == "[1") {
				if text[i:label] == "[1" {
					src.vectors, src.vector.at = src.vectors+1, next
				}
				end, src.vector.end = next, lineEnd(text, next)
			}
		case c == '/' || c == '#' || c == '%' || c == '-':
			end = commentEnd(text, i)
			src.commented = src.commented || end > i
		}
		lineStart = text[i] == '\n' || lineStart && text[i] == ' '
		if end > i {
			b.Grow(len(text) - done)
			b.WriteString(text[done:i])
			for _, r := range text[i:end] {
				if r != '\n' {
					r = ' '
				}
				b.WriteRune(r)
			}
			done, i = end, end-1
		}
	}
	if done > 0 {
		b.WriteString(text[done:])
		src.text = b.String()
	}
	return src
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
