package parse

import "strings"

// read picks the reading that fits the shape of the block.
func (b *block) read() reading {
	b.takeIndexHeader()
	if b.height == 1 && (b.header.width < 2 ||
		b.first.pure() && (b.width > 2 && b.name(0) == "" || !oneOf(b.name(0), indexNames))) {
		return b.across(b.first)
	}
	if r, ok := b.counted(); ok {
		return r
	}
	switch {
	case b.width == 1 && (b.header.width > 0 || b.wordy || b.text[b.first.at] == '"' ||
		strings.Contains(b.text[b.first.at:b.first.end], "- ")):
		return b.down(0)
	case b.spacedNames() && b.ragged:
		return b.unevenRow()
	case b.width == 1:
		r := b.all()
		return r.noted(keptCount(r.Nums)...)
	case b.header.width < 2 && !b.first.wordFirst &&
		(b.ragged && b.first.pure() || b.continues(b.first) && !b.continues(b.last)):
		return b.all().noted("Joined " + count(b.height, "line") + " into one array.")
	}
	var m menu
	if b.header.width > 1 || b.width <= max(b.height, 2) || b.height >= maxChoices ||
		!b.first.pure() && !b.last.pure() && (!b.first.wordFirst || b.first.numbers < b.first.filled-1) {
		offerColumns(&m, b.columns(), b.down)
		if len(m.choices) < 2 || b.wordy || b.header.width > 1 {
			return m.settle(nowhere, severalColumns)
		}
		m.offer("All rows", b.all)
		return m.settle(nowhere, severalRows)
	}
	if b.height == 2 && isIndex(b.across(b.first).Nums) {
		return b.across(b.last).noted("Skipped the row of indices.")
	}
	if !b.wordy {
		m.offer("All rows", b.all)
	}
	n := 0
	for r := range b.rows(b.first.at, b.last.end, b.first.delimiter) {
		n++
		m.offer("Row "+decimal(n), func() reading { return b.across(r) })
	}
	return m.settle(nowhere, severalRows)
}

// unevenRow refuses a table in which a space may be inside a cell or between two.
func (b *block) unevenRow() reading {
	at := b.last.at
	for r := range b.rows(b.first.at, b.last.end, ' ') {
		if r.width != b.header.width {
			at = r.at
			break
		}
	}
	return failure(at, "This row does not fit the header. Put commas or tabs between the columns.")
}

// takeIndexHeader makes the first row the header if it has nothing above a
// column that runs 0, 1, 2, as when pandas writes numbers for names.
func (b *block) takeIndexHeader() {
	first, d := b.first, b.last.delimiter
	if top := b.split(first, d); b.height < 2 || b.header.width > 1 || top.filled != b.last.width-1 ||
		b.cells[0].text != "" && (b.height < 3 || b.text[first.at] != ' ') {
		return
	}
	below := block{sheet: b.sheet, header: b.split(first, d)}
	for r := range b.rows(first.end+1, b.last.end, d) {
		if below.height < 3 && b.cells[0].text != decimal(below.height) {
			return
		}
		below.add(r)
	}
	below.header.width = max(below.header.width, 2)
	*b = below
}

// all reads every row into one list.
func (b *block) all() reading { return readBare(b.text, b.first.from, b.last.end) }

// counted reads a judge's input: a line with a count and then that many values,
// or several such cases after a line with their number, or one case and its answer.
func (b *block) counted() (reading, bool) {
	oneCell := b.role == theInput && b.height == 2 && b.line(b.first) == "1"
	if b.first.filled > 1 || b.first.numbers != 1 || b.header.width > 1 || b.width == 1 && !oneCell {
		return reading{}, false
	}
	top, rest := b.across(b.first), readBare(b.text, b.first.end, b.last.end)
	var m menu
	switch {
	case top.fault != nil, len(rest.Nums) == b.height-1 && !oneCell:
		return reading{}, false
	case rest.fault != nil:
		return rest, b.height == 2
	case len(rest.Nums) == top.Nums[0]:
		return rest.noted("Took " + decimal(top.Nums[0]) + " on the first line as the number of values."), true
	case b.height == 2:
		m.offer("Without the first line", func() reading { return rest })
		m.offer("With the first line", b.all)
		doubt := decimal(top.Nums[0]) + " looks like a count, but the next line has " + count(len(rest.Nums), "value")
		return m.settle(b.first.from, doubt+"."), true
	}
	// A case is a line of values under its count. The first line may count the cases instead.
	cases, others, size := 0, 0, -1
	for r := range b.rows(b.first.at, b.last.end, '\n') {
		line := readBare(b.text, r.from, r.end)
		switch n := len(line.Nums); {
		case n == size && (cases+others > 1 || cases > 0 || n > 1):
			cases, others, size = cases+1, others-1, -1
			m.offer("Case "+decimal(cases), func() reading { return line })
		case n == 1:
			others, size = others+1, line.Nums[0]
		default:
			return reading{}, false
		}
	}
	if others > 1 || others == 1 && (top.Nums[0] != cases || b.last.filled == 1 && size >= 0) {
		m.offer("All lines", b.all)
		const doubt = "Some lines with one number may be counts or answers. Choose the array."
		return m.settle(b.last.from, doubt), cases > 0
	}
	choice := m.settle(nowhere, "There are "+count(cases, "test case")+" here. Choose one.")
	return choice.noted("Took the lines with one number as counts."), cases > 0
}

