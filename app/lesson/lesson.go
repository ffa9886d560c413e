// Package lesson holds the words and pictures that explain the approaches.
//
// Each approach has one file, which turns a step into a sentence and a
// picture. Nothing here knows about coordinates or the browser.
package lesson

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Lesson explains one approach.
type Lesson struct {
	solver.Approach
	Name        string // the name used in interviews; the solver's own name is part of its API
	Problem     *problem.Problem
	Group       Group
	Main        bool    // it is one of the few that show why one pass wins; each group of a problem needs one
	Jumps       bool    // it makes jumps, as the ball does; the others scan the cells
	Time, Space string  // such as "O(n²)"
	KnownAs     string  // the usual name of the technique
	Idea        string  // what it does, in a sentence
	Recurrence  string  // as code, in short lines; "" if it has none
	Proof       []Claim // why it works, or does not
	WorstCase   Example // a small array that shows its cost or, if the approach is wrong, its failure

	whyNoTable string    // why one pass needs no table; set only in a problem's table lesson
	worstShape gen.Shape // the shape on which its work grows fastest; "" for all ones
	tooLong    int       // a length of that shape at which it times out; 0 for the 10,000 cells that judges allow
	step       func(Frame) (line trace.Line, sentence text.Text)
	state      func(Frame, *vars) (invariant text.Text) // adds the variables that are set
	draw       func(Frame, *picture.Picture)
	stack      func(Frame) []trace.Call // nil if it makes no calls
	marks      func(Frame) []trace.Mark // returns the cells that a step is about
}

// All lists the lessons, in the order of [solver.AllApproaches] and [solver.FewestApproaches].
var All = []*Lesson{
	&longest, &recursion, &memo, &table, &search, &ranges, &coverage, &goal,
	&fewestLongest, &fewestTable, &levels,
}

// For returns the lessons about a problem.
func For(p *problem.Problem) []*Lesson {
	return slices.DeleteFunc(slices.Clone(All), func(l *Lesson) bool { return l.Problem != p })
}

// MainFor returns the few lessons about a problem that differ most in their work.
func MainFor(p *problem.Problem) []*Lesson {
	return slices.DeleteFunc(For(p), func(l *Lesson) bool { return !l.Main })
}

// In returns the lesson itself if it is about p, and otherwise the one about p that is most like it.
func (l *Lesson) In(p *problem.Problem) *Lesson {
	if l.Problem == p {
		return l
	}
	return l.Group.Main(p)
}

// Main returns the lesson about p that stands for the group.
func (g Group) Main(p *problem.Problem) *Lesson {
	for _, l := range slices.Backward(MainFor(p)) {
		if l.Group == g {
			return l
		}
	}
	panic("lesson: " + p.Name + " lacks a group")
}

// AnswerAt returns the answer that the approach gives at a step. It is known only at the last.
func (l *Lesson) AnswerAt(s solver.Step) (answer trace.Answer) {
	if s.Done() {
		answer = l.Problem.AnswerAt(s)
	}
	return answer
}

// Default returns the lesson that the app opens with.
func Default() *Lesson { return &coverage }

// ByID returns the lesson for an approach, and whether there is one.
func ByID(id string) (*Lesson, bool) {
	for _, l := range All {
		if l.ID == id {
			return l, true
		}
	}
	return nil, false
}

func approach(id string) solver.Approach {
	a, ok := solver.ByID(id)
	if !ok {
		panic("lesson: no approach " + id)
	}
	return a
}

// A Frame is one moment of a run.
type Frame struct {
	solver.Step
	Nums    []int
	Truth   solver.Solution
	MarkOn  func(cell int) solver.Mark
	CallsOn func(cell int) int // how many times a recursion has entered the cell

	peak *peak
}

func (f Frame) last() int { return len(f.Nums) - 1 }

// Landing returns where the longest jump from the cell lands.
func (f Frame) Landing(cell int) int { return solver.Landing(cell, f.Nums[cell]) }

// Draw adds to a blank picture what the approach knows at the frame.
func (l *Lesson) Draw(f Frame, p *picture.Picture) {
	if len(f.Nums) > 0 {
		l.draw(f, p)
	}
}

// jumpMarks returns the current cell, and then the later cell that it tries to land on, if any.
func jumpMarks(f Frame) []trace.Mark { return []trace.Mark{{Cell: f.At}, {Cell: max(f.At, f.To)}} }

// withFar returns a function that marks the step's Far as the named variable, and then the current cell.
func withFar(variable string) func(Frame) []trace.Mark {
	return func(f Frame) []trace.Mark {
		return []trace.Mark{{Cell: min(f.Far, f.last()), Var: variable}, {Cell: f.At}}
	}
}

// drawJumps draws the jumps that the approach has marked on the visible cells.
func (f Frame) drawJumps(p *picture.Picture, tone text.Tone) {
	for i := range p.All() {
		if m := f.MarkOn(i); m.Kind == solver.Jumped {
			p.Jump(i, m.Note, tone, picture.Faint)
		}
	}
}

// sayTest says whether the current cell can land on the target, which a pattern such as "{p goal #}" names.
func (f Frame) sayTest(pattern string, target int) text.Text {
	if far := f.Landing(f.At); far < target {
		return text.Say("{c Index #} gets only as far as #, not to "+pattern+".", f.At, far, target)
	}
	return text.Say("{c Index #} can jump #, enough to land on "+pattern+".", f.At, f.Nums[f.At], target)
}

// drawTest draws the test of whether the current cell can land on the target.
func (f Frame) drawTest(p *picture.Picture, target int) {
	if far := f.Landing(f.At); far >= target {
		p.Jump(f.At, target, text.Current, picture.Strong)
	} else {
		p.Jump(f.At, far, text.Current, picture.Dashed)
	}
}

// drawMarker puts the marker of an index that scans on the current cell.
func (f Frame) drawMarker(p *picture.Picture, label string) {
	p.Paint(f.At, f.At, picture.Active)
	p.Marker = picture.Index(label, f.At)
}
