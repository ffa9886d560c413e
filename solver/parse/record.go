package parse

import "slices"

// records reads a list of objects, such as [{"jump": 4}, {"jump": 0}], as a
// table whose columns are the keys. It reports false if text is not JSON.
func records(text string) (reading, bool) {
	s := scanner{text: text}
	first := s.next()
	if first.kind != opening || s.is(first, '(') {
		return reading{}, false
	}
	// fields calls visit with each key and the token after it.
	fields := func(visit func(key string, v token) bool) {
		s.at = 0
		for key, t := first, s.next(); t.kind != endOfText; key, t = t, s.next() {
			if key.kind == word && s.is(t, ':') && !visit(s.of(key), s.peek()) {
				return
			}
		}
	}
	var columns []column
	fields(func(key string, v token) bool {
		i := slices.IndexFunc(columns, func(c column) bool { return c.name == key })
		if i < 0 && len(columns) < maxColumns {
			i, columns = len(columns), append(columns, column{name: key})
		}
		if i >= 0 {
			columns[i].see(s.of(v))
		}
		return true
	})
	if len(columns) == 0 {
		return reading{}, false
	}
	rows := 0
	for i, c := range columns {
		if rows = max(rows, c.filled); c.filled == 1 {
			columns[i] = column{} // a fact about the whole, such as "id": 77
		}
	}
	var m menu
	offerColumns(&m, columns, func(i int) (r reading) {
		l := list{scanner: s, nums: make([]int, 0, min(rows, MaxCells))}
		fields(func(key string, v token) bool {
			if key == columns[i].name {
				r.fault = l.add(v, s.of(v))
			}
			return r.fault == nil
		})
		if r.fault == nil && l.n < rows {
			return failure(nowhere, "Some records have no "+short(columns[i].name)+".")
		}
		r.Nums = l.nums
		return r
	})
	return m.settle(nowhere, severalColumns), true
}