// keptCount returns a note if the first value could be the number of the others.
func keptCount(nums []int) []string {
	if len(nums) < 2 || nums[0] != len(nums)-1 {
		return nil
	}
	return []string{"Took " + decimal(nums[0]) + " on the first line as a value. " +
		"If it is the number of values, delete it."}
}

// valuesFrom returns where the values of r start, after the words that lead them.
// One letter is no such word: it is more likely a mistyped value.
func (b *block) valuesFrom(r row) int {
	words := scanner{text: b.text[:r.end], at: r.from}
	t, from := words.next(), r.from
	if r.labelled() ||
		t.kind == word && t.end-t.at == 1 && b.height == 1 && r.delimiter != '\t' && words.peek().kind != word {
		return from
	}
	for ; t.kind == word || t.kind == separator || t.kind == symbol && from > r.from; t = words.next() {
		from = t.end
	}
	if t.kind != number {
		return r.from
	}
	return from
}

// across reads the values of one row.
func (b *block) across(r row) reading {
	from := b.valuesFrom(r)
	result := readList(b.text[:r.end], from, func(l *list) *fault {
		if r.delimiter != '\t' && r.delimiter != ';' || r.filled < 2 ||
			r.numbers < r.filled-1 || !r.pure() && !r.wordFirst {
			return l.values(0)
		}
		at := r.end - len(strings.TrimLeft(b.text[from:r.end], " \t;"))
		for text := range strings.SplitSeq(strings.TrimRight(b.text[at:r.end], " \t;"), string(rune(r.delimiter))) {
			b.cells = b.cells[:0]
			b.addCell(text, at, true)
			if f := l.add(b.cells[0]); f != nil {
				return f
			}
			at += len(text) + 1
		}
		return nil
	})
	if skipped := strings.Trim(b.text[r.from:from], " \t,;|\""); skipped != "" {
		return result.noted("Skipped “" + short(skipped) + "” before the values.")
	}
	if strings.ContainsAny(b.text[r.from:from], ",;") {
		return result.noted("Skipped the empty cells before the values.")
	}
	if b.height == 1 && !r.labelled() && (r.delimiter == ' ' || r.delimiter == '\t') &&
		!strings.Contains(b.text[from:r.end], ",") {
		return result.noted(keptCount(result.Nums)...)
	}
	return result
}

// name returns the header of column i, or "". A header that is one cell short
// names no index, as R and pandas print it.
func (b *block) name(i int) string {
	if b.header.width == 0 {
		return ""
	}
	if b.split(b.header, b.header.delimiter).width == b.width-1 {
		i--
	}
	if i < 0 || i >= len(b.cells) {
		return ""
	}
	return b.cells[i].text
}

// columns tallies the cells of each column.
func (b *block) columns() []column {
	columns := make([]column, b.width)
	for i := range columns {
		columns[i].name = b.name(i)
	}
	take := func(s stretch) bool {
		s.tally(columns)
		return true
	}
	for range b.rowsBesides(take) {
		for i, c := range b.cells[:min(len(b.cells), b.width)] {
			columns[i].see(c.text)
		}
	}
	return columns
}

// down reads column i. It may end above the last row only if its neighbours go on.
func (b *block) down(i int) reading {
	l := list{nums: make([]int, 0, min(b.height, MaxCells))}
	missing, blanks := cell{}, 0
	for r := range b.rowsBesides(func(s stretch) bool { return blanks == 0 && s.addTo(&l, i) }) {
		c := cell{at: r.end}
		if i < r.width {
			c = b.cells[i]
		}
		if c.text == "" && b.width > 1 && l.n > 0 {
			blanks++
			if blanks == 1 {
				missing = c
			}
			continue
		}
		if blanks > 0 {
			c = missing
		}
		if f := l.add(c); f != nil {
			return reading{fault: f}
		}
	}
	if blanks > 0 {
		return l.reading().noted("Skipped " + count(blanks, "row") + " with no value at the end.")
	}
	return l.reading()
}
