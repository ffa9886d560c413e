package run

import (
	"cmp"
	"fmt"
	"go/ast"
	"reflect"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
)

const maxIncidents = 20

// A recorder records the trace of one call. Its note methods do nothing on a nil recorder.
type recorder struct {
	call      *call
	output    *output
	maxEvents int

	trace        runner.CallTrace
	solution     *frame     // that of the first event
	shown        []variable // at the latest event
	leftLoop     ast.Node   // the loop that the latest event has broken out of, if any
	arrayChanged bool
	looking      bool // a value is being printed, which may call the learner's String method
}

// A frameState is what is kept of an open call whose reads are watched, or that is traced.
type frameState struct {
	ranges     map[int]*cursor // by site
	reads      []int           // since its latest event
	operands   map[int]string  // of the test that is being evaluated, by their places
	variables  []variable      // at its latest event
	hasEnded   bool
	returnLine int // of the return that waits for deferred calls, or 0
	depth      int // as events give it, which is without callbacks
}

func (f *frame) state() *frameState {
	if f.tracing == nil {
		f.tracing = &frameState{ranges: map[int]*cursor{}, operands: map[int]string{}}
	}
	return f.tracing
}

func (r *recorder) result() runner.CallTrace {
	r.trace.Value, r.trace.Fault = r.call.value, r.call.fault
	// A solution that has recovered from a panic ends without a return.
	if top := r.solution; top != nil && r.call.fault == nil && !top.state().hasEnded {
		end := runner.Event{Line: top.site.EndLine, Depth: 1, Kind: runner.FallOff, Text: r.call.value}
		r.trace.Events = append(r.trace.Events, end)
	}
	return r.trace
}

// record adds the event of a site, given the function's result or the test's, and the values of the site's variables.
func (r *recorder) record(f *frame, site *rewrite.Site, result reflect.Value, values []reflect.Value) {
	wasLeft := site.Loop != nil && site.Loop == r.leftLoop
	switch {
	case r.looking, site.Kind == runner.LoopEnd && wasLeft, site.IsDeferred && f.state().returnLine == 0:
		return
	case len(r.trace.Events) == r.maxEvents:
		r.call.stop(runner.Fault{Kind: runner.OverLimit, Line: site.Line})
		return
	}
	r.looking = true
	defer func() { r.looking = false }()

	state := f.state()
	isFirst := state.depth == 0
	if isFirst {
		state.depth, r.solution = shownDepth(f), cmp.Or(r.solution, f)
	}
	e := runner.Event{Line: site.Line, Depth: state.depth, Kind: site.Kind, Reads: state.reads}
	if site.IsDeferred {
		e.Line = state.returnLine
	}
	e.Print, _ = r.output.take()
	switch site.Kind {
	case runner.Call:
		e.Text = callText(site, values)
	case runner.Return, runner.CallbackReturn, runner.FallOff:
		state.hasEnded = true
		if result.IsValid() {
			e.Text = showResult(result)
		}
	case runner.Test:
		e.Text, e.Condition = fmt.Sprint(result.Bool()), strings.Join(site.Condition, "")
		e.Values = withOperands(site.Condition, state.operands)
		clear(state.operands)
	}
	visible := r.describeAll(site.Variables, values)
	// The start of a call assigns nothing, and that of a callback only its parameters.
	e.Set, e.Unset = changes(r.shown, visible, state.variables, func(v variable) bool {
		return site.Kind != runner.Call && !site.IsDeferred && (!isFirst || v.isParameter)
	})
	r.trace.Events = append(r.trace.Events, e)
	r.shown, state.variables, state.reads, r.leftLoop = visible, visible, nil, nil
	if site.Kind != runner.LoopEnd {
		r.leftLoop = site.Loop
	}
}

// shownDepth returns the depth of a frame's events. A callback runs at the depth of its caller.
func shownDepth(f *frame) int {
	depth := 0
	if f.caller != nil {
		depth = f.caller.state().depth
	}
	if f.site.Function != "" {
		depth++
	}
	return max(depth, 1)
}

// callText returns a call with its whole-number arguments: "reach(3)".
func callText(site *rewrite.Site, values []reflect.Value) string {
	var numbers []string
	for i, v := range site.Variables {
		if value := values[i]; v.IsParameter && (value.CanInt() || value.CanUint()) {
			numbers = append(numbers, fmt.Sprint(value))
		}
	}
	return site.Function + "(" + strings.Join(numbers, ", ") + ")"
}

// withOperands returns a condition with the values of its operands. One that was not evaluated has none.
func withOperands(parts []string, operands map[int]string) string {
	parts = slices.Clone(parts)
	for place := 1; place < len(parts); place += 2 {
		parts[place] = cmp.Or(operands[place], "…")
	}
	return strings.Join(parts, "")
}

func (r *recorder) noteOperand(f *frame, place int, value reflect.Value) {
	if r != nil && !r.looking {
		r.looking = true
		f.state().operands[place] = show(value, operandWidth)
		r.looking = false
	}
}

func (r *recorder) noteBadIndex(site *rewrite.Site, index reflect.Value, length int) {
	r.note(site, runner.Incident{Kind: runner.BadIndex, Values: fmt.Sprint(index), List: site.List, Length: length})
}

func (r *recorder) noteWrap(site *rewrite.Site, a, b, sum int64) {
	r.note(site, runner.Incident{Kind: runner.Wrap, Values: fmt.Sprint(a, " + ", b), Result: fmt.Sprint(sum)})
}

func (r *recorder) note(site *rewrite.Site, incident runner.Incident) {
	if r != nil && !r.looking && len(r.trace.Incidents) < maxIncidents {
		incident.Line, incident.Event, incident.Expression = site.Line, len(r.trace.Events), site.Expression
		r.trace.Incidents = append(r.trace.Incidents, incident)
	}
}
