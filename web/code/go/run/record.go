package run

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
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
	shown        []variable // at the latest event
	leftLoop     ast.Node   // the loop that the latest event has broken out of, if any
	arrayChanged bool
	looking      bool // a value is being printed, which may call the learner's String method
}

// A variable is what an event shows of one.
type variable struct {
	runner.Var
	pos token.Pos // of its declaration
}

// A frameState is what is kept of an open call whose reads are watched, or that is traced.
type frameState struct {
	ranges    map[int]*cursor // by site
	reads     []int           // since its latest event
	operands  map[int]string  // of the test that is being evaluated, by their places
	variables []variable      // at its latest event
	depth     int             // as events give it, which is without callbacks
}

func (f *frame) state() *frameState {
	if f.tracing == nil {
		f.tracing = &frameState{ranges: map[int]*cursor{}, operands: map[int]string{}}
	}
	return f.tracing
}

func (r *recorder) result() runner.CallTrace {
	r.trace.Value, r.trace.Fault = r.call.value, r.call.fault
	return r.trace
}

// record adds the event of a site, given the function's result or the test's, and the values of the site's variables.
func (r *recorder) record(f *frame, site *rewrite.Site, result reflect.Value, values []reflect.Value) {
	wasLeft := site.Loop != nil && site.Loop == r.leftLoop
	switch {
	case r.looking, site.Kind == runner.LoopEnd && wasLeft:
		return
	case len(r.trace.Events) == r.maxEvents:
		r.call.stop(runner.Fault{Kind: runner.OverLimit, Line: site.Line})
		return
	}
	r.looking = true
	defer func() { r.looking = false }()

	state := f.state()
	if state.depth == 0 {
		state.depth = shownDepth(f)
	}
	e := runner.Event{Line: site.Line, Depth: state.depth, Kind: site.Kind, Reads: state.reads}
	e.Print, _ = r.output.take()
	switch site.Kind {
	case runner.Call:
		e.Text = callText(site, values)
	case runner.Return, runner.CallbackReturn, runner.FallOff:
		if result.IsValid() {
			e.Text = showResult(result)
		}
	case runner.Test:
		e.Text, e.Condition = fmt.Sprint(result.Bool()), strings.Join(site.Condition, "")
		e.Values = withOperands(site.Condition, state.operands)
		clear(state.operands)
	}
	visible := r.describeAll(site.Variables, values)
	e.Set, e.Unset = changes(r.shown, visible, state.variables, site.Kind != runner.Call)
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

// describeAll describes variables. A receiver stands for its fields, and the array is left out until it has changed.
func (r *recorder) describeAll(declared []rewrite.Variable, values []reflect.Value) (visible []variable) {
	add := func(name string, pos token.Pos, value reflect.Value) {
		isInput := r.call.array.is(value)
		r.arrayChanged = r.arrayChanged || isInput && r.call.array.differsFrom(r.call.nums)
		if value.Kind() != reflect.Func && (!isInput || r.arrayChanged) {
			v := variable{describe(name, value), pos}
			v.Input = isInput
			visible = append(visible, v)
		}
	}
	for i, v := range declared {
		value := values[i]
		if object := reflect.Indirect(value); v.IsReceiver && object.Kind() == reflect.Struct {
			for field, content := range fieldsOf(object) {
				add(v.Name+"."+field, v.Pos, content)
			}
		} else {
			add(v.Name, v.Pos, value)
		}
	}
	return visible
}

// changes compares the variables of an event with those that were shown, and with those of its call's latest event.
func changes(shown, visible, earlier []variable, mayAssign bool) (set []runner.Var, unset []string) {
	for _, v := range visible {
		isSame := func(other variable) bool { return reflect.DeepEqual(v.Var, other.Var) }
		// An outer variable that an inner one has hidden comes back as it was.
		wasHidden := slices.ContainsFunc(earlier, func(other variable) bool {
			return other.Name == v.Name && other.pos > v.pos
		})
		if !slices.ContainsFunc(shown, isSame) {
			isAssigned := mayAssign && !wasHidden && !slices.ContainsFunc(earlier, isSame)
			set = append(set, v.Var)
			set[len(set)-1].Assigned = isAssigned
		}
	}
	for _, v := range shown {
		if !slices.ContainsFunc(visible, func(other variable) bool { return other.Name == v.Name }) {
			unset = append(unset, v.Name)
		}
	}
	return set, unset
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
