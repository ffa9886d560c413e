package parse

import (
	"encoding/csv"
	"iter"
	"strings"
)

const (
	maxColumns = 64                    // that are searched for the array
	maxRows    = MaxCells + MaxCells/4 // above MaxCells, because a column may stop short

	longestQuoted = 4000 // bytes of a row with quotation marks, which the CSV reader takes in at once
)

// A cell is the text between two delimiters, without spaces and quotation marks.
type cell struct {
	text string
	at   int
}

// A row is one line, or several if a quoted cell holds line ends.
type row struct {
	at, end   int
	from      int  // where the cells start: after a label such as "nums =", or at
	delimiter byte // '\n' if the row is one cell
	width     int  // cells, empty ones included, up to maxColumns
	beyond    int  // cells after those
	filled    int
	numbers   int
	wordFirst bool // the first filled cell is no number
}

func (r row) labelled() bool { return r.from > r.at }

// pure reports whether r holds only numbers.
func (r row) pure() bool { return r.numbers == r.filled }

// listed reports whether r starts with a number and holds mostly numbers.
func (r row) listed() bool { return !r.wordFirst && 2*r.numbers > r.filled }

// A sheet is text seen as rows of cells.
type sheet struct {
	text    string
	trimmed int    // the length of the text without the space around it
	cells   []cell // of the last row that was split
	codes   []code // room for the next stretch
	quoted  strings.Reader
	csv     *csv.Reader // reads from quoted
}

// rowAt returns the row that starts at an offset, not yet split.
func (s *sheet) rowAt(at int) row {
	const longestQuote = 500
	r := row{at: at, from: at, end: lineEnd(s.text, at)}
	line := s.text[at:r.end]
	if strings.IndexByte(line, '"') < 0 && strings.IndexByte(line, ':') < 0 && strings.IndexByte(line, '=') < 0 {
		return r
	}
	if i := strings.LastIndexByte(line, '"'); i >= 0 && i < len(line)-1 && strings.Count(line, `"`)%2 == 1 &&
		strings.IndexByte("\x00,;\t", byteAt(line, i-1)) >= 0 {
		if n := strings.IndexByte(s.text[r.end:min(len(s.text), r.end+longestQuote)], '"'); n >= 0 {
			r.end = lineEnd(s.text, r.end+n)
		}
	}
	if i := strings.LastIndexAny(line, ":="); i > 0 && !isDigit(line[0]) {
		name, values := strings.TrimRight(line[:i], ` :*"'`), strings.TrimLeft(line[i+1:], " *\t\"'`")
		last := byteAt(name, len(name)-1)
		named := isLetter(last) || last == ']' || isDigit(last) && (line[i] == '=' || mentions(name, inputWords))
		if named && !strings.ContainsAny(name, "\t|") &&
			(startsNumber(values, 0) || nameRole(name) == theInput && hasDigit(values)) {
			r.from = at + len(line) - len(values)
		}
	}
	return r
}

// blank reports whether r holds nothing but delimiters, a rule or a code fence.
func (s *sheet) blank(r row) bool {
	if isAlnum(byteAt(s.text, r.at)) {
		return false
	}
	line := strings.TrimSpace(s.text[r.at:r.end])
	return line != `""` && strings.Trim(line, " \t,;|\"") == "" || strings.HasPrefix(line, "```") ||
		len(line) > 2 && strings.Trim(line, "-=+|: \t") == ""
}

// sniff splits r at the delimiter that finds the most numbers in it.
func (s *sheet) sniff(r row) row {
	best, line := s.split(r, '\n'), s.text[r.from:r.end]
	if best.pure() && (strings.Contains(line, ",0") || strings.Contains(line, " 0") || strings.HasSuffix(line, `"`)) {
		return best // a number such as 1,000
	}
	for _, d := range []byte("\t;|, ") {
		if strings.IndexByte(line, d) < 0 {
			continue
		}
		// Spaces must not take apart the cells of a row that has another delimiter.
		if next := s.split(r, d); next.numbers > best.numbers && (d != ' ' || best.numbers == 0 || next.pure()) ||
			next.numbers == 1 && best.delimiter == '\n' && d != ' ' {
			best = next
		}
	}
	return best
}

