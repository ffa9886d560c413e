// Package judge compares a learner's code with the truth. It runs no code itself:
// it gives arrays to a runner, and judges what comes back.
//
// A verdict rests on answers and counted steps, which are the same on every device.
// The clock decides nothing, and a limit of ours is at most a note.
package judge

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/trace"
)

// What one call may use. The times only keep a check from lasting for ever.
var (
	smallLimit  = runner.Limit{Steps: 20_000, BuiltInSteps: 2_500_000, Millis: 10_000}
	mediumLimit = runner.Limit{Steps: 300_000, BuiltInSteps: 5_000_000, Millis: 20_000}
	largeLimit  = runner.Limit{Steps: 3_000_000, BuiltInSteps: 250_000_000, Millis: 40_000}
	// This is for arrays that the code need not finish. It is enough for n² steps on a thousand cells.
	optionalLimit = runner.Limit{Steps: 1_100_000, BuiltInSteps: 5_000_000, Millis: 20_000}
)

type judge struct {
	*Subject
	skipShrinking bool // a failure is reported as it is, without a search for a smaller array

	latest     runner.Outcome // that of the latest run
	small      runner.Outcome // that of the small arrays, whose output is shown
	stack      stackState
	passed     Passed // the cause, if no stage finds another
	right      []int  // the lengths of the arrays that were answered rightly
	smallRight int    // the number of small arrays, if all that were tried had right answers
	notes      []Note
	answers    Answers
	mostSteps  Counts // those on the shape that has taken most
}

// announce makes the session say what is being done.
func (j *judge) announce(stage runner.Stage) { j.Session.Progress = runner.Progress{Stage: stage} }

// Answers are what some code returned for some arrays. A failed call has an unknown answer.
type Answers struct {
	Arrays [][]int
	Given  []trace.Answer
}

// A stage is a part of a check. It returns a verdict only if that is no pass.
type stage func() *Verdict

// Check judges a subject, unless it seems to solve another problem. A function that has one of
// our names, or that the user has picked, is always judged. It tries the user's own array too.
func Check(s *Subject, own []int) Verdict {
	named, _ := problemNamed(s.target)
	inDoubt := named == nil && !s.picked
	if inDoubt && !fits(s.target) {
		return Verdict{Cause: OtherProblem{s.Function, len(s.target.Parameters)}}
	}
	v := checkFully(s, own)
	if inDoubt && s.solvesAnother(v) {
		return Verdict{Cause: OtherProblem{Function: s.Function}}
	}
	return v
}

func checkFully(s *Subject, own []int) Verdict {
	j := &judge{Subject: s}
	cheap := slices.Concat(s.Problem.Medium(), s.Problem.Long())
	if s.Problem.Allows(own) {
		cheap = append(cheap, own)
	}
	v := j.run(j.trySmall, j.tryCheap(cheap), j.countGrowth, j.tryLarge, j.tryBeyondLimits(own))
	if passed, ok := v.Cause.(Passed); ok {
		passed.TriedOwn = s.Problem.Allows(own) && !j.stack.leavesOut(own)
		v.Cause = passed
	}
	if v.Growth != Linear {
		j.findHotLine(&v)
	}
	v.Score = j.score(v)
	return v
}

// Verify judges a subject on all arrays of a check and on some further ones, as far as its answers
// and its counted steps go.
func Verify(s *Subject, further [][]int) Verdict {
	j := &judge{Subject: s, skipShrinking: true}
	tryTiny := func() *Verdict { return j.tryAll(s.Problem.Tiny(), smallLimit) } // most wrong code fails here
	cheap := slices.Concat(s.Problem.Medium(), further, s.Problem.Long())
	return j.run(tryTiny, j.trySmall, j.tryCheap(cheap), j.countGrowth, j.tryLarge)
}

// CauseOn returns why a subject fails an array as its first call, or nil if it does not.
func CauseOn(s *Subject, nums []int) Cause {
	j := &judge{Subject: s}
	f := j.alone(nums)
	switch {
	case f == nil:
		return nil
	case f.isCostly():
		return unfinished(f).Cause
	}
	return j.failed(f).Cause
}

