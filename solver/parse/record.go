package parse

import (
	"iter"
	"slices"
)

// collectRecords enters a list of objects, such as [{"jump": 4}, {"jump": 0}],
// as a table whose columns are the keys.
func (c *contest) collectRecords(text string) {
	s := scanner{text: text}
	if first := s.next(); c.rank > bare || first.kind != opening || s.is(first, '(') {
		return
	}
	var columns []column
	for key, v := range fields(text) {
		i := slices.IndexFunc(columns, func(c column) bool { return c.name == key })
		if i < 0 && len(columns) < maxColumns {
			i, columns = len(columns), append(columns, column{name: key})
		}
		if i >= 0 {
			columns[i].see(v.text)
		}
	}
	if len(columns) == 0 {
		return
	}
	// A key that appears once is a fact about the whole, such as "id": 77.
	columns = slices.DeleteFunc(columns, func(c column) bool { return c.filled == 1 })
	read := func(i int) reading {
		var l list
		for key, v := range fields(text) {
			if key != columns[i].name {
				continue
			}
			if f := l.add(v); f != nil {
				return reading{fault: f}
			}
		}
		if slices.ContainsFunc(columns, func(c column) bool { return c.filled > l.n }) {
			return failure(nowhere, "Some records have no "+short(columns[i].name)+".")
		}
		return l.reading()
	}
	if slices.ContainsFunc(columns, func(c column) bool { return c.numbers > 0 }) {
		c.enter(candidate{rank: bare, read: func() reading {
			var m menu
			offerColumns(&m, columns, read)
			return m.settle(nowhere, severalColumns)
		}})
	}
}

// fields yields each key of text and the token after its colon.
func fields(text string) iter.Seq2[string, cell] {
	return func(yield func(string, cell) bool) {
		s := scanner{text: text}
		for before, t := (token{}), s.next(); t.kind != endOfText; before, t = t, s.next() {
			if before.kind != word || !s.is(t, ':') {
				continue
			}
			if v := s.peek(); !yield(s.of(before), cell{s.of(v), v.at}) {
				return
			}
		}
	}
}
