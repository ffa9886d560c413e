package parse

import (
	"iter"
	"slices"
	"strings"
)

// countRecords tells the parent of the frame that ends at t about the records in it. A record is
// a pair of braces with a number under a key, at any depth. Square brackets keep their records.
func (f *finder) countRecords(fr, parent *frame, t token) {
	braces, round := f.is(fr.open, '{'), f.is(fr.open, '(')
	switch {
	case braces:
		parent.braces++
		if fr.keyed || fr.records > 0 {
			parent.records++
		}
	case round:
		parent.records += fr.records
	}
	// A damaged record has no number, so all braces with a key count here.
	if len(f.stack) == 1 && (braces && fr.code || round && fr.records > 0) {
		if f.unlisted.end == 0 {
			f.unlisted.at = fr.open.at
		}
		f.unlisted.end = t.end
	}
}

// enterRecords enters a list of records that ends at t, such as [{"jump": 4}, {"jump": 0}].
func (f *finder) enterRecords(fr *frame, t token) {
	text, at, braces := f.text, fr.open.at, fr.braces
	f.hide(at, t.end)
	switch {
	case fr.lists > 0 && f.rank > bare:
		return // the records hold arrays, as test cases do
	case fr.numbers > 0:
		f.refuse(fr, bare, at, "This list mixes values and records.")
		return
	}
	k := candidate{at: at, name: fr.name, rank: single, role: f.section.roleOf(fr.role),
		headed: f.section.role == theInput, several: fr.records > 1}
	if k.several {
		k.rank = bare
		f.listed = true
	}
	k.read = func() reading {
		if code := operation(text, t.end); code != "" {
			return failure(t.end, notRun(code))
		}
		table := records{text: text[:t.end], at: at, least: braces, applied: applied(text, at, t.end)}
		return table.read(table.columns())
	}
	f.enter(k)
}

// enterUnlisted enters the records that are in no list, such as JSON lines, unless a list was found.
func (f *finder) enterUnlisted() {
	if f.listed || f.rank > bare || f.stack[0].records == 0 {
		return
	}
	table := records{text: f.text[:f.unlisted.end], at: f.unlisted.at}
	columns := table.columns()
	if slices.ContainsFunc(columns, func(c column) bool { return c.numbers > 0 }) {
		f.enter(candidate{at: table.at, rank: bare, read: func() reading { return table.read(columns) }})
	}
}

// records is text[at:] as a table whose columns are the keys.
type records struct {
	text    string
	at      int
	least   int    // the number of records, or 0 if only the keys tell it
	applied string // code around them that is not run
}

// columns tallies the values under each key.
func (r records) columns() []column {
	var columns []column
	for key, v := range r.fields() {
		i := slices.IndexFunc(columns, func(c column) bool { return c.name == key })
		if i < 0 && len(columns) < maxColumns {
			i = len(columns)
			columns = append(columns, column{name: key})
		}
		if i >= 0 {
			columns[i].see(v.text)
		}
	}
	if r.least > 0 && !slices.ContainsFunc(columns, func(c column) bool { return c.numbers > 1 }) {
		return columns
	}
	// A key that appears once is a fact about the whole, such as "id": 77.
	return slices.DeleteFunc(columns, func(c column) bool { return c.filled == 1 })
}

// read reads the column that holds the array, or offers those that may.
func (r records) read(columns []column) reading {
	var m menu
	offerColumns(&m, columns, func(i int) reading {
		l := list{applied: r.applied}
		for key, v := range r.fields() {
			if key != columns[i].name {
				continue
			}
			if f := l.add(v); f != nil {
				return reading{fault: f}
			}
		}
		if l.n < r.least || slices.ContainsFunc(columns, func(c column) bool { return c.filled > l.n }) {
			return failure(nowhere, "Some records have no "+short(columns[i].name)+".")
		}
		return l.reading()
	})
	return m.settle(nowhere, severalColumns)
}

// fields yields each key and what follows its colon.
func (r records) fields() iter.Seq2[string, cell] {
	return func(yield func(string, cell) bool) {
		s := scanner{text: r.text, at: r.at}
		for before, t := (token{}), s.next(); t.kind != endOfText; before, t = t, s.next() {
			if key := s.key(before, t); key != "" && !yield(key, s.field()) {
				return
			}
		}
	}
}

// key returns the name before t if t is a colon, or else "". In quotation marks it may be several words.
func (s *scanner) key(before, t token) string {
	const longest = 100
	if !s.is(t, ':') {
		return ""
	}
	head := strings.TrimRight(s.text[max(0, t.at-longest):t.at], " ")
	if last := len(head) - 1; isQuote(byteAt(head, last)) {
		return strings.TrimSuffix(head[strings.LastIndexByte(head[:last], head[last])+1:last], `\`)
	}
	if before.kind != word {
		return ""
	}
	return s.of(before)
}

var fieldEnds = setOf(",;}])\n\"'\\")

// field returns the value that comes next. It may be more than a token, as in "1 or 2" and "n/a".
func (s *scanner) field() cell {
	t := s.peek()
	switch t.kind {
	case separator, closing:
		return cell{at: t.at}
	case number, word, symbol:
		rest := s.text[t.end:min(len(s.text), t.end+longestNumber)]
		if end := fieldEnds.find(rest, 0); end < len(rest) {
			t.end += end
		}
	}
	return cell{strings.TrimRight(s.of(t), " \t"), t.at}
}
