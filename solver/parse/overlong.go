package parse

import "strings"

// overlong reports whether text is surely a table of more than [MaxCells] rows, without reading them all.
// A row ends with a line, a record or an inner list.
func overlong(text string) bool {
	return len(text) > MaxCells && (tooManyRows(text, "\n") || tooManyRows(text, "}") || tooManyRows(text, "]"))
}

// tooManyRows searches only the two ends of text, where headers and totals are, and counts the rows between them.
func tooManyRows(text, rowEnd string) bool {
	const edge = 8 << 10 // bytes
	near, far, tail := firstRows(text[:edge], rowEnd), firstRows(text[:2*edge], rowEnd), lastRows(text, edge, rowEnd)
	if near == far || tail == len(text) {
		return false
	}
	probe := countRows(text[near:far], rowEnd)
	ends := cellsIn(text[:far]+text[tail:], probe)
	if ends == 0 || ends+strings.Count(text[far:tail], rowEnd) <= MaxCells {
		return false
	}
	// The rows are the array only if each one that is cut out makes it shorter.
	lost := ends - cellsIn(text[:near]+text[tail:], probe)
	return 0 < probe && probe <= lost && lost < ends && ends+countRows(text[far:tail], rowEnd) > MaxCells
}

// firstRows returns the end of the last whole row of text, or 0. No row ends inside quotation marks.
func firstRows(text, rowEnd string) int {
	end, at, quotes := 0, 0, 0
	for piece := range strings.SplitAfterSeq(text, rowEnd) {
		at += len(piece)
		quotes += strings.Count(piece, `"`)
		if quotes%2 == 0 && strings.HasSuffix(piece, rowEnd) {
			end = at
		}
	}
	return end
}

// lastRows returns the start of the first whole row in the last size bytes of text, or len(text).
func lastRows(text string, size int, rowEnd string) int {
	at := len(text) - size
	quotes := strings.Count(text[at:], `"`)
	for piece := range strings.SplitAfterSeq(text[at:], rowEnd) {
		at += len(piece)
		quotes -= strings.Count(piece, `"`)
		if quotes%2 == 0 {
			break
		}
	}
	return at
}

// cellsIn returns the length of the array in text, or of the shortest choice above a length, or else 0.
func cellsIn(text string, above int) int {
	r := searchFolded(text)
	if r.fault == nil {
		return len(r.Nums)
	}
	n := 0
	for _, c := range r.fault.choices {
		if size := len(c.Result.Nums); size > above && (n == 0 || size < n) {
			n = size
		}
	}
	return n
}

var (
	digits     = setOf("0123456789")
	letters    = setOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	quoteMarks = setOf(`"`)
)

// countRows counts the rows that have a digit, up to one of words alone, which may head another table.
// The lines of a quoted cell are one row, and a comment is none.
func countRows(text, rowEnd string) int {
	n, start, end := 0, 0, rowEnd[0]
	var hasDigits, quoted uint8
	for i, c := range []byte(text) {
		hasDigits |= digits[c]
		quoted ^= quoteMarks[c]
		if c != end || quoted != 0 {
			continue
		}
		switch {
		case commentMarks[text[start]] != 0 && commentEnd(text[:i+1], start) > start:
		case hasDigits != 0:
			n++
		case letters.find(text[:i], start) < i:
			return n
		}
		start, hasDigits = i+1, 0
	}
	return n
}