// split sets s.cells to the first cells of r, and returns r with their counts.
func (s *sheet) split(r row, delimiter byte) row {
	r = row{at: r.at, end: r.end, from: r.from, delimiter: delimiter}
	s.cells = s.cells[:0]
	if line := s.text[r.from:r.end]; !s.splitQuoted(line, r.from, delimiter) {
		for at, end := r.from, 0; at <= r.end && len(s.cells) < maxColumns; at = end + 1 {
			for end = at; end < r.end && s.text[end] != delimiter; {
				end++
			}
			if end > at || delimiter != ' ' {
				s.addCell(s.text[at:end], at, delimiter == ';' || delimiter == '\t' || byteAt(s.text, at) == '"')
			}
			if len(s.cells) == maxColumns {
				r.beyond = strings.Count(s.text[end:r.end], string(rune(delimiter)))
			}
		}
	}
	r.width = len(s.cells)
	for _, c := range s.cells {
		if _, f := value(c.text); f != notNumber || isPlaceholder(c.text) {
			r.numbers++
		} else if c.text == "" {
			continue
		}
		r.filled++
		if r.filled == 1 {
			r.wordFirst = r.numbers == 0
		}
	}
	return r
}

// splitQuoted splits a line with quotation marks, and reports whether it is valid CSV.
func (s *sheet) splitQuoted(line string, at int, delimiter byte) bool {
	if delimiter == '\n' || len(line) > longestQuoted || strings.IndexByte(line, '"') < 0 {
		return false
	}
	if s.csv == nil {
		s.csv = csv.NewReader(&s.quoted)
		s.csv.FieldsPerRecord, s.csv.ReuseRecord = -1, true
	}
	line = strings.TrimRight(line, " ")
	s.quoted.Reset(line)
	end := s.csv.InputOffset() + int64(len(line))
	s.csv.Comma, s.csv.TrimLeadingSpace = rune(delimiter), delimiter != '\t'
	record, err := s.csv.Read()
	if s.csv.InputOffset() < end {
		defer func() { s.csv = nil }() // it holds lines that it has not read
	}
	if err != nil || len(record) == 1 {
		return false
	}
	for i, text := range record[:min(len(record), maxColumns)] {
		_, column := s.csv.FieldPos(i)
		s.addCell(text, at+column-1, true)
	}
	return true
}

// addCell appends a cell. Where a comma is no delimiter it may be a decimal one, as in 4,0.
func (s *sheet) addCell(text string, at int, decimalComma bool) {
	if !isAlnum(byteAt(text, 0)) || !isAlnum(byteAt(text, len(text)-1)) {
		inner := strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(text, " \t"), "- "), " \t\"'=`")
		at, text = at+len(text)-len(inner), strings.TrimRight(inner, " \t\"'`,")
	}
	i := skipDigits(text, 0)
	if decimalComma && i > 0 && byteAt(text, i) == ',' && !isGroup(text, i) && skipDigits(text, i+1) == len(text) {
		text = text[:i] + "." + text[i+1:]
	}
	s.cells = append(s.cells, cell{text, at})
}

var placeholders = []string{"nan", "inf", "na", "n/a", "#n/a", "null", "none", "unknown"}

// isPlaceholder reports whether a program writes text in place of a number.
func isPlaceholder(text string) bool {
	return 2 <= len(text) && len(text) <= 8 && (oneOf(text, placeholders) || text[0] == '#' && text[len(text)-1] == '!')
}

// isSentence reports whether r is words with spaces between them, among which are numbers.
func (r row) isSentence() bool { return r.delimiter == ' ' && !r.listed() }

// rows yields the rows of text[at:end] that are not blank, split at the delimiter.
func (s *sheet) rows(at, end int, delimiter byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		for at < end {
			r := s.rowAt(at)
			at = r.end + 1
			if !s.blank(r) && !yield(s.split(r, delimiter)) {
				return
			}
		}
	}
}

func (s *sheet) line(r row) string { return s.text[r.at:r.end] }

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }
