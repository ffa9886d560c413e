package parse

import "strings"

// counted reads a judge's input: a line with a count and then that many
// values, or several such cases after a line with their number.
func (t *table) counted() (reading, bool) {
	single := func(r *row) (int, bool) {
		n, f := value(strings.TrimSpace(t.text[r.from:r.end]))
		return n, f == sound
	}
	n, ok := single(&t.first)
	if !ok || t.delimiter == '\n' && !t.words || t.first.labelled() {
		return reading{}, false
	}
	rest := t.list(t.first.end, t.last.end)
	if rest.fault != nil && t.height == 2 {
		return rest, true
	}
	if rest.fault == nil && len(rest.Nums) == t.height-1 {
		return reading{}, false // a column
	}
	if rest.fault == nil && len(rest.Nums) == n {
		rest.note(tookCount(n))
		return rest, true
	}
	var m menu
	if t.height == 2 {
		m.offer("Without the first line", rest)
		m.offer("With the first line", t.list(t.first.at, t.last.end))
		return m.settle(t.first.lead.at, decimal(n)+" looks like a count, but the next line has "+count(len(rest.Nums), "value")+"."), true
	}
	from := t.first.at
	if t.height%2 == 1 {
		if from = t.first.end + 1; n != t.height/2 {
			return reading{}, false
		}
	}
	seen := 0
	for c := t.rows(from, t.last.end); c.next(); {
		r := &c.row
		if r.filled == 0 {
			continue
		}
		if seen++; seen%2 == 1 {
			n, ok = single(r)
		} else if ok = t.count(r) == n; ok && m.open() {
			m.offer("Case "+decimal(seen/2), t.list(r.at, r.end))
		}
		if !ok {
			return reading{}, false
		}
	}
	if seen < 2 {
		return reading{}, false
	}
	r := m.settle(nowhere, "There are "+count(seen/2, "test case")+" here. Choose one.")
	r.note("Took the lines with one number as counts.")
	return r, true
}

//go:noinline
func tookCount(n int) string {
	return "Took " + decimal(n) + " on the first line as the number of values."
}

//go:noinline
func keptCount(n int) string {
	return "Took " + decimal(n) + " on the first line as a value. If it is the number of values, delete it."
}
