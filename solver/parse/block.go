package parse

import (
	"slices"
	"strings"
)

// A block is a run of rows that belong together: a list, a column or a table.
type block struct {
	*sheet
	header      row // its width is 0 if there is none
	first, last row
	role        role
	height      int  // rows that are not blank
	width       int  // of the widest row
	ragged      bool // the rows differ in width
	wordy       bool // some row is not a list of numbers
	wordFirst   bool // the rows start with a word, which a damaged first row does not tell
	stretches   []stretch
}

// collectBlocks enters the blocks of text. Notes quote from the original.
func (c *contest) collectBlocks(text, original string) {
	const remembered = 8
	s := &sheet{text: text, trimmed: len(strings.TrimSpace(text))}
	var b block
	var part section
	var between []row // the last lines since b.last that hold no data
	var after row     // the first of them
	finish := func() {
		if b.height > 0 {
			c.enterBlock(b, original)
		}
		b = block{}
	}
	for at, n := 0, 0; at < len(text) && c.limit == nil; {
		r := s.rowAt(at)
		at = r.end + 1
		headed := part.see(text[r.at:r.end])
		if s.blank(r) {
			continue
		}
		n++
		if n > maxRows {
			c.limit = faultAt(nowhere, tooMuchText)
		}
		if len(between) == 0 {
			after = r
		}
		if joined, ok := b.joins(r, after, between); ok && (!headed || b.header.width > 1 && joined.width > 1) {
			if len(between) > 0 {
				b.addRows(b.last.end+1, r.at)
			}
			b.add(joined)
			between = between[:0]
			if !headed {
				n += b.extend()
				at = b.last.end + 1
			}
			continue
		}
		if headed {
			finish()
		}
		r = s.sniff(r)
		first, above := r, between
		if n := len(between) - 1; n >= 0 && r.isSentence() && s.aligned(between[n], r) {
			first, above = between[n], between[:n]
		}
		switch {
		case r.numbers == 0 && startsNumber(text, r.from) && c.tied == 0:
			from, end := r.from, r.end
			c.enter(candidate{at: from, rank: doubtful, read: func() reading { return readBare(text, from, end) }})
		case r.numbers == 0, headed && !r.labelled():
		case r.isSentence() && first == r && !r.labelled() && !s.underName(r, between):
			alone := block{sheet: s, first: r, last: r, height: 1, width: r.width, wordy: true, role: part.role}
			c.enterBlock(alone, original)
		default:
			finish()
			b, between = s.begin(first, r.end, above), between[:0]
			b.role = part.roleOf(nameRole(b.label()))
			continue
		}
		between = append(slices.Delete(between, 0, max(0, len(between)-remembered)), r)
	}
	finish()
}

// add makes r the last row.
func (b *block) add(r row) {
	b.height++
	if b.height == 1 {
		b.first = r
	}
	b.last, b.width = r, max(b.width, r.width)
	b.ragged = b.ragged || r.width+r.beyond != b.first.width+b.first.beyond
	b.wordy = b.wordy || !r.listed() || !r.pure() && !b.ragged && r.width > 1
}

// addRows adds the rows of text[at:end].
func (b *block) addRows(at, end int) {
	for r := range b.rows(at, end, b.first.delimiter) {
		b.add(r)
	}
}

// label returns the last word of the label of the first row, or "".
func (b *block) label() string {
	label := strings.TrimRight(b.text[b.first.at:b.first.from], " \t:=*\"'`[]")
	return label[strings.LastIndexAny(label, " \t\"*")+1:]
}

// enterBlock ranks a block by its form.
func (c *contest) enterBlock(b block, original string) {
	k := candidate{at: b.first.from, name: b.label(), rank: bare, role: b.role,
		headed: b.role == theInput, several: b.height > 1 || b.first.numbers > 1}
	if b.first.isSentence() && strings.ContainsAny(b.text[b.first.at:b.first.end], "<≤") {
		return // a constraint such as 1 <= n <= 100
	}
	sentence := b.first.isSentence() || b.first.wordFirst && b.height == 1 && b.first.numbers < b.first.filled-1
	switch {
	case b.height == 1 && sentence && !b.first.labelled() &&
		readBare(b.text, b.valuesFrom(b.first), b.first.end).fault != nil:
		k.rank = doubtful
		if b.first.wordFirst && b.first.numbers < 2 {
			return
		}
	case !k.several && (b.first.pure() && b.trimmed > b.first.end-b.first.at || b.first.wordFirst || sentence):
		k.rank = single
	case strings.Contains(b.text[b.first.at:b.first.from], ","), // l, r = 0, 0
		b.header.width < 2 && (sentence || b.first.wordFirst && b.height == 1 && b.first.numbers < 3):
		k.rank = inPassing
	}
	if k.rank == single && (b.first.pure() || b.text[b.first.at] == '_') &&
		!b.first.labelled() && b.role != theAnswer && !c.inComment {
		c.loose++
	}
	if kept := c.enter(k); kept != nil {
		b := b
		kept.read = func() reading { return b.read().noted(b.skipped(original)...) }
	}
}

// skipped returns the notes on the lines of the text that are not rows of b.
func (b *block) skipped(text string) (notes []string) {
	describe := func(lines, side string) {
		n, nearest := 0, ""
		for line := range strings.Lines(lines) {
			line = strings.Trim(line, " \t\n,;|\"")
			if line != "" && !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "--") {
				n++
				if n == 1 || side == "above" {
					nearest = line
				}
			}
		}
		nearest = "“" + strings.ReplaceAll(short(nearest), "\t", " ") + "”"
		if n == 1 {
			notes = append(notes, "Skipped the line "+nearest+" "+side+" the values.")
		} else if n > 1 {
			notes = append(notes, "Skipped "+count(n, "line")+" "+side+" the values, among them "+nearest+".")
		}
	}
	describe(text[:b.first.at], "above")
	empty, at := 0, b.first.at
	for _, s := range b.stretches {
		empty += emptyLines(b.text[at:s.at])
		at = min(s.end+1, b.last.end)
	}
	empty += emptyLines(b.text[at:b.last.end])
	if empty > 0 {
		notes = append(notes, "Skipped "+count(empty, "empty row")+".")
	}
	describe(text[b.last.end:], "below")
	return notes
}

// emptyLines counts the lines that hold nothing but delimiters.
func emptyLines(text string) int {
	n := 0
	for line := range strings.Lines(text) {
		if strings.Trim(line, " \t\n,;|\"") == "" {
			n++
		}
	}
	return n
}
