package parse

import (
	"slices"
	"strings"
)

var totals = []string{"total", "sum", "average", "合计"}

func isTotal(text string) bool { return oneOf(strings.TrimSuffix(text, ":"), totals) }

// joins splits r as a row of b, and reports whether it is one. If so, the
// lines between them are damaged rows. The first of those is after.
func (b *block) joins(r, after row, between []row) (row, bool) {
	if b.height == 0 || b.first.labelled() && b.role != theInput && !b.continues(b.last) {
		return r, false
	}
	r = b.split(r, b.first.delimiter)
	table := b.header.width > 1 || b.wordy && b.width > 1
	adjacent := after.at == b.last.end+1
	sameStart := r.numbers > 0 && r.wordFirst == b.wordFirst
	alike := r.width == b.last.width && (r.delimiter != ' ' || sameStart) ||
		table && r.delimiter != ' ' && r.width > 1 && sameStart
	switch {
	case b.endsAt(r):
		return r, false
	case b.height == 1 && b.header.width == 0 && b.wordy &&
		(b.wordFirst && !r.wordFirst || !adjacent && (len(between) > 0 || r.width != b.width)):
		return r, false // b is a title with a number in it
	case len(between) > 0:
		// Text divides two lists, but not a column or a table, unless it is a new header.
		named := slices.ContainsFunc(between, func(h row) bool { b.split(h, r.delimiter); return b.namesValues() })
		return r, alike && r.numbers > 0 && !named &&
			(table || b.width == 1 || b.continues(b.last)) && (adjacent || b.stray(after))
	case table && adjacent && b.height > 1 && b.header.width < 2 && b.first.pure() && r.pure():
		return r, true // lines of values go on below a damaged one
	case table:
		damaged := adjacent || r.filled > 1 && hasDigit(b.line(r)) && !b.isProse(r)
		shortened := r.width == 1 && r.numbers == 1
		spaced := b.spacedNames() && r.wordFirst && r.width > 1 && (!b.isProse(r) || strings.HasSuffix(b.line(r), " ?"))
		misshapen := adjacent && b.header.width > 1 && (shortened || spaced)
		return r, alike && (r.numbers > 0 || damaged && (r.filled > 1 || b.wordFirst == r.wordFirst)) || misshapen
	case alike && sameStart && !r.wordFirst:
		return r, true
	}
	// Lines of numbers go together whatever their delimiters, and so does a damaged value below them.
	own := b.sniff(r)
	if b.width == 1 && own.isSentence() {
		own = b.split(r, '\n')
	}
	damaged := (b.width == 1 || b.continues(b.last) || 2*own.numbers >= own.filled) && b.stray(r) ||
		alike && r.numbers > 0 && !b.isProse(r)
	return own, !b.wordFirst && (own.listed() || adjacent && damaged)
}

// spacedNames reports whether the rows of b start with a name and have only spaces between their cells.
func (b *block) spacedNames() bool {
	return b.header.width > 1 && b.wordFirst && b.first.delimiter == ' '
}

// endsAt reports whether r, the last row that was split, is a total, a new header or a labelled value.
func (b *block) endsAt(r row) bool {
	namesTotal := func(c cell) bool { return isTotal(c.text) }
	return r.wordFirst && slices.ContainsFunc(b.cells[:min(2, r.width)], namesTotal) ||
		r.numbers == 0 && b.namesValues() ||
		r.labelled() && (r.width < 2 || b.header.width < 2)
}

// aligned reports whether two lines of words and numbers are rows of one table.
func (s *sheet) aligned(a, b row) bool {
	return a.delimiter == ' ' && a.width == b.width && a.numbers == b.numbers &&
		isDigit(s.text[b.end-1]) == isDigit(s.text[a.end-1]) && !s.isProse(b)
}

// isProse reports whether r ends as a sentence or a label does.
func (s *sheet) isProse(r row) bool { return strings.IndexByte(".!?:=", s.text[r.end-1]) >= 0 }

// stray reports whether r looks like a damaged value, such as "x" or "about 2", and not like a title.
func (s *sheet) stray(r row) bool {
	line := strings.TrimSpace(s.text[r.at:r.end])
	titled := line[0]-'A' < 26 || line[0] >= 0x80 || line[0] == '_'
	return len(line) <= 3 || s.spellsNumber(r) ||
		!titled && len(line) <= 24 && strings.Count(line, " ") < 3 && !strings.ContainsAny(line, ":=<")
}

var numberWords = []string{"o", "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// spellsNumber reports whether r is a value in letters, as "Five" is, or "O" for 0. It is then no title or footer.
func (s *sheet) spellsNumber(r row) bool {
	return oneOf(strings.TrimSpace(s.text[r.at:r.end]), numberWords)
}

// continues reports whether r ends with a comma.
func (s *sheet) continues(r row) bool {
	return strings.HasSuffix(strings.TrimRight(s.text[r.at:r.end], " "), ",")
}
