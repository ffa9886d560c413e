package parse

import (
	"iter"
	"math"
	"slices"
	"strings"
)

// A stretch is a run of plain rows in a block, with their cells already read.
// It lets a long table be split once, and changes no outcome.
type stretch struct {
	at, end int
	width   int
	codes   []code // row by row
}

// A code is what a stretch keeps of a cell: its value, a negated [flaw], or one of these.
type code int32

const (
	largeCell code = math.MaxInt32 // a value that must be read from the text
	emptyCell code = math.MinInt32
	otherCell code = emptyCell + 1 // not plain: only [sheet.split] can read its row
	wordCell       = -code(notNumber)
)

// extend adds the plain rows that come next and have the shape of the last row, which
// [block.joins] would all accept. It returns their number.
func (b *block) extend() int {
	const most = 4096 // cells: a browser optimizes a function between calls, not during one
	last := b.last
	if last.delimiter != b.first.delimiter || last.delimiter == ' ' || last.width == maxColumns ||
		last.numbers == 0 || last.wordFirst != b.wordFirst || b.first.labelled() {
		return 0
	}
	if b.codes == nil {
		b.codes = make([]code, min(most, len(b.text)))
	}
	n, lastAt, end := b.plainRows(last, b.codes)
	if n == 0 {
		return 0
	}
	b.stretches = append(b.stretches, stretch{last.end + 1, end, last.width, slices.Clone(b.codes[:n*last.width])})
	b.last.at, b.last.from, b.last.end = lastAt, lastAt, end
	b.height += n
	return n
}

// plainRows fills codes from the rows below the model that are plain and have its counts.
// It returns the number of those rows, and where the last starts and ends.
func (s *sheet) plainRows(model row, codes []code) (n, at, end int) {
	const longest = 9 // digits that always fit in a code
	text, i, width := s.text, model.end+1, model.width
	for ; len(codes) >= width && i < len(text); codes = codes[width:] {
		start, filled, words, wordFirst := i, width, 0, false
		for k := range width {
			from, v := i, code(0)
			for ; i < len(text) && isDigit(text[i]); i++ {
				v = v*10 + code(text[i]-'0')
			}
			closer := model.delimiter
			if k == width-1 {
				closer = '\n'
			}
			if i == from || i-from > longest || byteAt(text, i) != closer {
				v, i = plainCell(text, from, model.delimiter, isDigit(byteAt(text, start)))
				switch {
				case v == otherCell, byteAt(text, i) != closer:
					return n, at, end
				case v == emptyCell:
					filled--
				case v == wordCell:
					wordFirst = wordFirst || width-filled == k
					words++
				}
			}
			codes[k] = v
			i++
		}
		if filled != model.filled || filled-words != model.numbers || wordFirst != model.wordFirst ||
			i-start > longestQuoted {
			break
		}
		n++
		at, end = start, i-1
	}
	return n, at, end
}

// cellMarks are the bytes that may end a cell or change how its row is read.
var cellMarks = setOf("\n\t,;|\":=")

// plainCell returns the code and the end of the cell that starts at i. A plain cell has at most spaces
// or quotation marks around its text, and means nothing special. A : or = may make a label of its row,
// unless that starts with a digit.
func plainCell(text string, i int, delimiter byte, digitFirst bool) (code, int) {
	quoted := byteAt(text, i) == '"'
	if quoted {
		i++
	}
	end, comma := i, false
	for ; end < len(text); end++ {
		c := text[end]
		if cellMarks[c] == 0 {
			continue
		}
		if c == '"' || c == '\n' || c == delimiter && !quoted {
			break
		}
		if !digitFirst && (c == ':' || c == '=') {
			return otherCell, end
		}
		comma = comma || c == ','
	}
	if quoted && byteAt(text, end) != '"' {
		return otherCell, end
	}
	last := end
	for last > i && text[last-1] == ' ' {
		last--
	}
	for i < last && text[i] == ' ' {
		i++
	}
	if quoted {
		end++
	}
	return codeOf(text[i:last], comma), end
}

// trimmedMarks are the bytes that [sheet.addCell] or [isTotal] takes off the end of a cell.
var trimmedMarks = setOf("\t'`,:")

// codeOf returns the code for the text of a cell. With a comma in it, a number depends on its row.
func codeOf(text string, comma bool) code {
	switch {
	case text == "":
		return emptyCell
	case trimmedMarks[text[len(text)-1]] != 0:
		return otherCell
	case isLetter(text[0]):
		if len(text) > 1 && (isPlaceholder(text) || isTotal(text)) {
			return otherCell
		}
		return wordCell
	case comma, !startsNumber(text, 0), strings.HasSuffix(text, ".000"):
		return otherCell
	}
	v, f := value(text)
	if f != sound {
		return -code(f)
	}
	return code(min(v, int(largeCell)))
}

// tally shows each cell of s to its column.
func (s stretch) tally(columns []column) {
	for i := range s.width {
		c := &columns[i]
		for k := i; k < len(s.codes); k += s.width {
			if v := s.codes[k]; v >= 0 {
				c.count(int(v), sound)
			} else if v != emptyCell {
				c.count(0, flaw(-v))
			}
		}
	}
}

// addTo appends column i to l if all its cells are small values that fit, and reports whether it did.
func (s stretch) addTo(l *list, i int) bool {
	if i >= s.width || l.n+len(s.codes)/s.width > MaxCells {
		return false
	}
	nums := l.nums
	for k := i; k < len(s.codes); k += s.width {
		v := s.codes[k]
		if v < 0 || v == largeCell {
			return false
		}
		nums = append(nums, int(v))
	}
	l.nums, l.n, l.whole = nums, len(nums), true
	return true
}

// rowsBesides yields the rows of b in order, but for those of each stretch that take deals with.
func (b *block) rowsBesides(take func(stretch) bool) iter.Seq[row] {
	return func(yield func(row) bool) {
		at := b.first.at
		for _, s := range b.stretches {
			for r := range b.rows(at, s.at, b.first.delimiter) {
				if !yield(r) {
					return
				}
			}
			at = s.at
			if take(s) {
				at = s.end + 1
			}
		}
		b.rows(at, b.last.end, b.first.delimiter)(yield)
	}
}
