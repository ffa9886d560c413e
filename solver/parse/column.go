package parse

import (
	"slices"
	"strconv"
)

const (
	maxColumns     = 64 // that are searched for the array
	severalColumns = "Several columns hold numbers. Choose one."
)

// A column is what is known of the cells under one name.
type column struct {
	name    string
	filled  int
	numbers int
	values  int // numbers that are whole and not negative
	first   int // the first of them
	steps   int // values that equal first plus their position
}

func (c *column) see(cell string) {
	if cell == "" {
		return
	}
	v, f := value(cell)
	if c.filled == 0 {
		c.first = v
	}
	if f != notNumber {
		c.numbers++
	}
	if f == sound {
		if c.values++; v-c.first == c.filled {
			c.steps++
		}
	}
	c.filled++
}

// numbersRows reports whether the column counts up from 0 or 1.
func (c *column) numbersRows() bool {
	return c.steps == c.filled && c.first <= 1 && !mentions(c.name, "jump", "nums", "val")
}

func isIndexName(name string) bool {
	return oneOf(name, "", "i", "idx", "index", "#", "id", "position")
}

// isIndex reports whether nums counts up from 0 or 1, for more than two steps.
func isIndex(nums []int) bool {
	for i, v := range nums {
		if v-i != nums[0] {
			return false
		}
	}
	return len(nums) > 2 && nums[0] <= 1
}

// offerColumns adds to m each column in which at least half the cells are
// values, but for one that numbers the rows. Failing any, it adds the column
// with the most numbers, whose fault then explains.
func offerColumns(m *menu, columns []column, read func(int) reading) {
	var plausible []int
	most, used := 0, 0
	for i, c := range columns {
		if c.values > 0 && 2*c.values >= c.filled {
			plausible = append(plausible, i)
		}
		if c.numbers >= columns[most].numbers {
			most = i
		}
		used += min(c.filled, 1)
	}
	if i := slices.IndexFunc(plausible, func(i int) bool { return columns[i].numbersRows() }); i >= 0 {
		index := plausible[i]
		if len(plausible) > 1 && (i == 0 || columns[index].name != "" && isIndexName(columns[index].name)) ||
			len(plausible) == 1 && most != index {
			plausible = slices.Delete(plausible, i, i+1)
		} else if len(plausible) == 1 && index+1 < len(columns) && (columns[index+1].numbers > 0 || columns[index+1].name != "" && columns[index+1].filled == 0) {
			plausible[0]++
		}
	}
	if columns[most].numbers == 0 {
		m.broken = &fault{at: nowhere, cause: noArray}
	} else if len(plausible) == 0 {
		plausible = append(plausible, most)
	}
	for _, i := range plausible {
		name := strconv.Itoa(i + 1)
		if columns[i].name != "" {
			name = "“" + short(columns[i].name) + "”"
		}
		m.add("Column "+name, func() reading {
			r := read(i)
			if used > 1 {
				r.note("Took the values from column " + name + ".")
			}
			return r
		})
	}
}

// nth returns cell i of r, which is empty if the row is shorter.
func (t *table) nth(r *row, i int) token {
	cell := token{word, r.end, r.end}
	for next := r.from; i >= 0 && next <= r.end; i-- {
		var c token
		if c, next, _ = t.cell(next, r.end); i == 0 {
			cell = c
		}
	}
	return cell
}

// name returns the header of column i, or "". A header that is one cell short
// names no index, as R and pandas print it.
func (t *table) name(i int) string {
	if t.header.width == t.width-1 {
		i--
	}
	if t.header.filled == 0 || t.header.width < t.width-1 {
		return ""
	}
	cell := t.nth(&t.header, i)
	return t.text[cell.at:cell.end]
}

// skim returns a cursor for a second pass over the rows.
func (t *table) skim() cursor {
	c := t.rows(t.first.at, t.last.end)
	c.skim = true
	return c
}

func (t *table) columns() []column {
	columns := make([]column, min(t.width, maxColumns))
	for i := range columns {
		columns[i].name = t.name(i)
	}
	for c := t.skim(); c.next(); {
		r := &c.row
		for i, next := 0, r.from; i < len(columns) && next <= r.end; i++ {
			var cell token
			cell, next, _ = t.cell(next, r.end)
			columns[i].see(t.spelling(cell))
		}
	}
	return columns
}

// down reads column i, which may end above the last row.
func (t *table) down(i int) reading {
	l := list{scanner: scanner{text: t.text}, nums: make([]int, 0, min(t.height, MaxCells))}
	missing, blanks := nowhere, 0
	for c := t.skim(); c.next(); {
		r := &c.row
		cell := t.nth(r, i)
		switch {
		case r.filled == 0:
		case cell.at == cell.end:
			if blanks++; blanks == 1 {
				missing = cell.at
			}
		case blanks > 0:
			return failure(missing, notNumber.explain("", l.n))
		default:
			if f := l.add(cell, t.spelling(cell)); f != nil {
				return reading{fault: f}
			}
		}
	}
	r := l.reading()
	if l.n == 0 {
		return failure(missing, notNumber.explain("", 0))
	}
	if blanks > 0 {
		r.note("Skipped " + count(blanks, "row") + " with no value at the end.")
	}
	return r
}
