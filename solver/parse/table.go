package parse

import (
	"strings"
	"unicode/utf8"
)

// A table is the rows of a sheet between its headings and its footers.
type table struct {
	sheet
	header row // the last heading, if it has no number
	first  row
	extent
	seen [maxColumns]column
}

// An extent is the shape of the rows of a table, from the first on.
type extent struct {
	last   row
	height int // rows that are not empty
	empty  int
	width  int  // of the widest row
	ragged bool // the rows differ in width
	words  bool // some cell is no number
	headed int  // rows that start with a label or a word
}

// maxRows is where the search for the last row or pair of brackets ends. It is above
// MaxCells because a column may stop short.
const maxRows = MaxCells + MaxCells/4

// tabular reads a text that has no list in brackets.
func tabular(text string, e *effort) reading {
	t := table{sheet: sniff(text, e)}
	headings, ok := t.findTop()
	if !ok {
		if startsNumber(text, 0) {
			return t.list(0, len(text))
		}
		return failure(nowhere, noArray)
	}
	if t.findBottom(); t.height > maxRows {
		return failure(nowhere, tooManyCells)
	}
	r := t.read()
	if headings > 0 {
		r.note("Skipped " + t.describe(text[:t.first.at], "above"))
	}
	if t.empty > 0 {
		r.note("Skipped " + count(t.empty, "empty row") + ".")
	}
	if rest := text[t.last.end:]; strings.Trim(rest, " \t\n,;|\"") != "" {
		r.note("Skipped " + t.describe(rest, "below"))
	}
	return r
}

// describe ends a sentence about skipped lines.
func (t *table) describe(lines, side string) string {
	n, nearest := 0, ""
	for at, end := 0, 0; at < len(lines); at = end + 1 {
		end = lineEnd(lines, at)
		t.effort.spend(rowEffort, end-at)
		if line := strings.Trim(lines[at:end], " \t\n,;|\""); line != "" {
			if n++; n == 1 || side == "above" {
				nearest = line
			}
		}
	}
	nearest = strings.ReplaceAll(short(nearest), "\t", " ")
	if n == 1 {
		return "the line “" + nearest + "” " + side + " the values."
	}
	return count(n, "line") + " " + side + " the values, among them “" + nearest + "”."
}

// findTop sets the header and the first row, and counts the headings. A row
// that starts with a word is a heading unless the next one is of its kind.
func (t *table) findTop() (headings int, ok bool) {
	var held, above row // a row with numbers that may be a heading; the header before it
	gap := false
	for c := t.rows(0, len(t.text)); c.next(); {
		r := &c.row
		if r.filled == 0 {
			gap = true
			continue
		}
		if held.numbers > 0 && t.first.numbers == 0 {
			alike := r.headed && r.labelled() == held.labelled() && (r.width == held.width || r.labelled() && held.filled > 1)
			if alike && (!gap || r.numbers > 0) || held.numbers > 1 && !gap && r.numbers > 0 {
				break
			}
			t.first = held // stands only if no later row has a number
		}
		switch {
		case r.numbers == 0 && !gap && r.filled < r.width && r.width == t.header.width && t.header.filled == r.width && held.numbers == 0:
			t.first = *r // under a full header, with its value missing
			return headings, true
		case r.numbers == 0 && (t.delimiter != '\n' || !startsNumber(t.text, r.lead.at) || isLetter(t.text[r.lead.end-1]) || !t.isList(r)):
			t.header = *r
		case t.overIndex(r):
			t.header = *r
		case r.headed && r.numbers > 0:
			above, held, t.header, t.first = t.header, *r, row{}, row{}
		default:
			t.first = *r
			return headings, true
		}
		headings, gap = headings+1, false
	}
	t.first, t.header = held, above
	headings = 0
	for c := t.rows(0, held.at); c.next(); {
		r := &c.row
		headings += min(r.filled, 1)
	}
	return headings, held.numbers > 0
}

