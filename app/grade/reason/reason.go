// Package reason finds out why a learner's code is wrong. Every reason is confirmed by
// running the code: there are no guesses.
package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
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
	Text    text.Text
	Mistake *mistake.Mistake // that the code answers like, if any

	Edit mend.Edit // of a change
	Pair *Pair     // of an unread cell

	Run *record.Run // that shows the reason, if there is one
	Pos int         // at which it does
}

// Words returns the reason with its mistake. Since finding a change is the lesson, the mistake's
// correction is left out until the change is shown.
func (r *Reason) Words(showsChange bool) text.Text {
	if r.Mistake == nil {
		return r.Text
	}
	words := " " + r.Mistake.Likeness()
	if r.Kind != Change || showsChange {
		words += " " + r.Mistake.Correction
	}
	return append(slices.Clip(r.Text), text.Span{Text: words})
}

// A search is the search for the reason of one failure.
type search struct {
	*judge.Subject
	result judge.Result
	sample survey // of the tiny arrays and the failing one

	// These are found when they are first needed.
	edits []mend.Edit
	grows *judge.Growth
}

// Find returns the reason for a result in which the subject fails an array.
func Find(s *judge.Subject, r judge.Result) Reason {
	f := &search{Subject: s, result: r}
	if r.Earlier != nil {
		return f.state()
	}
	f.Session.Doing, f.Session.Share = "Watching which cells your code reads", 0.05
	f.sample = f.survey(append(s.Problem.Tiny(), r.Nums))
	like := f.matchMistake(judge.Answers{
		Arrays:  slices.Concat(f.sample.Arrays, r.Answers.Arrays),
		Answers: slices.Concat(f.sample.Answers.Answers, r.Answers.Answers),
	})

	reason, found := f.change()
	if !found {
		reason, found = f.unread(like != nil)
	}
	if !found {
		reason = f.otherwise(like)
	}
	reason.Mistake = like
	return reason
}

// otherwise is the reason when neither a change nor an unread cell was found.
func (f *search) otherwise(like *mistake.Mistake) Reason {
	truth := problem.Prove(f.result.Nums)
	r := Reason{Kind: None, Text: text.Say("No small change that mends your code was found. ")}
	if like != nil {
		r.Kind = Mistake
	}
	switch {
	case f.result.Line > 0:
		stops := text.Say("Step through the run, and look at the values that {w line #} uses.",
			f.result.Line)
		r.Text = append(r.Text, stops...)
	case len(truth.Path) == 1:
		r.Text = append(r.Text, text.Say("On an array of one cell you are at the end already.")...)
	case truth.Reachable:
		route := text.Say("Compare its run with the route {p " + text.Route(truth.Path) + "}, which is drawn dashed.")
		r.Text = append(r.Text, route...)
	default:
		wall := text.Say("No jump gets past {w index #}. Step through the run to see what your code does there.",
			truth.Walls[0])
		r.Text = append(r.Text, wall...)
	}
	f.showEnd(&r, f.result.Nums)
	return r
}

// showEnd gives a reason the run on an array, at its last step.
func (f *search) showEnd(r *Reason, nums []int) {
	r.Run, _ = record.Record(f.Subject, nums)
	if r.Run != nil {
		r.Pos = len(r.Run.Steps)
	}
}

// A survey is what the code did on some arrays, each as a first call.
type survey struct {
	judge.Answers
	values []string // "" for a call that failed
	reads  [][]int
}

func (f *search) survey(arrays [][]int) survey {
	o := f.Do(runner.Command{Op: runner.Survey, Arrays: arrays, Limit: f.limit()})
	return survey{f.Read(arrays, o.Values), o.Values, o.Reads}
}

// limit is the limit for the failing array.
func (f *search) limit() runner.Limit { return limitFor(f.result.Nums) }

// limitFor is enough for quadratic code on the arrays, and soon ends a loop that never would.
func limitFor(arrays ...[]int) runner.Limit {
	n := 0
	for _, nums := range arrays {
		n = max(n, len(nums))
	}
	return runner.Limit{Steps: min(1000+2*n*n, 300_000), Millis: 5000}
}
