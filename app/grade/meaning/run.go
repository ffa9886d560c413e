package meaning

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A run is a trace with the whole state at each event, beside the truth about its array.
type run struct {
	runner.CallTrace
	truth
	problem *problem.Problem
	moments []moment
	calls   []*call // in the order in which they begin

	// The bias is negative if the answer is too hopeful: true, or too few jumps.
	// It is positive if the answer is false or too many jumps, and 0 if it is right.
	bias     int
	resized  bool // the code adds or removes cells, so that an index no longer says which cell is meant
	modified bool // the code changes its array at all
}

// A moment is the state just after an event.
type moment struct {
	runner.Event
	vars  []runner.Var
	cells []int // those that the latest line to read any has read
}

// A call is one call of a function of the code.
type call struct {
	Term            // its text and its result
	function string // its name
	args     []int  // its whole-number arguments
	reads    []int  // the cells that its own lines read
	caller   *call  // nil for the first
	callees  []*call
	from, to int // its first event and its last; to is 0 while it is open
}

func newRun(t runner.CallTrace, p *problem.Problem) *run {
	r := &run{CallTrace: t, truth: t.Nums, problem: p}
	var now moment
	var open []*call
	for i, e := range t.Events {
		now = now.after(e, len(t.Nums))
		r.moments = append(r.moments, now)
		open = r.followCalls(open, i)
		for _, v := range e.Set {
			r.modified = r.modified || v.Input
			r.resized = r.resized || v.Input && len(v.Entries()) != len(t.Nums)
		}
	}
	if t.Fault == nil {
		r.bias = cmp.Compare(r.cost(t.Value), r.asCost(r.toEnd(0)))
	}
	return r
}

// after returns the moment that follows m, on an array of so many cells.
func (m moment) after(e runner.Event, cells int) moment {
	m.Event = e
	if len(e.Reads) > 0 && slices.Max(e.Reads) < cells {
		m.cells = e.Reads
	}
	if len(e.Set)+len(e.Unset) > 0 {
		m.vars = slices.DeleteFunc(slices.Clone(m.vars), func(v runner.Var) bool {
			isSet := slices.ContainsFunc(e.Set, func(set runner.Var) bool { return set.Name == v.Name })
			return isSet || slices.Contains(e.Unset, v.Name)
		})
		m.vars = append(m.vars, e.Set...)
	}
	return m
}

// followCalls adds an event to the calls, and returns those that are open after it.
func (r *run) followCalls(open []*call, i int) []*call {
	e := r.Events[i]
	depth := e.Depth
	if e.Kind == runner.Call {
		depth--
	}
	open = open[:min(max(depth, 0), len(open))]
	var innermost *call
	if len(open) > 0 {
		innermost = open[len(open)-1]
		innermost.reads = append(innermost.reads, e.Reads...)
	}
	switch {
	case e.Kind == runner.Call:
		return append(open, r.addCall(innermost, i))
	case e.Kind == runner.Cached:
		cached := r.addCall(innermost, i)
		cached.Value, cached.to = e.Values, i
	case innermost != nil && (e.Kind == runner.Return || e.Kind == runner.FallOff):
		innermost.Value, innermost.to = e.Text, i
	}
	return open
}

func (r *run) addCall(caller *call, event int) *call {
	c := &call{Term: Term{Name: r.Events[event].Text}, caller: caller, from: event}
	function, args, _ := strings.Cut(strings.TrimSuffix(c.Name, ")"), "(")
	c.function = function
	for arg := range strings.SplitSeq(args, ", ") {
		if n, err := strconv.Atoi(arg); err == nil {
			c.args = append(c.args, n)
		}
	}
	if caller != nil {
		caller.callees = append(caller.callees, c)
	}
	r.calls = append(r.calls, c)
	return c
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
func (r *run) lastEvent(upTo int, matches func(moment) bool) int {
	for upTo >= 0 && !matches(r.moments[upTo]) {
		upTo--
	}
	return upTo
}

func (r *run) neverReads(cell int) bool {
	return !slices.ContainsFunc(r.Events, func(e runner.Event) bool { return slices.Contains(e.Reads, cell) })
}

// at returns the finding of a flaw at an event, on that event's line.
func (r *run) at(event int, f Flaw) *Finding {
	return &Finding{Flaw: f, Line: r.moments[event].Line, Event: event}
}

// variable returns the variable of this name, which is the zero one if there is none.
func (m moment) variable(name string) runner.Var {
	for _, v := range m.vars {
		if v.Name == name {
			return v
		}
	}
	return runner.Var{}
}

// number returns the value of a variable, if that is a whole number.
func (m moment) number(name string) (int, bool) {
	n, err := strconv.Atoi(m.variable(name).Text)
	return n, err == nil
}

// assigns reports whether the line has changed a variable.
func (m moment) assigns(name string) bool {
	return slices.ContainsFunc(m.Set, func(v runner.Var) bool { return v.Assigned && v.Name == name })
}

// cell returns the cell that was read last, or -1.
func (m moment) cell() int {
	if len(m.cells) == 0 {
		return -1
	}
	return m.cells[len(m.cells)-1]
}

func (m moment) test() Test {
	if m.Kind != runner.Test {
		return Test{}
	}
	return Test{m.Condition, m.Values, m.Text}
}

// evaluate returns the value of a number, a variable or a sum of those.
func (m moment) evaluate(n *syntax.Node) (value int, ok bool) {
	switch {
	case n.Is(syntax.Name):
		return m.number(n.Text)
	case n.Is(syntax.Number):
		value, err := strconv.Atoi(n.Text)
		return value, err == nil
	case !n.Adds():
		return 0, false
	}
	left, hasLeft := m.evaluate(n.Left)
	right, hasRight := m.evaluate(n.Right)
	if n.Op == token.Minus {
		right = -right
	}
	return left + right, hasLeft && hasRight
}
