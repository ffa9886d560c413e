package record

import (
	"slices"
	"sort"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// markerTones are the colours that markers take in turn.
var markerTones = []text.Tone{text.Current, text.Reach, text.Path, text.Plain}

// A Run is a recorded run of a learner's code. It is a [trace.Source].
type Run struct {
	*trace.Recording
	Problem *problem.Problem
	Nums    []int
	Trace   runner.CallTrace
	Steps   []Step // position k is just after Steps[k-1]

	// The step that shows why the code is wrong, or 0, and what is drawn there in place of the code's jumps.
	ReasonStep int
	DrawReason func(*picture.Picture)

	Ending Ending
	Value  string          // what the code returned, or "" if it did not return
	Wrong  bool            // that is not the answer
	Fault  judge.CodeFault // what it raised, if it did

	hasCalls     bool     // the function calls itself or others
	output       string   // all that it prints
	rows         []string // the variables that are drawn as rows
	markers      []string // the variables that are drawn as markers
	markerHeight int      // the most markers that ever share a cell
}

// cellOf returns the cell whose index a variable holds at a step, if it holds one.
func (r *Run) cellOf(s Step, v trace.Var) (int, bool) {
	index, err := strconv.Atoi(v.Value)
	return index + s.shift, err == nil && !s.hidden && index >= 0 && index < len(r.Nums)-s.shift
}

// markPositions shows the markers of the first few positions that are ever on a cell. The
// shortest name is usually the loop's index, which gets the colour of the current cell.
func (r *Run) markPositions(indices, limits []string) {
	const most = 4
	slices.SortStableFunc(indices, func(a, b string) int { return len(a) - len(b) })
	for _, name := range slices.Concat(indices, limits) {
		onCell := slices.ContainsFunc(r.Steps, func(s Step) bool {
			return slices.ContainsFunc(s.Vars, func(v trace.Var) bool {
				_, ok := r.cellOf(s, v)
				return v.Name == name && ok
			})
		})
		if onCell && len(r.markers) < most {
			r.ToggleMarker(name)
		}
	}
}

// Marked reports whether a variable is drawn as a marker.
func (r *Run) Marked(name string) bool { return slices.Contains(r.markers, name) }

// ToggleMarker shows or hides a variable's marker.
func (r *Run) ToggleMarker(name string) {
	if i := slices.Index(r.markers, name); i >= 0 {
		r.markers = slices.Delete(r.markers, i, i+1)
	} else {
		r.markers = append(r.markers, name)
	}
	r.markerHeight = 0
	for _, s := range r.Steps {
		sharing := map[int]int{}
		for _, m := range r.withMarkers(s).Marks {
			if m.Var != "" {
				sharing[m.Cell]++
				r.markerHeight = max(r.markerHeight, sharing[m.Cell])
			}
		}
	}
}

// Event returns the current event, with the markers that are shown.
func (r *Run) Event() trace.Event {
	if r.Pos() == 0 {
		return trace.Event{}
	}
	return r.withMarkers(r.Steps[r.Pos()-1])
}

func (r *Run) withMarkers(s Step) trace.Event {
	e := s.Event
	var marks []trace.Mark
	e.Vars = slices.Clone(e.Vars)
	for i, v := range e.Vars {
		if k := slices.Index(r.markers, v.Name); k >= 0 {
			e.Vars[i].Tone = markerTones[k%len(markerTones)]
			if cell, ok := r.cellOf(s, v); ok {
				marks = append(marks, trace.Mark{Cell: cell, Var: v.Name, Tone: e.Vars[i].Tone})
			}
		}
	}
	e.Marks = append(marks, e.Marks...)
	return e
}

// Draw draws the current event, with room for every marker and row of the run, so
// that nothing moves while it plays. The last step has the truth too.
func (r *Run) Draw(p *picture.Picture) {
	p.DrawEvent(r.Event())
	set := p.Rows
	p.Rows, p.PointerLines = nil, r.markerHeight
	for _, name := range r.rows {
		if i := slices.IndexFunc(set, func(row picture.Row) bool { return row.Name == name }); i >= 0 {
			p.Rows = append(p.Rows, set[i])
		} else {
			p.AddRow(name)
		}
	}
	switch {
	case r.Pos() == r.ReasonStep:
		r.DrawReason(p)
	case r.Pos() == len(r.Steps) && r.Value != "":
		r.DrawBesideTruth(p)
	default:
		r.DrawRoute(p)
	}
}

// DrawRoute draws the jumps that the code has made up to the position.
func (r *Run) DrawRoute(p *picture.Picture) {
	for _, arc := range r.Steps[r.Pos()-1].route {
		p.JumpPastEnd(arc.From, arc.To, arc.Tone, arc.Weight)
	}
}

// DrawBesideTruth draws the code's jumps with a shortest route, or else with the wall.
func (r *Run) DrawBesideTruth(p *picture.Picture) {
	r.DrawRoute(p)
	truth := problem.Prove(r.Nums)
	if truth.Reachable {
		p.Suggest(truth.Path)
	} else {
		p.DrawWall(r.Nums, truth.Walls[0])
	}
}

// StepOf returns the position that shows an event of the trace: its own step, or else the latest before it.
func (r *Run) StepOf(event int) int {
	return max(sort.Search(len(r.Steps), func(i int) bool { return r.Steps[i].event > event }), 1)
}

// NextVisit returns the next position at which a line has run, going on from the
// start if need be, and whether there is one.
func (r *Run) NextVisit(line int) (pos int, found bool) {
	for k := range r.Steps {
		if i := (r.Pos() + k) % len(r.Steps); r.Steps[i].Line == lineName(line) {
			return i + 1, true
		}
	}
	return 0, false
}

func (r *Run) Vars(*lang.Language) []trace.Var { return r.Event().Vars }