// overIndex reports whether r has nothing above a first column that runs 0, 1,
// 2, as when pandas writes columns that have numbers for names.
func (t *table) overIndex(r *row) bool {
	width, least := r.width, 1
	if corner := t.nth(r, 0); t.delimiter == ' ' && corner.at > r.at && !r.headed {
		width, least = width+1, 2
	} else if corner.at < corner.end {
		return false
	}
	n := 0
	for c := t.rows(r.end+1, len(t.text)); n < 3 && c.next() && c.filled > 0; n++ {
		if cell := t.nth(&c.row, 0); c.width != width || t.text[cell.at:cell.end] != "012"[n:n+1] {
			return false
		}
	}
	return n >= least
}

// list reads text[at:end] as one list without brackets.
//
//go:noinline
func (t *table) list(at, end int) reading { return readList(t.text[:end], at, t.effort, (*list).bare) }

// all reads every row into one list.
//
//go:noinline
func (t *table) all() reading { return t.list(t.first.from, t.last.end) }

// continues reports whether r ends with a comma.
func (t *table) continues(r *row) bool {
	return strings.HasSuffix(strings.TrimRight(t.text[r.at:r.end], " "), ",")
}

// isList reports whether r holds only values and separators.
func (t *table) isList(r *row) bool { return t.count(r) > 0 }

// count returns the number of values in r, or 0 if it holds anything else.
func (t *table) count(r *row) int {
	l := list{scanner: scanner{text: t.text[:r.end], at: r.from, effort: t.effort}}
	if l.bare() != nil {
		return 0
	}
	return l.n
}

var totals = []string{"total", "sum", "average", "合计"}

// findBottom finds the last row and the shape of the table, and tallies its
// columns. The rows after the last start with a word, and have no number,
// another shape or a name like "Total".
func (t *table) findBottom() {
	next := t.extent
	for c := t.rows(t.first.at, len(t.text)); c.next(); {
		r := &c.row
		if r.filled == 0 {
			next.empty++
			continue
		}
		next.last = *r
		next.height++
		next.width = max(next.width, r.width)
		next.ragged = next.ragged || r.width != t.first.width
		next.words = next.words || r.numbers < r.filled
		if r.headed {
			next.headed++
		}
		lead := t.text[r.lead.at:r.lead.end]
		footer := r.headed && (r.labelled() || isLetter(lead[0])) &&
			(r.numbers == 0 && (r.filled < t.first.filled || !t.first.headed || t.first.labelled()) ||
				!t.first.headed && (r.labelled() || r.filled != t.first.filled) ||
				oneOf(strings.TrimSuffix(lead, ":"), totals))
		if footer && next.height > 1 {
			continue
		}
		if next.height > t.height+1 { // what looked like footers are rows
			for skipped := t.rows(t.last.end+1, r.at); skipped.next(); {
				t.tally(&skipped.row)
			}
		}
		t.tally(r)
		t.effort.earn(t.height, next.height)
		for !footer && r.filled == t.first.filled && next.height <= maxRows {
			cells := c.batch()
			if len(cells) == 0 {
				break
			}
			n := len(cells) / r.width
			if next.height += n; r.headed {
				next.headed += n
			}
			for i := range min(r.width, maxColumns) {
				t.seen[i].takeEvery(cells[i:], r.width)
			}
			t.effort.earn(next.height-n, next.height)
			t.measure(&next.last, r.at)
		}
		t.extent = next
		if t.height > maxRows {
			return
		}
	}
}

