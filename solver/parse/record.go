package parse

// records reads a list of objects, such as [{"jump": 4}, {"jump": 0}], as a
// table whose columns are the keys. It reports false if text is not JSON.
func records(text string, e *effort) (reading, bool) {
	s := scanner{text: text, effort: e}
	first := s.next()
	if first.kind != opening || s.is(first, '(') {
		return reading{}, false
	}
	var columns []column
	for key, v := s.field(); key != ""; key, v = s.field() {
		i := 0
		for i < len(columns) && columns[i].name != key {
			i++
		}
		e.spend(0, i*len(key))
		if i == len(columns) && i < maxColumns {
			columns = append(columns, column{name: key})
		}
		if i < len(columns) {
			columns[i].see(s.of(v))
		}
	}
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
	offerColumns(&m, columns, func(i int) reading {
		l := list{scanner: s, nums: make([]int, 0, min(rows, MaxCells))}
		l.at = first.end
		for key, v := l.field(); key != ""; key, v = l.field() {
			if key != columns[i].name {
				continue
			}
			if f := l.add(v, l.of(v)); f != nil {
				return reading{fault: f}
			}
		}
		if l.n < rows {
			return failure(nowhere, "Some records have no "+short(columns[i].name)+".")
		}
		return reading{Result: Result{Nums: l.nums}}
	})
	return m.settle(nowhere, severalColumns), true
}

// field returns the next key and the token after its colon, or "" if there is none.
func (s *scanner) field() (key string, v token) {
	for before, t := (token{}), s.next(); t.kind != endOfText; before, t = t, s.next() {
		if before.kind == word && s.text[t.at] == ':' {
			if v = s.next(); v.kind == word {
				s.at = v.at // it may be a key itself
			}
			return s.text[before.at:before.end], v
		}
	}
	return "", token{}
}
