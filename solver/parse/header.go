package parse

import (
	"slices"
	"strings"
)

var valueNames = []string{"jump", "jumps", "nums", "num", "value", "values", "val", "length"}

// begin starts a block with the rows from r to an offset. The lines between
// its header and r are rows too, however damaged.
func (s *sheet) begin(r row, end int, above []row) block {
	// In a column under a header, 1,200 is one number.
	if whole := s.split(r, '\n'); r.delimiter == ',' && whole.pure() {
		if h := s.findHeader(whole, above); h.width > 0 && !strings.Contains(s.line(h), ",") && (isValueName(s.line(h)) || isDigit(byteAt(s.text, r.end+1))) {
			r = whole
		}
	}
	b, from := block{sheet: s, header: s.findHeader(r, above)}, r.at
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
		prose := s.isProse(h) || r.delimiter == ',' && strings.Contains(s.line(h), ", ") && !strings.Contains(s.line(r), ", ")
		if fits && (named || !prose && (nearest || !hasDigit(s.line(h)))) {
			header = h
		}
		if below = h; named {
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
	return oneOf(name, valueNames) || len(name) > 4 && oneOf(name[:5], []string{"jump ", "jump_"}) && !mentions(name, []string{"game"})
}