func (j *judge) run(stages ...stage) Verdict {
	var failed *Verdict
	for i := 0; i < len(stages) && failed == nil; i++ {
		j.Session.Share = float64(i+1) / float64(len(stages)+1)
		failed = stages[i]()
	}
	v := *cmp.Or(failed, &Verdict{})
	v.Checked, v.Functions, v.Answers = j.Function, j.Functions, j.answers
	for _, cells := range j.right {
		if cells <= j.stack.maxCells() {
			v.Right, v.Longest = v.Right+1, max(v.Longest, cells)
		}
	}
	if failed == nil {
		if j.stack.tooDeepAt > 0 {
			j.passed.UpTo = v.Longest
		}
		v.Cause = j.passed
	}
	if v.Status() == Pass || v.Status() == Slow {
		v.Notes = append(j.submissionNotes(), j.notes...)
		v.Output, v.OutputCut = j.loaded.Output+j.small.Output, j.loaded.OutputCut || j.small.OutputCut
	}
	return v
}

// submissionNotes says where a real judge may reject the code, although it has run here.
func (j *judge) submissionNotes() (notes []Note) {
	switch j.target.Obstacle {
	case runner.Private:
		notes = append(notes, Note{Kind: IsPrivate, Line: j.Line})
	case runner.NoSelf:
		notes = append(notes, Note{Kind: LacksSelf, Line: j.Line})
	}
	if line := j.loaded.DuplicateLine; line > 0 {
		notes = append(notes, Note{Kind: Duplicate, Line: line})
	}
	if place := j.loaded.Unchecked; place != nil {
		notes = append(notes, Note{Kind: NotFullyChecked, Line: place.Line, What: place.Message})
	}
	return notes
}

// note adds a note, unless there is one of its kind.
func (j *judge) note(n Note) {
	if !slices.ContainsFunc(j.notes, func(other Note) bool { return other.Kind == n.Kind }) {
		j.notes = append(j.notes, n)
	}
}

// tryAll returns the verdict for the first failure on some arrays, if there is one.
func (j *judge) tryAll(arrays [][]int, limit runner.Limit) *Verdict {
	f := j.firstFailure(arrays, limit)
	if f == nil {
		return nil
	}
	return j.examine(f)
}

// firstFailure runs the code on arrays, and leaves out those for which the page's stack is too small.
func (j *judge) firstFailure(arrays [][]int, limit runner.Limit) *failure {
	for start := 0; start < len(arrays); {
		end := start
		for end < len(arrays) && !j.stack.leavesOut(arrays[end]) {
			end++
		}
		f := j.try(arrays[start:end], limit, false)
		switch {
		case f == nil:
			start = end + 1
		case j.hitStackLimit(f):
			start += f.index + 1
		default:
			f.index += start
			return f
		}
	}
	return nil
}

// try runs the code on arrays, afresh if so asked, and returns its first failure, if any.
func (j *judge) try(arrays [][]int, limit runner.Limit, fresh bool) *failure {
	if len(arrays) == 0 {
		return nil
	}
	o := j.Do(runner.Command{Op: runner.Run, Arrays: arrays, Limit: limit, Fresh: fresh})
	j.latest = o
	j.stack.repeatsAreHarmless = j.stack.repeatsAreHarmless || o.Repeats
	if o.FrontLine > 0 {
		j.note(Note{Kind: TakesFromFront, Line: o.FrontLine})
	}
	for i, nums := range arrays {
		if i == len(o.Values) {
			// The runner stops at the first call that fails, so the fault is this array's.
			fault := cmp.Or(o.Fault, &runner.Fault{Kind: runner.Dead})
			return &failure{nums: nums, index: i, fault: fault, steps: limit.Steps, before: arrays[:i]}
		}
		answer, valid := j.Problem.Read(o.Values[i])
		if answer != j.Problem.Answer(nums) {
			return &failure{nums: nums, index: i, value: o.Values[i], invalid: !valid, before: arrays[:i]}
		}
		j.right = append(j.right, len(nums))
	}
	return nil
}

// Read returns the answers that a runner's values for some arrays stand for.
func (s *Subject) Read(arrays [][]int, values []string) Answers {
	a := Answers{arrays[:len(values)], make([]trace.Answer, len(values))}
	for i, value := range values {
		a.Given[i], _ = s.Problem.Read(value)
	}
	return a
}
