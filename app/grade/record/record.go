// Package record turns a runner's trace of a learner's code into a run that the
// player can show.
package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// What a recording holds at most.
const (
	MaxSteps = 2000
	MaxCells = judge.MaxTrialCells // so that every case of a trial can be stepped through

	maxMillis = 10_000
	maxCalls  = 32 // the innermost, of each event's stack
	maxReads  = 64 // of one line, as marks
)

// Trace traces a subject on each array, for at most so many events. It stops at a call that runs out
// of memory or time. The fault is that of the whole command, if any.
func Trace(s *judge.Subject, arrays [][]int, events int) ([]runner.CallTrace, *runner.Fault) {
	limit := runner.Limit{Steps: events, Millis: maxMillis}
	o := s.Do(runner.Command{Op: runner.Trace, Arrays: arrays, Limit: limit})
	traces := o.Traces[:min(len(o.Traces), len(arrays))]
	for i := range traces {
		traces[i].Nums = arrays[i]
	}
	return traces, o.Fault
}

// Record records a subject on an array. It returns the run, or else a verdict that says why there is none.
func Record(s *judge.Subject, nums []int) (*Run, *judge.Verdict) {
	s.Session.Progress = runner.Progress{Stage: runner.Recording}
	traces, fault := Trace(s, [][]int{nums}, MaxSteps)
	for _, t := range traces {
		if len(t.Events) > 0 {
			return New(s.Program, s.Problem, s.ArrayName(), t), nil
		}
		fault = t.Fault
	}
	if fault != nil {
		return nil, s.VerdictOf(*fault)
	}
	return nil, &judge.Verdict{Cause: judge.NoSteps{}}
}

// New returns the run of a trace that has events. The function got the array under the given name.
func New(p judge.Program, asked *problem.Problem, array string, t runner.CallTrace) *Run {
	nums := t.Nums
	b := builder{code: syntax.Parse(p.Language, p.Code), array: array, nums: nums, rows: rowNames(t.Events, len(nums))}
	indices, limits := b.code.Positions()
	b.indices, b.positions = indices, slices.Concat(indices, limits)
	r := &Run{Problem: asked, Nums: nums, Trace: t, rows: b.rows}
	for i, e := range t.Events {
		step := b.add(e)
		step.event = i
		didSomething := e.Kind != "" || e.Print != "" || len(step.Actions) > 0
		if didSomething || i == len(t.Events)-1 {
			r.output += e.Print
			step.printed = len(r.output)
			r.Steps, r.hasCalls = append(r.Steps, step), r.hasCalls || e.Depth > 1
		}
	}
	r.conclude(p, t)
	events := make([]trace.Event, len(r.Steps))
	for i, step := range r.Steps {
		events[i] = step.Event
	}
	r.Recording = trace.NewRecording("Your code", numbered(p), events)
	r.markPositions(indices, limits)
	return r
}

// conclude notes how the run ended. An exception gets a step of its own.
func (r *Run) conclude(p judge.Program, t runner.CallTrace) {
	last := &r.Steps[len(r.Steps)-1]
	switch f := t.Fault; {
	case f == nil:
		r.Value = text.Printable(t.Value)
		last.Answer, _ = r.Problem.Read(t.Value)
		r.Wrong = r.Problem.Takes(r.Nums) && last.Answer != r.Problem.Answer(r.Nums)
	case f.Kind == runner.TimedOut:
		r.Ending = TimedOut
	case f.Kind == runner.OverLimit && len(t.Events) < MaxSteps:
		r.Ending = LineTooLong
	case f.Kind == runner.OverLimit:
		r.Ending = Full
	default:
		r.Ending, r.Fault = Raised, judge.CodeFault{Fault: *f, Hint: p.HintFor(*f)}
		raised := *last
		raised.Raw = runner.Event{Line: cmp.Or(f.Line, last.Raw.Line), Kind: raisedKind}
		raised.Line, raised.Actions, raised.event = lineName(raised.Raw.Line), nil, len(t.Events)
		r.Steps = append(r.Steps, raised)
	}
}

// An Ending is how a recording ends.
type Ending uint8

const (
	Returned    Ending = iota
	Raised             // the call failed
	Full               // the recording has [MaxSteps] steps
	LineTooLong        // one line, such as a comprehension, used up the steps
	TimedOut
)

// raisedKind is that of the step that is added for an exception.
const raisedKind runner.EventKind = "raised"

// lineName names a line of a learner's code, which has no other name than its number.
func lineName(number int) trace.Line { return trace.Line(strconv.Itoa(number)) }

func numbered(p judge.Program) trace.Code {
	c := trace.Code{Language: p.Language}
	for i, line := range strings.Split(p.Code, "\n") {
		c.Rows = append(c.Rows, trace.Row{Text: strings.ReplaceAll(line, "\t", "    "), Name: lineName(i + 1)})
	}
	return c
}
