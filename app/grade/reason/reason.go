// Package reason finds out why a learner's code is wrong. All that a reason says has been seen
// in a run of the code.
package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// A Kind is a kind of reason.
type Kind string

// The kinds, in the order in which they are looked for.
const (
	State   Kind = "state" // the code keeps state between calls
	Fault        = Kind(meaning.Fault)
	Route        = Kind(meaning.Route)
	Value        = Kind(meaning.Value)
	Change  Kind = "change"  // only a small change that mends it is known
	Unread  Kind = "unread"  // it never reads a cell that matters
	Mistake Kind = "mistake" // it answers like a common mistake
	None    Kind = "none"
)

// A Reason is why some code is wrong.
type Reason struct {
	Kind    Kind
	Trace   runner.CallTrace // the call that shows it, whose array need not be the verdict's; it may lack events
	Mistake *mistake.Mistake // the one that the code answers like, if any

	After   [][]int          // for kept state, the calls after which the code fails; nil if it did not fail again
	Finding *meaning.Finding // for a fault, a route or a value
	Unread  *UnreadCell

	Repair  *Repair // a change that mends the code, whatever the kind; nil if none is known
	Untried int     // the edits that are not known to be wrong, since they ran out of time
}

// Lines returns the lines that the reason points at.
func (r *Reason) Lines() []int {
	switch {
	case r.Finding != nil:
		return []int{r.Finding.Line}
	case r.Kind == Change:
		return r.Repair.Lines
	}
	return nil
}

// A Repair is a change with what the judge says of the code after it.
type Repair struct {
	mend.Edit
	Verdict    judge.Verdict
	Difference *Difference // where the runs with and without it part; nil unless it is the reason

	trace runner.CallTrace // of the changed code on the failing array
}

// A Search looks for the reason of one failure: first by [Search.Read], and then by [Search.Finish].
type Search struct {
	*judge.Subject
	verdict judge.Verdict
	trace   runner.CallTrace // on the verdict's array

	found   Reason
	weak    sighting // what to say if no change is found
	own     []int    // the user's array
	untried int      // the edits that have run out of time

	// These are found when they are first needed.
	sample *survey
	edits  []mend.Edit
	grows  *judge.Growth
}

// NewSearch prepares the search for a verdict in which the subject fails an array. The run is that
// on this array, and may be nil.
func NewSearch(s *judge.Subject, v judge.Verdict, run *record.Run) *Search {
	if run == nil {
		return &Search{Subject: s, verdict: v, trace: traceOf(s, v.Nums)}
	}
	return &Search{Subject: s, verdict: v, trace: run.Trace}
}

// traceOf returns the trace of a subject on an array. It has no events if the code cannot be recorded.
func traceOf(s *judge.Subject, nums []int) runner.CallTrace {
	traces, _ := record.Trace(s, [][]int{nums}, record.MaxSteps)
	if len(traces) == 0 {
		return runner.CallTrace{Nums: nums}
	}
	return traces[0]
}

// Read returns the reason that the code's runs show, which may be [None]. It is quick.
func (f *Search) Read() Reason {
	f.found = Reason{Kind: None, Trace: f.trace}
	if f.verdict.Earlier != nil {
		f.found.Kind, f.found.After = State, f.callsThatLeaveState()
		return f.found
	}
	f.Session.Progress, f.Session.Share = runner.Progress{Stage: runner.Watching}, 0.05
	seen := f.readMeaning()
	if seen.Finding != nil && !seen.Weak {
		f.adopt(seen)
	} else {
		f.weak = seen
	}
	return f.found
}

func (f *Search) adopt(seen sighting) {
	f.found.Kind, f.found.Finding, f.found.Trace = Kind(seen.Kind()), seen.Finding, seen.trace
}

// Finish adds a change that mends the code, which must be right on the user's own array too.
// If [Search.Read] has found no reason, it looks for one of the other kinds.
func (f *Search) Finish(own []int) Reason {
	r := &f.found
	if r.Kind == State {
		return *r
	}
	f.own = own
	r.Mistake = f.matchMistake(judge.Answers{
		Arrays: slices.Concat(f.surveyed().Arrays, f.verdict.Answers.Arrays),
		Given:  slices.Concat(f.surveyed().Given, f.verdict.Answers.Given),
	})
	r.Repair = f.bestRepair()
	r.Untried = f.untried
	switch {
	case r.Kind != None:
	case r.Repair != nil:
		r.Kind, r.Repair.Difference = Change, f.difference(r.Repair)
	case f.weak.Finding != nil:
		f.adopt(f.weak)
	default:
		f.findUnreadCell()
	}
	if r.Kind == None && r.Mistake != nil {
		r.Kind = Mistake
	}
	return *r
}

// A survey is what the code did on some arrays, each as a first call.
type survey struct {
	judge.Answers
	values []string // "" for a call that failed
	reads  [][]int
}

// surveyed returns the survey of the tiny arrays and the failing one.
func (f *Search) surveyed() *survey {
	if f.sample == nil {
		f.sample = f.survey(append(f.Problem.Tiny(), f.verdict.Nums))
	}
	return f.sample
}

func (f *Search) survey(arrays [][]int) *survey {
	o := f.Do(runner.Command{Op: runner.Survey, Arrays: arrays, Limit: limitFor(f.verdict.Nums)})
	return &survey{f.Subject.Read(arrays, o.Values), o.Values, o.Reads}
}

// builtInSteps is enough for a table of a million entries, which some code makes for any array.
const builtInSteps = 5_000_000

// limitFor is enough for quadratic code on the arrays, and soon ends a loop that never would.
func limitFor(arrays ...[]int) runner.Limit {
	n := 0
	for _, nums := range arrays {
		n = max(n, len(nums))
	}
	return runner.Limit{Steps: min(1000+2*n*n, 300_000), BuiltInSteps: builtInSteps, Millis: 5000}
}
