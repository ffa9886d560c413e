package export

import (
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A sheet is the first steps of a run, as many as fit on one page with their cells and the code.
type sheet struct {
	Run
	code  trace.Code
	steps int
	first int // the first cell that is shown
}

// sheet leaves the source at position 0, since a pupil needs every step from the first.
func (r Run) sheet() sheet {
	// A page has room for this many rows of the table, and a row of code takes two thirds of one.
	const pageRows, fewestRows = 27, 8
	r.Source.Seek(0, math.MaxInt)
	s := sheet{Run: r, code: r.Source.Code(r.Language)}
	lo, hi := math.MaxInt, -1 // the cells that the steps read
	full := false
	r.eachStep(max(pageRows-(2*len(s.code.Rows)+2)/3, fewestRows), func() {
		from, to := lo, hi
		for _, m := range r.Source.Event().Marks {
			if m.Var == "" {
				from, to = min(from, m.Cell), max(to, m.Cell)
			}
		}
		full = full || to >= 0 && to-from >= maxCells && s.steps > 0
		if !full {
			lo, hi, s.steps = from, to, s.steps+1
		}
	})
	s.first = max(min(hi+1, r.Array.Len())-maxCells, 0)
	return s
}

// table returns the trace table, with the variables filled in or not, and the answer if the run ends in it.
func (s sheet) table(filled bool) (table string, answer trace.Answer) {
	names := s.variableNames(s.steps)
	head, rows := "", ""
	for _, name := range headings(names) {
		head += words("th", "", name)
	}
	s.eachStep(s.steps, func() {
		e := s.Source.Event()
		row := words("td", "", strconv.Itoa(s.Source.Pos())) + words("td", "", strconv.Itoa(s.code.Find(e.Line)+1))
		for _, value := range s.valuesOf(names) {
			if !filled {
				value = ""
			}
			row += words("td", "", value)
		}
		rows, answer = rows+element("tr", "", row), e.Answer
	})
	return element("table", "", element("thead", "", element("tr", "", head)), rows), answer
}

// Worksheet returns the HTML of a page with a trace table whose variables are to be filled in.
func (r Run) Worksheet() string {
	defer r.Source.Seek(r.Source.Pos(), math.MaxInt)
	s := r.sheet()
	table, answer := s.table(false)
	task := "Write down each variable just after the line has run. If it does not exist there, leave it empty."
	if answer.Known() {
		task += " What does the code return?"
	} else {
		task += text.Say(" These are the first # steps.", s.steps).String()
	}
	cells := figure(picture.Plain(r.Array.Nums(), s.first, s.first+maxCells))
	return element("section", "worksheet", words("p", "name", "Name:"), r.heading("Worksheet: "+r.Title()),
		words("p", "", task), cells, listing(s.code, -1), table)
}

// Key returns the HTML of a page with the worksheet's table filled in.
func (r Run) Key() string {
	defer r.Source.Seek(r.Source.Pos(), math.MaxInt)
	s := r.sheet()
	table, answer := s.table(true)
	result := ""
	if answer.Known() {
		result = "It returns " + answer.In(s.code.Language) + "."
	}
	return element("section", "key", r.heading("Key: "+r.Title()), words("p", "", result), table)
}
