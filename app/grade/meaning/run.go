package meaning

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A run is a trace with the whole state at each event, beside the truth about its array.
type run struct {
	runner.CallTrace
	truth
	problem *problem.Problem
	moments []*moment
	calls   []*call // in the order in which they begin

	// The bias is negative if the answer is too hopeful: true, or too few jumps.
	// It is positive if the answer is false or too many jumps, and 0 if it is right.
	bias     int
	modified bool // the code changes its array, so a cell may no longer hold what the truth has
}

func newRun(t runner.CallTrace, p *problem.Problem) *run {
	r := &run{CallTrace: t, truth: t.Nums, problem: p}
	now := new(moment)
	var open []*call
	for i, e := range t.Events {
		now = now.after(e, len(t.Nums))
		r.moments = append(r.moments, now)
		open = r.followCalls(open, i)
		r.modified = r.modified || slices.ContainsFunc(e.Set, func(v runner.Var) bool { return v.Input })
	}
	if t.Fault == nil {
		r.bias = cmp.Compare(r.cost(t.Value), r.asCost(r.toEnd(0)))
	}
	return r
}

// cost returns the number of jumps that a printed answer stands for, so that both problems can be compared
// alike: true is 0, and false is [never]. So is a count that is negative, infinite or no number.
func (r *run) cost(value string) int {
	if !r.problem.Counts {
		answer, _ := r.problem.Read(value)
		if answer == trace.Bool(true) || value == "in" { // a set has "in" for each of its members
			return 0
		}
		return never
	}
	count, err := strconv.ParseFloat(value, 64)
	if err == nil && count >= 0 && count < never {
		return int(count)
	}
	return never
}

// asCost returns the cost of a way of so many jumps.
func (r *run) asCost(jumps int) int {
	if r.problem.Counts || jumps == never {
		return jumps
	}
	return 0
}

// isBest reports whether the way from a cell to the end, or to the start, can go through a neighbour at no extra cost.
func (r *run) isBest(cell, neighbour int, toEnd bool) bool {
	rest := r.fact(min(neighbour, r.last()), toEnd).jumps()
	return rest != never && (!r.problem.Counts || rest < r.fact(cell, toEnd).jumps())
}

// compare returns the sign of the difference between a printed answer for a cell and the truth.
// No way has as many jumps as there are cells, so such a count stands for infinity where there is none.
func (r *run) compare(value string, truth Fact) int {
	cost := r.cost(value)
	if truth.Path == nil && cost >= len(r.Nums) {
		return 0
	}
	return cmp.Compare(cost, r.asCost(truth.jumps()))
}

// end returns the index of the last event.
func (r *run) end() int { return len(r.moments) - 1 }

// lastEvent returns the latest event up to the given one whose moment matches, or -1.
func (r *run) lastEvent(upTo int, matches func(*moment) bool) int {
	for upTo >= 0 && !matches(r.moments[upTo]) {
		upTo--
	}
	return upTo
}

// leaves reports whether an event is the last of its line, and none of that line has changed a variable.
// A line has an event for each statement, so after the first of "jumps++; end = far", end is still to come.
func (r *run) leaves(event int, name string) bool {
	m := r.moments[event]
	isElsewhere := func(other *moment) bool { return other.Line != m.Line || other.Depth != m.Depth }
	if event < r.end() && !isElsewhere(r.moments[event+1]) {
		return false
	}
	own := r.moments[r.lastEvent(event, isElsewhere)+1 : event+1]
	return !slices.ContainsFunc(own, func(m *moment) bool { return m.assigns(name) })
}

func (r *run) neverReads(cell int) bool {
	return !slices.ContainsFunc(r.Events, func(e runner.Event) bool { return slices.Contains(e.Reads, cell) })
}

// at returns the finding of a flaw at an event, on that event's line.
func (r *run) at(event int, f Flaw) *Finding {
	return &Finding{Flaw: f, Line: r.moments[event].Line, Event: event}
}