// read picks the reading that fits the shape of the table.
func (t *table) read() reading {
	titled := t.header.filled > 0
	if t.height == 1 && (t.header.width < 2 || !isIndexName(t.name(0))) {
		return t.across(&t.first)
	}
	if r, ok := t.counted(); ok {
		return r
	}
	var m menu
	switch {
	case t.delimiter == '\n' && !t.words && titled:
		return t.down(0)
	case t.delimiter == '\n' && !t.words:
		// 1,200 on a line of its own is one number or two.
		m.offer("One number a line", t.down(0))
		if r := t.all(); r.fault == nil || r.fault.choices == nil {
			m.offer("Separate numbers", r)
		} else {
			return r
		}
		r := m.settle(nowhere, "A line holds what may be one number or two.")
		if n := len(r.Nums) - 1; n > 0 && r.Nums[0] == n {
			r.note(keptCount(n))
		}
		return r
	case t.first.labelled() && t.headed == t.height:
	case t.delimiter == '\n', t.header.filled < 2 && t.headed <= 1 && (t.ragged && (!t.words || t.first.numbers == t.first.filled) ||
		!t.words && t.continues(&t.first) && !t.continues(&t.last)):
		r := t.all()
		r.note("Joined " + count(t.height, "line") + " into one array.")
		return r
	case t.header.filled > 1 || t.width <= max(t.height, 2) || t.height >= maxChoices || t.words && t.first.numbers < t.first.filled-1:
		offerColumns(&m, t.columns(), t.down)
		if len(m.choices) > 1 && !t.words && t.header.filled < 2 {
			if m.open() {
				m.offer("All rows", t.all())
			}
			return m.settle(nowhere, severalRows)
		}
		return m.settle(nowhere, severalColumns)
	}
	if top := t.across(&t.first); t.height == 2 && !t.ragged && !t.first.labelled() && isIndex(top.Nums) {
		r := t.across(&t.last)
		r.note("Skipped the row of indices.")
		return r
	}
	if t.headed == 0 {
		m.offer("All rows", t.all())
	}
	n := 0
	for c := t.rows(t.first.at, t.last.end); c.next(); {
		r := &c.row
		if r.filled == 0 {
			continue
		}
		if n++; !m.open() {
			break
		}
		m.offer("Row "+decimal(n), t.across(r))
	}
	return m.settle(nowhere, severalRows)
}

// across reads the values of one row, after the words that lead it.
func (t *table) across(r *row) reading {
	from := r.lead.at
	if isQuote(byteAt(t.text, from-1)) && from > r.from {
		from--
	}
	for next := r.from; r.headed && !r.labelled() && next <= r.end; {
		var cell token
		at := next
		cell, next, _ = t.cell(next, r.end)
		name := t.text[cell.at:cell.end]
		if name != "" && (!isLetter(name[0]) || len(name) == 1 && t.height == 1 && t.header.filled == 0 && at == r.from && t.delimiter != '\t') {
			from = at
			break
		}
		// A sentence may run into its first value: "The array is 4, 0, 2".
		if lead := strings.TrimRight(name, "0123456789.-"); t.delimiter == ',' && lead != "" && startsNumber(name[len(lead):], 0) &&
			(lead[len(lead)-1] == ' ' || lead[len(lead)-1] >= utf8.RuneSelf) {
			from = cell.at + len(lead)
			break
		}
	}
	var result reading
	if cells := t.delimiter == '\t' || t.delimiter == ';'; cells && r.filled > 1 && r.numbers >= r.filled-1 && (r.numbers == r.filled || r.headed) {
		result = readList(t.text, from, t.effort, func(l *list) *fault {
			for next := from; strings.TrimLeft(t.text[min(next, r.end):r.end], " \t;") != ""; {
				var cell token
				cell, next, _ = t.cell(next, r.end)
				if f := l.add(cell, t.spelling(cell)); f != nil {
					return f
				}
			}
			return nil
		})
	} else {
		result = t.list(from, r.end)
	}
	switch skipped := t.text[r.from:from]; {
	case from > r.lead.at:
		result.note("Skipped “" + short(strings.Trim(skipped, " \t,;|\"")) + "” before the values.")
	case strings.ContainsAny(skipped, ",;"):
		result.note("Skipped the empty cells before the values.")
	}
	return result
}
