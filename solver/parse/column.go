package parse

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
	c.take(value(cell))
}

func (c *column) take(v int, f flaw) {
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

// takeEvery takes every nth of the cells of a batch.
func (c *column) takeEvery(cells []int, n int) {
	for i := 0; i < len(cells); i += n {
		switch v := cells[i]; {
		case v >= 0:
			c.take(v, sound)
		case v != blank:
			c.take(0, flaw(-v))
		}
	}
}

var valueNames = []string{"jump", "nums", "val"}

// numbersRows reports whether the column counts up from 0 or 1.
func (c *column) numbersRows() bool {
	return c.steps == c.filled && c.first <= 1 && !mentions(c.name, valueNames)
}

var indexNames = []string{"", "i", "idx", "index", "#", "id", "position"}

//go:noinline
func isIndexName(name string) bool {
	return oneOf(name, indexNames)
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
	i := 0
	for i < len(plausible) && !columns[plausible[i]].numbersRows() {
		i++
	}
	if i < len(plausible) {
		index := plausible[i]
		if len(plausible) > 1 && (i == 0 || columns[index].name != "" && isIndexName(columns[index].name)) ||
			len(plausible) == 1 && most != index {
			plausible = plausible[:i+copy(plausible[i:], plausible[i+1:])]
		} else if len(plausible) == 1 && index+1 < len(columns) && (columns[index+1].numbers > 0 || columns[index+1].name != "" && columns[index+1].filled == 0) {
			plausible[0]++
		}
	}
	if columns[most].numbers == 0 {
		m.broken = faultAt(nowhere, noArray)
	} else if len(plausible) == 0 {
		plausible = append(plausible, most)
	}
	for _, i := range plausible {
		if !m.open() {
			break
		}
		name := decimal(i + 1)
		if columns[i].name != "" {
			name = "“" + short(columns[i].name) + "”"
		}
		r := read(i)
		if used > 1 {
			r.note("Took the values from column " + name + ".")
		}
		m.offer("Column "+name, r)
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

// tally adds the cells of r to what is known of the columns.
func (t *table) tally(r *row) {
	for i, next := 0, r.from; i < maxColumns && next <= r.end; i++ {
		var cell token
		cell, next, _ = t.cell(next, r.end)
		t.seen[i].see(t.spelling(cell))
	}
}

// columns returns the tallied columns, with their names.
func (t *table) columns() []column {
	columns := t.seen[:min(t.width, maxColumns)]
	for i := range columns {
		columns[i].name = t.name(i)
	}
	return columns
}

// down reads column i, which may end above the last row.
func (t *table) down(i int) reading {
	l := list{scanner: scanner{text: t.text, effort: t.effort}, nums: make([]int, 0, min(t.height, MaxCells))}
	missing, blanks, batches := nowhere, 0, true
	for c := t.rows(t.first.at, t.last.end); c.next(); {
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
			for batches {
				before := c.row
				cells := c.batch()
				if len(cells) == 0 {
					break
				}
				// After a flaw, go through the rows one by one to find its place.
				if batches = l.addEvery(cells[i:], r.width); !batches {
					c.row = before
				}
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

// addEvery appends every nth of the cells of a batch. It adds none, and
// reports false, if one is flawed or there is no room.
func (l *list) addEvery(cells []int, n int) bool {
	nums, k := l.nums[:cap(l.nums)], l.n
	for i := 0; i < len(cells); i, k = i+n, k+1 {
		if cells[i] < 0 || k == len(nums) {
			return false
		}
		nums[k] = cells[i]
	}
	l.nums, l.n, l.whole = nums[:k], k, true
	return true
}
