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
	MaxCells = 100_000

	maxMillis = 10_000
	maxCalls  = 32 // the innermost, of each event's stack
	maxReads  = 64 // of one line, as marks
)

// Record records a subject on an array. It returns the run, or else a result that says why there is none.
func Record(s *judge.Subject, nums []int) (*Run, *judge.Result) {
	s.Session.Doing = "Recording your code"
	limit := runner.Limit{Steps: MaxSteps, Millis: maxMillis}
	o := s.Do(runner.Command{Op: runner.Trace, Arrays: [][]int{nums}, Limit: limit})
	if len(o.Events) > 0 {
		return New(s.Program, s.Problem, s.ArrayName(), nums, o), nil
	}
	if ours := judge.Ours(o.Fault, s.Language); ours != nil {
		return nil, ours
	}
	r := &judge.Result{Status: judge.Error, Title: "Nothing to step through"}
	r.Text = text.Say("Only named functions can be stepped through, and not a lambda or a generator.")
	if o.Fault != nil {
		r.Title, r.Text = s.Describe(o.Fault)
	}
	return nil, r
}

// New returns the run of a trace that has events. The function got nums under the name array.
func New(p judge.Program, asked *problem.Problem, array string, nums []int, o runner.Outcome) *Run {
	b := builder{code: syntax.Parse(p.Language, p.Code), array: array, nums: nums, rows: rowNames(o.Events, len(nums))}
	indices, limits := b.code.Positions()
	b.indices, b.positions = indices, slices.Concat(indices, limits)
	r := &Run{Nums: nums, rows: b.rows}
	for i, e := range o.Events {
		step := b.add(e)
		if step.Sentence != nil || i == len(o.Events)-1 { // a line that did nothing is no step
			r.Steps, r.HasCalls = append(r.Steps, step), r.HasCalls || e.Depth > 1
		}
	}
	r.conclude(p, asked, o)
	events := make([]trace.Event, len(r.Steps))
	for i, step := range r.Steps {
		events[i] = step.Event
	}
	r.Recording = trace.NewRecording("Your code", numbered(p), events)
	r.markPositions(indices, limits)
	return r
}

// conclude says on the last step how the run ended.
func (r *Run) conclude(p judge.Program, asked *problem.Problem, o runner.Outcome) {
	last := &r.Steps[len(r.Steps)-1]
	switch f := o.Fault; {
	case f == nil:
		r.Value = printable(o.Value)
		last.Answer, _ = asked.Read(o.Value)
		verdict := text.Say(asked.Name + " takes only arrays that can be crossed.")
		if asked.Takes(r.Nums) {
			verdict, r.Wrong = asked.Truth(r.Nums, p.Language), last.Answer != asked.Answer(r.Nums)
		} else if len(r.Nums) == 0 {
			verdict = text.Say("A judge gives no empty array.")
		}
		returned := text.Say("Line # returned your answer, ", last.Raw.Line)
		if last.Raw.Kind == runner.FallOff {
			returned = text.Say("The function reached its end without a {k return}, so your answer is ")
		}
		last.Sentence = slices.Concat(returned, code(o.Value), text.Say(". "), verdict)
	case f.Kind == runner.OverLimit, f.Kind == runner.TimedOut:
		why := "it holds at most " + text.Count(MaxSteps, "step")
		if f.Kind == runner.TimedOut {
			why = "it took too long on this device"
		} else if len(o.Events) < MaxSteps {
			why = "the next line has too much work"
		}
		last.Sentence = append(last.Sentence, text.Say(" The recording stops here, since "+why+".")...)
	default:
		raised := *last
		raised.Raw = runner.Event{Line: cmp.Or(f.Line, last.Raw.Line), Kind: raisedKind}
		raised.Line = lineName(raised.Raw.Line)
		_, raised.Sentence = p.Describe(f)
		for i, span := range raised.Sentence {
			raised.Sentence[i].Text = printable(span.Text)
		}
		r.Steps = append(r.Steps, raised)
	}
}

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
