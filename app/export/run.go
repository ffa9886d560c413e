package export

import (
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// These limit the size of an export. A built-in run remembers more steps than
// these, so going back after them is cheap.
const (
	maxCells   = 20
	gifSteps   = 100
	tableSteps = 2000
)

// A Run is a run to export, from its current position.
type Run struct {
	Source   trace.Source // nil if the screen shows only the array; there is then no trace table
	Array    *array.Array
	Problem  *problem.Problem
	Picture  func(lo, hi int) picture.Picture // draws the cells from lo up to hi, at the source's position
	Language *lang.Language                   // the language in which to quote the code
	First    int                              // the first cell on the stage
	Dark     bool

	Caption text.Text // the caption at step 0: the verdict, or the question if the verdict is hidden
	Note    string    // a warning that every picture and page must carry, if any
}

// Title names the run.
func (r Run) Title() string {
	name := r.Problem.Name
	if r.Source != nil {
		name = r.Source.Name()
	}
	return name + " on " + text.Array(r.Array.Nums(), 30)
}

// pos returns the position, which is 0 without a source.
func (r Run) pos() int {
	if r.Source == nil {
		return 0
	}
	return r.Source.Pos()
}

// steps returns the steps that an export of at most limit steps holds: the
// whole run, or else those from the current one.
func (r Run) steps(limit int) (first, last int, whole bool) {
	total, known := r.Source.Total()
	total = max(total, r.Source.Pos())
	if known && total <= limit {
		return 1, total, true
	}
	first = max(min(r.Source.Pos(), total-limit+1), 1)
	return first, min(first+limit-1, total), false
}

// Omissions says what the exports will leave out: pictures, the GIF, and the
// trace table. Each is "" if that is nothing.
func (r Run) Omissions() (pictures, gif, table string) {
	if n := r.Array.Len(); n > maxCells {
		pictures = text.Say("Only # of # cells, around the action. ", maxCells, n).String()
	}
	if r.Source == nil {
		return pictures, pictures, ""
	}
	steps := func(limit int) string {
		first, last, whole := r.steps(limit)
		if whole {
			return ""
		}
		return text.Say("Only steps # to #.", first, last).String()
	}
	if r.AtRest() {
		return pictures, pictures, steps(tableSteps)
	}
	return pictures, pictures + steps(gifSteps), steps(tableSteps)
}

// eachStep calls f with the source at each of at most limit steps, and then
// puts the source back.
func (r Run) eachStep(limit int, f func()) {
	first, last, _ := r.steps(limit)
	defer r.Source.Seek(r.Source.Pos(), math.MaxInt)
	for pos := first; pos <= last; pos++ {
		r.Source.Seek(pos, math.MaxInt)
		f()
	}
}

// Slide returns the current step. An array that is too wide is cut to start at
// the cell First, or as near as keeps the step's cells in the picture.
func (r Run) Slide() *Slide {
	var marks []trace.Mark
	s, first := &Slide{Caption: r.Caption, Credit: r.Problem.Name, Dark: r.Dark}, r.First
	if !r.AtRest() {
		e := r.Source.Event()
		s.Caption, marks = e.Sentence, e.Marks
		s.Credit += " · " + r.Source.Name() + " · step " + text.Number(r.pos())
	}
	if ball := r.Picture(0, 0).Ball; ball.Final && (!r.AtRest() || !r.Array.Truth.Reachable) {
		marks = []trace.Mark{{Cell: ball.Cell}} // the end of a run, or the wall that the caption names
	}
	if r.Note != "" {
		s.Caption = append(slices.Clip(s.Caption), text.Span{Text: " " + r.Note, Tone: text.Wall})
	}
	for _, m := range marks {
		if m.Cell < first+1 || m.Cell > first+maxCells-3 {
			first = m.Cell - maxCells/2
		}
	}
	first = max(min(first, r.Array.Len()-maxCells), 0)
	s.Picture = r.Picture(first, first+maxCells)
	if extent := s.Picture.Extent(); extent != "" {
		s.Credit += " · " + extent
	}
	return s
}

// AtRest reports whether the stage shows no step of a run.
func (r Run) AtRest() bool { return r.pos() == 0 }

// variableNames returns the variables of at most limit steps, as they first appear.
func (r Run) variableNames(limit int) (names []string) {
	r.eachStep(limit, func() {
		for _, v := range r.Source.Vars(r.Language) {
			if !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
		}
	})
	return names
}

// valuesOf returns the value that each named variable has now, or "".
func (r Run) valuesOf(names []string) []string {
	values := make([]string, len(names))
	for _, v := range r.Source.Vars(r.Language) {
		values[slices.Index(names, v.Name)] = v.Shown()
	}
	return values
}
