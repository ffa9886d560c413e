package parse

import (
	"slices"
	"strings"
)

var valueNames = []string{"jump", "jumps", "nums", "num", "value", "values", "val", "length"}

// begin starts a block with the rows from r to an offset. The lines between
// its header and r are rows too, however damaged.
func (s *sheet) begin(r row, end int, above []row) block {
	if k := len(above) - 1; r.width == 1 && k >= 0 && above[k].end+1 == r.at && s.spellsNumber(above[k]) {
		r, above = s.split(above[k], r.delimiter), above[:k]
	}
	// In a column under a header, 1,200 is one number.
	if whole := s.split(r, '\n'); r.delimiter == ',' && whole.pure() {
		h := s.findHeader(whole, above)
		if h.width > 0 && !strings.Contains(s.line(h), ",") &&
			(isValueName(s.line(h)) || isDigit(byteAt(s.text, r.end+1))) {
			r = whole
		}
	}
	if s.startsColumn(r, above) {
		r = s.split(r, '\n')
	}
	b := block{sheet: s, header: s.findHeader(r, above), wordFirst: r.wordFirst && r.delimiter != '\n'}
	from := r.at
	if b.header.width > 0 {
		from = b.header.end + 1
	}
	for each := range s.rows(from, end, r.delimiter) {
		if b.height > 0 || !s.isUnits() {
			b.add(each)
		}
	}
	return b
}

// startsColumn reports whether r, though it has several cells, is a damaged value: it
// lies between a line such as "jump" and lines of one number each.
func (s *sheet) startsColumn(r row, above []row) bool {
	const reach = 8 // lines
	if r.width < 2 || r.labelled() || len(above) == 0 || !oneOf(s.line(above[len(above)-1]), valueNames) {
		return false
	}
	lone := 0
	for at, n := r.end+1, 0; n < reach && isAlnum(byteAt(s.text, at)); n++ {
		end := lineEnd(s.text, at)
		if skipDigits(s.text, at) == end {
			lone++
		}
		at = end + 1
	}
	// One number alone may be the end of a wrapped list.
	return lone > 1 || lone == 1 && !r.pure()
}

// underName reports whether r starts a table, with a number right under a name such as "jump".
func (s *sheet) underName(r row, above []row) bool {
	if len(above) == 0 {
		return false
	}
	h := s.split(above[len(above)-1], r.delimiter)
	i := slices.IndexFunc(s.cells, func(c cell) bool { return isValueName(c.text) })
	if i < 1 || h.width != r.width || h.end+1 != r.at {
		return false
	}
	s.split(r, r.delimiter)
	return startsNumber(s.cells[i].text, 0) && s.recurs(r)
}

// recurs reports whether one of the two rows below r is aligned with it.
func (s *sheet) recurs(r row) bool {
	for at, n := r.end+1, 0; n < 2 && isLetter(byteAt(s.text, at)); n++ {
		next := s.split(s.rowAt(at), r.delimiter)
		if s.aligned(r, next) {
			return true
		}
		at = next.end + 1
	}
	return false
}

// findHeader returns the header of the first row r among the lines above it, or
// no row. It looks upwards for as long as the line it passes can be a damaged row.
func (s *sheet) findHeader(r row, above []row) (header row) {
	if r.labelled() {
		return row{}
	}
	var below row
	for _, h := range slices.Backward(above) {
		h = s.split(h, r.delimiter)
		named, nearest := s.namesValues(), below.width == 0
		if !nearest && !s.mayHead(h, below, r, named) {
			break
		}
		// R and pandas print no name above the index.
		fits := h.width == r.width || h.width == r.width-1 && r.delimiter <= ' ' && h.numbers == 0
		prose := s.isProse(h) ||
			r.delimiter == ',' && strings.Contains(s.line(h), ", ") && !strings.Contains(s.line(r), ", ")
		if fits && (named || !prose && (nearest || !hasDigit(s.line(h)))) {
			header = h
		}
		below = h
		if named {
			break
		}
	}
	return header
}

// mayHead reports whether h can be a header and the line below it a damaged row like r.
func (s *sheet) mayHead(h, below, r row, named bool) bool {
	adjacent := h.end+1 == below.at || strings.Contains(s.text[h.end:below.at], "--")
	spoiled := hasDigit(s.line(below)) || !isLetter(s.text[below.end-1]) && r.delimiter != '|'
	if r.width == 1 {
		return adjacent && oneOf(s.line(h), valueNames) || s.stray(below) && (spoiled || adjacent && s.stray(h))
	}
	if h.width != r.width || h.filled < 2 {
		return false
	}
	return named || below.width == r.width && r.delimiter != ' ' && (adjacent || spoiled)
}

// isUnits reports whether the last row gives units, as "-,(cells)" does. A dash alone may be a missing value.
func (s *sheet) isUnits() bool {
	return !slices.ContainsFunc(s.cells, func(c cell) bool {
		unit := strings.Trim(c.text, "([])")
		return (c.text != "-" || len(s.cells) == 1) && (unit == c.text || !isLetter(byteAt(unit, 0)))
	})
}

// namesValues reports whether a cell of the last row is a name such as "jump".
func (s *sheet) namesValues() bool {
	return slices.ContainsFunc(s.cells, func(c cell) bool { return isValueName(c.text) })
}

// isValueName reports whether a column of that name holds the jumps.
func isValueName(name string) bool {
	return oneOf(name, valueNames) ||
		len(name) > 4 && oneOf(name[:5], []string{"jump ", "jump_"}) && !mentions(name, []string{"game"})
}
