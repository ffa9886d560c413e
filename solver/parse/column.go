package parse

import "slices"

const severalColumns = "Several columns hold numbers. Choose one."

var indexNames = []string{"", "i", "idx", "index", "#", "id", "position"}

// A column is what is known of the cells under one name.
type column struct {
	name    string
	filled  int
	numbers int
	values  int // numbers that are whole and not negative
	first   int // the first of them
	steps   int // values that equal first plus their position
}

// see takes the next cell.
func (c *column) see(text string) {
	if text != "" {
		c.count(value(text))
	}
}

// count takes what [value] makes of the next cell that is not empty.
func (c *column) count(v int, f flaw) {
	if c.filled == 0 {
		c.first = v
	}
	if f != notNumber {
		c.numbers++
	}
	if f == sound {
		c.values++
		if v-c.first == c.filled {
			c.steps++
		}
	}
	c.filled++
}

// numbersRows reports whether the column counts up from 0 or 1.
func (c column) numbersRows() bool {
	return c.filled > 0 && c.steps == c.filled && c.first <= 1 && !mentions(c.name, []string{"jump", "nums", "val"})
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

// offerColumns adds to m each column that is named for the values or is at
// least half values, but for one that numbers the rows. Failing any, it adds
// the column with the most numbers, whose fault then explains.
func offerColumns(m *menu, columns []column, read func(int) reading) {
	var plausible []int
	index, most, used := slices.IndexFunc(columns, column.numbersRows), -1, 0
	for i, c := range columns {
		used += min(c.filled, 1)
		if i == index && (len(plausible) == 0 || c.name != "" && oneOf(c.name, indexNames)) {
			continue
		}
		if c.values > 0 && 2*c.values >= c.filled || isValueName(c.name) && (c.numbers > 0 || len(columns) == 2) {
			plausible = append(plausible, i)
		}
		if c.numbers > 0 && (most < 0 || c.numbers >= columns[most].numbers) {
			most = i
		}
	}
	switch {
	case len(plausible) > 0:
	case most >= 0:
		plausible = []int{most}
	case index >= 0:
		plausible = []int{index}
	default:
		m.broken = faultAt(nowhere, noArray)
	}
	for _, i := range plausible {
		name := decimal(i + 1)
		if columns[i].name != "" {
			name = "“" + short(columns[i].name) + "”"
		}
		m.offer("Column "+name, func() reading {
			if used > 1 {
				return read(i).noted("Took the values from column " + name + ".")
			}
			return read(i)
		})
	}
}
