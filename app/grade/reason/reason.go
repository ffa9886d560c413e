// Package reason finds out why a learner's code is wrong. Every reason is confirmed by
// running the code: there are no guesses.
package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// A Kind is a kind of reason.
type Kind string

// The kinds, in the order in which they are looked for.
const (
	State   Kind = "state"   // the code keeps state between calls
	Change  Kind = "change"  // a small change mends it
	Unread  Kind = "unread"  // it never reads a cell that matters
	Mistake Kind = "mistake" // it answers like a common mistake
	None    Kind = "none"
)

// A Reason is why some code is wrong.
type Reason struct {
	Kind    Kind
	Nums    []int            // the array on which to show it
	Mistake *mistake.Mistake // the one that the code answers like, if any

	// For kept state, the calls after which the code fails. It is nil if the failure did not happen again.
	After [][]int

	// These describe a change.
	Edit       mend.Edit
	StillSlow  bool        // the changed code is right, but too slow
	MendedRun  *record.Run // the changed code's run on the array, if it could be recorded
	Difference *Difference // where the two runs part, if they are seen to

	Untried int // the edits that are not known to be wrong, since they ran out of time

	Pair *Pair // for an unread cell, the arrays that show it
}

// A search is the search for the reason of one failure.
type search struct {
	*judge.Subject
	verdict judge.Verdict
	sample  survey // of the tiny arrays and the failing one

	untried int // the edits that have run out of time

	// These are found when they are first needed.
	edits []mend.Edit
	grows *judge.Growth
}

// Find returns the reason for a verdict in which the subject fails an array.
func Find(s *judge.Subject, v judge.Verdict) Reason {
	f := &search{Subject: s, verdict: v}
	if v.Earlier != nil {
		return Reason{Kind: State, Nums: v.Nums, After: f.callsThatLeaveState()}
	}
	f.Session.Progress, f.Session.Share = runner.Progress{Stage: runner.WatchingReads}, 0.05
	f.sample = f.survey(append(s.Problem.Tiny(), v.Nums))
	r := Reason{Kind: None, Nums: v.Nums}
	r.Mistake = f.matchMistake(judge.Answers{
		Arrays: slices.Concat(f.sample.Arrays, v.Answers.Arrays),
		Given:  slices.Concat(f.sample.Given, v.Answers.Given),
	})
	best := f.bestEdit()
	r.Untried = f.untried
	if best != nil {
		r.Kind, r.Edit, r.MendedRun = Change, best.edit, best.run
		r.StillSlow = best.verdict.Status() == judge.Slow
		return r
	}
	r.Pair = f.unreadCell(r.Mistake != nil)
	if r.Pair != nil {
		r.Kind, r.Nums = Unread, r.Pair.Arrays[0]
	} else if r.Mistake != nil {
		r.Kind = Mistake
	}
	return r
}

// A survey is what the code did on some arrays, each as a first call.
type survey struct {
	judge.Answers
	values []string // "" for a call that failed
	reads  [][]int
}

func (f *search) survey(arrays [][]int) survey {
	o := f.Do(runner.Command{Op: runner.Survey, Arrays: arrays, Limit: limitFor(f.verdict.Nums)})
	return survey{f.Read(arrays, o.Values), o.Values, o.Reads}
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
