// Package record turns a runner's trace of a learner's code into a run that the
// player can show.
package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/check/judge"
	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// What a recording holds at most.
const (
	MaxSteps = 2000
	MaxCells = 100_000

	maxCalls = 32 // the innermost, of each event's stack
	maxReads = 64 // of one line, as marks
)

// Script is the script of a session that records a program on an array. It returns
// the run, or else a result that says why there is none.
func Script(s *runner.Session, p judge.Program, nums []int) (*Run, *judge.Result) {
	s.Doing, s.Share = "Recording your code", 0.5
	loaded, failed := p.Load(s)
	if failed != nil {
		return nil, failed
	}
	o := s.Do(runner.Command{Op: runner.Trace, Arrays: [][]int{nums}, Limit: runner.Limit{Steps: MaxSteps, Millis: 2000}})
	if r := judge.Unavailable(o.Fault, "Stepping through code"); r != nil {
		return nil, r
	}
	if len(o.Events) == 0 {
		r := &judge.Result{Status: judge.Error}
		r.Title, r.Text = judge.Describe(cmp.Or(o.Fault, &runner.Fault{Kind: runner.Missing}))
		return nil, r
	}
	return New(p, loaded.Task, nums, o), nil
}

// New returns the run of a trace that has events.
func New(p judge.Program, task runner.Task, nums []int, o runner.Outcome) *Run {
	b := builder{nums: nums, rows: rowNames(o.Events, len(nums))}
	events := make([]trace.Event, len(o.Events))
	r := &Run{nums: nums, rows: b.rows}
	for i, e := range o.Events {
		events[i] = b.add(e)
		r.HasCalls = r.HasCalls || e.Depth > 1
		r.prints = append(r.prints, e.Print)
	}
	r.events = r.conclude(events, p, task, o)
	r.Recording = trace.NewRecording("Your code", numbered(p), r.events)
	// The shortest name is usually the loop's index, which gets the colour of the current cell.
	slices.SortStableFunc(o.Indices, func(a, b string) int { return len(a) - len(b) })
	for _, name := range o.Indices {
		if len(r.markers) < len(markerTones) && r.CanMark(name) {
			r.ToggleMarker(name)
		}
	}
	return r
}

// conclude says on the last event how the run ended.
func (r *Run) conclude(events []trace.Event, p judge.Program, task runner.Task, o runner.Outcome) []trace.Event {
	last := &events[len(events)-1]
	switch f := o.Fault; {
	case f == nil:
		r.Value = printable(o.Value)
		last.Answer, _ = task.Read(o.Value, p.Language)
		verdict := text.Say("Jump Game II takes only arrays that can be crossed.")
		if task.Takes(r.nums) {
			verdict = task.Truth(r.nums, p.Language)
			r.Wrong = last.Answer != task.Answer(r.nums)
		} else if len(r.nums) == 0 {
			verdict = text.Say("A judge gives no empty array.")
		}
		last.Sentence = slices.Concat(text.Say("Line "+string(last.Line)+" returned your answer, "), code(o.Value), text.Say(". "), verdict)
	case f.Kind == runner.OverLimit:
		last.Sentence = append(last.Sentence, text.Say(" The recording stops here, after # steps.", len(events))...)
	default:
		raised := *last
		if _, raised.Sentence = judge.Describe(f); f.Line > 0 {
			raised.Line = lineName(f.Line)
		}
		for i, span := range raised.Sentence {
			raised.Sentence[i].Text = printable(span.Text)
		}
		return append(events, raised)
	}
	return events
}

// lineName names a line of a learner's code, which has no other name than its number.
func lineName(number int) trace.Line { return trace.Line(strconv.Itoa(number)) }

func numbered(p judge.Program) trace.Code {
	c := trace.Code{Language: p.Language}
	for i, line := range strings.Split(p.Code, "\n") {
		c.Rows = append(c.Rows, trace.Row{Text: strings.ReplaceAll(line, "\t", "    "), Name: lineName(i + 1)})
	}
	return c
}

// A builder turns a runner's events, which hold only changes, into whole ones.
type builder struct {
	nums    []int
	rows    []string // the variables that are drawn as rows
	raw     []runner.Var
	vars    []trace.Var // the same variables, to be shown
	stack   []trace.Call
	reads   int
	changed bool // the code has changed the array
}

func (b *builder) add(e runner.Event) trace.Event {
	e.Reads = slices.DeleteFunc(e.Reads, func(cell int) bool { return cell < 0 || cell >= len(b.nums) })
	b.reads += len(e.Reads)
	event := trace.Event{Line: lineName(e.Line), Reads: b.reads, Sentence: b.narrate(e, b.setVars(e))}
	event.Vars = slices.Clone(b.vars)
	for _, cell := range e.Reads[:min(len(e.Reads), maxReads)] {
		event.Marks = append(event.Marks, trace.Mark{Cell: cell})
	}
	if e.Kind == runner.Call {
		b.stack = append(b.stack[:min(max(e.Depth-1, 0), len(b.stack))], trace.Call{Text: printable(e.Text), Cell: firstArgument(e.Text)})
	}
	b.stack = b.stack[:min(max(e.Depth, 0), len(b.stack))]
	event.Stack = slices.Clone(b.stack[max(len(b.stack)-maxCalls, 0):])
	return event
}

// setVars applies an event's changes, and says what its line did to each variable.
func (b *builder) setVars(e runner.Event) (changes []text.Text) {
	find := func(name string) int {
		return slices.IndexFunc(b.raw, func(v runner.Var) bool { return v.Name == name })
	}
	for _, name := range e.Unset {
		if i := find(name); i >= 0 {
			b.raw, b.vars = slices.Delete(b.raw, i, i+1), slices.Delete(b.vars, i, i+1)
		}
	}
	for _, v := range e.Set {
		i := find(v.Name)
		if i < 0 {
			i, b.raw, b.vars = len(b.raw), append(b.raw, runner.Var{}), append(b.vars, trace.Var{})
		}
		if v.Input && !b.changed {
			b.raw[i], b.changed = listOf(b.nums), true
		}
		if v.Assigned {
			changes = append(changes, change(b.raw[i], v))
		}
		b.raw[i], b.vars[i] = v, trace.Var{Name: v.Name, Value: printable(v.Text)}
		if slices.Contains(b.rows, v.Name) {
			b.vars[i].Entries = rowEntries(v, len(b.nums))
		}
	}
	return changes
}

// firstArgument returns that of a call such as "reach(3)", or -1.
func firstArgument(call string) int {
	_, arguments, _ := strings.Cut(strings.TrimSuffix(call, ")"), "(")
	first, _, _ := strings.Cut(arguments, ",")
	if n, err := strconv.Atoi(first); err == nil {
		return n
	}
	return -1
}
