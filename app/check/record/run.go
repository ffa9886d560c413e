package record

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// markerTones are the colours that markers take in turn.
var markerTones = []text.Tone{text.Current, text.Reach, text.Path}

// A Run is a recorded run of a learner's code. It is a [trace.Source].
type Run struct {
	*trace.Recording
	Value    string // what the code returned, or "" if it did not return
	Wrong    bool   // that is not the answer
	HasCalls bool   // the function calls itself or others

	nums         []int
	events       []trace.Event
	prints       []string // of each event
	rows         []string // the variables that are drawn as rows
	markers      []string // the variables that are drawn as markers
	markerHeight int      // the most markers that ever share a cell
}

// cellOf returns the cell whose index a variable holds, if it holds one.
func (r *Run) cellOf(v trace.Var) (int, bool) {
	cell, err := strconv.Atoi(v.Value)
	return cell, err == nil && cell >= 0 && cell < len(r.nums)
}

// CanMark reports whether a variable ever holds the index of a cell.
func (r *Run) CanMark(name string) bool {
	for _, e := range r.events {
		for _, v := range e.Vars {
			if v.Name != name {
				continue
			}
			if _, ok := r.cellOf(v); ok {
				return true
			}
		}
	}
	return false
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
	for _, e := range r.events {
		sharing := map[int]int{}
		for _, m := range r.withMarkers(e).Marks {
			if m.Var != "" {
				sharing[m.Cell]++
				r.markerHeight = max(r.markerHeight, sharing[m.Cell])
			}
		}
	}
}

// Event returns the current event, with the markers that are shown.
func (r *Run) Event() trace.Event { return r.withMarkers(r.Recording.Event()) }

func (r *Run) withMarkers(e trace.Event) trace.Event {
	var marks []trace.Mark
	e.Vars = slices.Clone(e.Vars)
	for i, v := range e.Vars {
		if k := slices.Index(r.markers, v.Name); k >= 0 {
			e.Vars[i].Tone = markerTones[k%len(markerTones)]
			if cell, ok := r.cellOf(v); ok {
				marks = append(marks, trace.Mark{Cell: cell, Var: v.Name, Tone: e.Vars[i].Tone})
			}
		}
	}
	e.Marks = append(marks, e.Marks...)
	return e
}

// Draw draws the current event, with room for every marker and row of the run, so
// that nothing moves while it plays. The last event has the truth too.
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
	if r.Pos() == len(r.events) && r.Value != "" {
		if truth, _ := solver.Solve(r.nums); truth.Reachable {
			p.Follow(truth.Path, text.Path, picture.Dashed)
		} else {
			p.DrawWall(r.nums, truth.Walls[0])
		}
	}
}

// Output returns what the code has printed up to the position, and whether it ever prints.
func (r *Run) Output() (printed string, prints bool) {
	return strings.Join(r.prints[:min(r.Pos(), len(r.prints))], ""), slices.ContainsFunc(r.prints, func(s string) bool { return s != "" })
}

// NextVisit returns the next position at which a line has run, going on from the
// start if need be, and whether there is one.
func (r *Run) NextVisit(line int) (pos int, found bool) {
	for k := range r.events {
		if i := (r.Pos() + k) % len(r.events); r.events[i].Line == lineName(line) {
			return i + 1, true
		}
	}
	return 0, false
}
