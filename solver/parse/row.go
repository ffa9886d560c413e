package parse

import (
	"strings"
)

// A sheet is text seen as rows of cells.
type sheet struct {
	text      string
	delimiter byte // '\n' if a row is one cell
	effort    *effort
}

// A row is one line of a sheet.
type row struct {
	at, end int
	from    int // where the cells start: after a label such as "nums =", or at
	width   int // cells, empty ones included
	filled  int
	numbers int
	lead    token // the first cell that is not empty
	headed  bool  // it starts with a label or a cell that is no number
}

func (r *row) labelled() bool { return r.from > r.at }

// sniff returns the sheet of text whose first rows hold the most numbers.
func sniff(text string, e *effort) sheet {
	const sampleBytes, sampleRows = 16 << 10, 60
	best, most := sheet{text, '\n', e}, 0
	for _, delimiter := range []byte("\t;|, \n") {
		s, score, seen := sheet{text[:min(len(text), sampleBytes)], delimiter, e}, 0, 0
		for c := s.rows(0, len(s.text)); c.next(); {
			r := &c.row
			if r.numbers > 0 && (r.width > 1 || delimiter == '\n') && (delimiter == '\n' || !s.padded(r)) {
				if score += 2; r.numbers == r.filled {
					score++
				}
			}
			if seen++; seen == sampleRows {
				break
			}
		}
		if score > most {
			best.delimiter, most = delimiter, score
		}
	}
	return best
}

// padded reports whether r is one number with a group like 000.
func (s *sheet) padded(r *row) bool {
	line := strings.TrimSpace(s.text[r.from:r.end])
	_, f := value(line)
	return f == sound && (strings.Contains(line, ",0") || strings.Contains(line, " 0"))
}

// A cursor walks the rows of a sheet. It leaves out rules, code fences, and
// the parts of a problem statement from "Output:" to the next "Input".
type cursor struct {
	row
	sheet      *sheet
	stop       int
	cells      []int // of the last batch
	commentary bool
}

// rows returns a cursor before the first of the lines in text[at:stop].
//
//go:noinline
func (s *sheet) rows(at, stop int) cursor {
	return cursor{row: row{end: at - 1}, sheet: s, stop: stop}
}

// next moves to the next row and reports whether there is one.
func (c *cursor) next() bool {
	for c.end+1 < c.stop {
		c.sheet.measure(&c.row, c.end+1)
		line := c.sheet.text[c.at:c.end]
		rule := false
		if c.headed {
			if colon := strings.IndexByte(line, ':'); colon >= 0 && isCommentary(strings.TrimLeft(line[:colon], " *")) {
				c.commentary = true
			} else if c.commentary {
				c.commentary = !mentions(line[:min(len(line), 20)], inputLabels)
			}
			rule = !isLetter(line[0]) && (strings.HasPrefix(line, "```") || strings.Contains(line, "--") && strings.Trim(line, "-+|: \t") == "")
		}
		if !c.commentary && !rule {
			return true
		}
	}
	return false
}

// measure sets r to the line that starts at an offset.
func (s *sheet) measure(r *row, at int) {
	*r = row{at: at, from: at, end: lineEnd(s.text, at)}
	s.effort.spend(rowEffort, r.end-at)
	if line := s.text[at:r.end]; line != "" && !isDigit(line[0]) && max(strings.IndexByte(line, ':'), strings.IndexByte(line, '=')) > 0 {
		i := max(strings.LastIndexByte(line, ':'), strings.LastIndexByte(line, '='), 0)
		name := strings.TrimRight(line[:i], ` :*"'`)
		values := strings.TrimLeft(line[min(i+1, len(line)):], " *")
		last := byteAt(name, len(name)-1)
		if (isLetter(last) || last == ']' || line[i] == '=' && name != "") && startsNumber(strings.TrimLeft(values, `"'`+"\t`"), 0) {
			r.from, r.headed = r.end-len(strings.TrimLeft(values, `"`)), true
		}
	}
	for from := r.from; from <= r.end; r.width++ {
		var cell token
		if cell, from, r.end = s.cell(from, r.end); cell.at == cell.end {
			continue
		}
		_, f := value(s.spelling(cell))
		if f == notNumber && isPlaceholder(s.text[cell.at:cell.end]) {
			f = sound // a row of data, even if it cannot be read
		}
		if f != notNumber {
			r.numbers++
		}
		if r.filled++; r.filled == 1 {
			r.lead, r.headed = cell, r.headed || f == notNumber
		}
	}
}

// longestQuote, in bytes, bounds the search for the end of a quoted cell.
const longestQuote = 500

// cell returns the cell that starts at i, without the spaces and quotation
// marks around it, and the start of the next, which is past end if there is
// none. A quoted cell may run over a line end, and so move the end of the row.
func (s *sheet) cell(i, end int) (cell token, next, rowEnd int) {
	text, start := s.text, i
	space := func(c byte) bool { return c == ' ' || c == '\t' && s.delimiter != '\t' }
	for i < end && space(text[i]) {
		i++
	}
	next = i
	if i < end && text[i] == '"' {
		quote := text[:min(len(text), i+longestQuote)]
		j := i + 1
		for ; j < len(quote); j++ {
			if quote[j] != '"' {
				continue
			}
			if j++; byteAt(text, j) != '"' {
				if c := byteAt(text, j); j <= end || c == s.delimiter || c == '\n' || c == 0 {
					next = j
				}
				break
			}
		}
		if s.effort.spend(0, j-i); next > end {
			end = lineEnd(text, next)
		}
	}
	for next < end && text[next] != s.delimiter {
		next++
	}
	j := next
	for i < j && (space(text[i]) || isQuote(text[i]) || text[i] == '=') {
		i++
	}
	for i < j && (space(text[j-1]) || isQuote(text[j-1]) || text[j-1] == ',' && s.delimiter == '\n') {
		j--
	}
	for s.delimiter == ' ' && next+1 < end && text[next+1] == ' ' {
		next++
	}
	if s.delimiter == ' ' && next+1 == end {
		next++
	}
	s.effort.spend(cellEffort, next-start)
	return token{word, i, j}, next + 1, end
}

var placeholders = []string{"nan", "inf", "na", "n/a", "#n/a", "null", "none"}

// isPlaceholder reports whether a program writes cell in place of a number.
//
//go:noinline
func isPlaceholder(cell string) bool {
	return 2 <= len(cell) && len(cell) <= 8 && (oneOf(cell, placeholders) || cell[0] == '#' && cell[len(cell)-1] == '!')
}

// spelling returns the text of a cell for [value]. Where a comma is not the
// delimiter it may be a decimal one, as in 4,0.
func (s *sheet) spelling(cell token) string {
	text := s.text[cell.at:cell.end]
	if i := skipDigits(text, 0); i > 0 && byteAt(text, i) == ',' && !isGroup(text, i) && skipDigits(text, i+1) == len(text) &&
		(s.delimiter == ';' || s.delimiter == '\t' || byteAt(s.text, cell.at-1) == '"') {
		return text[:i] + "." + text[i+1:]
	}
	return text
}
