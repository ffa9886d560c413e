package parse

import "strings"

// blank stands for an empty cell in a batch.
const blank = -1 << 8

// batch moves past some of the rows that follow and are like the current one:
// as wide, as full and with as many numbers. It returns their cells, each a
// value, a negated [flaw] or blank, until the next call. It leaves to
// [cursor.next] any row that needs a closer look. A long table spends its time here.
func (c *cursor) batch() []int {
	const size = 2048
	if c.numbers == 0 || c.width > size || c.labelled() {
		return nil
	}
	if c.cells == nil {
		c.cells = make([]int, size)
	}
	// eightDigits looks ahead, so the last rows are left out.
	text := c.sheet.text[:c.stop]
	n, start, width, between := 0, c.end+1, c.width, c.sheet.delimiter
	i := start
rows:
	for cells := c.cells; n+width <= len(cells); n += width {
		at, words, blanks := i, 0, 0
		for k := range width {
			if i+9 > len(text) {
				break rows
			}
			v, digits := eightDigits(text[i : i+8])
			end, want := i+digits, between
			if k == width-1 {
				want = '\n'
			}
			if digits == 0 || text[end] != want {
				if v, end = c.sheet.simpleCell(text, at, i); byteAt(text, end) != want {
					break rows
				}
				if v == -int(notNumber) {
					words++
				} else if v == blank {
					blanks++
				}
			}
			cells[n+k], i = v, end+1
		}
		if words != c.filled-c.numbers || blanks != width-c.filled || (cells[n] == -int(notNumber)) != c.headed {
			break
		}
		c.at, c.from, c.end = at, at, i-1
	}
	c.sheet.effort.spend((n+width)*plainEffort, i-start)
	return c.cells[:n]
}

// simpleCell returns what a batch holds for the cell at i in the row that
// starts at an offset, and its end. The end is -1 unless the cell is just its
// text, with at most spaces before it or quotation marks around it.
func (s *sheet) simpleCell(text string, row, i int) (v, end int) {
	start, stop := i, s.delimiter
	for i < len(text) && text[i] == ' ' {
		i++
	}
	quoted := byteAt(text, i) == '"'
	if quoted {
		i, stop = i+1, '"'
	}
	for end = i; end < len(text); end++ {
		c := text[end]
		if classes[c]&(delimiter|quoting) == 0 {
			continue
		}
		// A row that starts with a digit has no label, and a time of day is none.
		if c == stop || c == '\n' || !isDigit(text[row]) && (c == '=' || c == ':' && !isDigit(text[end-1])) {
			break
		}
	}
	s.effort.spend(tokenEffort, end-start)
	cell := text[i:end]
	if quoted {
		if end++; byteAt(text, end-1) != '"' || len(cell) > longestQuote/2 {
			return 0, -1
		}
	}
	switch {
	case cell == "" && start > row && s.delimiter != ' ':
		return blank, end
	case cell == "", (classes[cell[0]]|classes[cell[len(cell)-1]])&(delimiter|quoting) != 0:
		return 0, -1
	}
	f := notNumber
	if !isLetter(cell[0]) {
		v, f = value(s.spelling(token{word, i, i + len(cell)}))
	}
	switch {
	case f == notNumber && (isPlaceholder(cell) || start == row && (classes[cell[0]]&(alnum|unfolded) == 0 || oneOf(cell, totals))),
		f == sound && strings.HasSuffix(cell, ".000"):
		return 0, -1
	case f != sound:
		return -int(f), end
	}
	return v, end
}
