package parse

import "strings"

var commentMarks, quoteEnds = setOf(`/#%-"`), setOf("\"\n")

// splitComments returns text without its comments, and the comments alone or
// "" if there are none. Spaces fill what each lacks, so offsets hold in both.
func splitComments(text string) (body, comments string) {
	var outside, inside []byte
	for i := commentMarks.find(text, 0); i < len(text); i = commentMarks.find(text, i+1) {
		c := text[i]
		if c == '"' {
			i = quoteEnds.find(text, i+1)
			continue
		}
		end := commentEnd(text, i)
		if end == i {
			continue
		}
		if outside == nil {
			outside, inside = []byte(text), []byte(text)
			erase(inside)
		}
		for line := range strings.Lines(text[i:end]) {
			words := strings.TrimLeft(line, "/*#%- \t")
			copy(inside[i+len(line)-len(words):], strings.TrimSuffix(words, "*/"))
			// A Markdown heading such as "## Output" also heads the text below it.
			if _, rest, ok := heading(words); c != '#' || !ok || strings.Trim(rest, " *\n") != "" {
				erase(outside[i : i+len(line)])
			}
			i += len(line)
		}
		i--
	}
	if outside == nil {
		return text, ""
	}
	return string(outside), string(inside)
}

// erase overwrites with spaces all of b but its line ends.
func erase(b []byte) {
	for i, c := range b {
		if c != '\n' {
			b[i] = ' '
		}
	}
}

// commentEnd returns the end of the comment that starts at i, or i if none
// does. "http://", "C#", "#N/A" and "50%" start none.
func commentEnd(text string, i int) int {
	s, before, next := text[i:], byteAt(text, i-1), byteAt(text, i+1)
	switch {
	case strings.HasPrefix(s, "/*"):
		_, after, _ := strings.Cut(s[2:], "*/")
		return len(text) - len(after)
	case strings.HasPrefix(s, "//") && before != ':',
		s[0] == '#' && !isLetter(before) && before != '/' && before != '|' && byteAt(text, i+2) != '|' &&
			(next == ' ' || next == '\n' || isLetter(next) && next >= 'a'),
		before <= ' ' && (strings.HasPrefix(s, "% ") || strings.HasPrefix(s, "-- ")) && isLetter(byteAt(text, i+3)):
		return lineEnd(text, i)
	}
	return i
}
