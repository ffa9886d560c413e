// Package judge compares a learner's code with the truth. It runs no code itself:
// it gives arrays to a runner, and judges what comes back.
//
// A verdict rests on answers and counted steps, which are the same on every device.
// The clock decides only by the rule in clock.go, and a limit of ours is at most a note.
package judge

import (
	"cmp"
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/trace"
)

// What one call may use. The times only keep a check from lasting for ever.
var (
	smallLimit  = runner.Limit{Steps: 20_000, Millis: 10_000}
	mediumLimit = runner.Limit{Steps: 300_000, Millis: 20_000}
	largeLimit  = runner.Limit{Steps: 3_000_000, Millis: 40_000}
	ownLimit    = runner.Limit{Steps: 1_000_000, Millis: 5000} // beyond the problem's limits
)

type judge struct {
	*Subject
	skipShrinking bool // a failure is reported as it is, without a search for a smaller array

	latest   runner.Outcome // that of the latest run
	printed  runner.Outcome // the run whose output is shown
	maxCells int            // the length of the longest arrays that the browser's stack may be deep enough for
	passed   Passed         // the cause, if no stage finds another
	right    int            // the number of right answers so far
	notes    []Note
	answers  Answers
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

// Check judges a subject. It tries the user's own array too.
func Check(s *Subject, own []int) Verdict {
	j := &judge{Subject: s, maxCells: math.MaxInt}
	// Work inside built-in functions is timed early, since such code is very slow on large arrays.
	v := j.run(j.trySmall, j.tryMedium, j.countGrowth, j.timeGrowth(TimedSizes[:1]), j.tryLarge,
		j.tryOwn(own), j.timeGrowth(TimedSizes[1:]))
	if v.Growth != Linear {
		j.findHotLine(&v)
	}
	return v
}

// Verify judges a subject as far as its answers and its counted steps go.
func Verify(s *Subject) Verdict {
	j := &judge{Subject: s, maxCells: math.MaxInt, skipShrinking: true}
	tryTiny := func() *Verdict { return j.tryAll(s.Problem.Tiny(), smallLimit) } // most wrong code fails here
	return j.run(tryTiny, j.trySmall, j.tryMedium, j.countGrowth, j.tryLarge)
}

func (j *judge) run(stages ...stage) Verdict {
	var failed *Verdict
	for i := 0; i < len(stages) && failed == nil; i++ {
		j.Session.Share = float64(i+1) / float64(len(stages)+1)
		failed = stages[i]()
	}
	v := *cmp.Or(failed, &Verdict{Cause: j.passed})
	v.Checked, v.Functions, v.Notes = j.Function, j.Functions, j.notes
	v.Right, v.Answers = j.right, j.answers
	if v.Status() == Pass || v.Status() == Slow {
		v.Output, v.OutputCut = j.loaded.Output+j.printed.Output, j.loaded.OutputCut || j.printed.OutputCut
	}
	return v
}

func (j *judge) trySmall() *Verdict {
	j.announce(runner.TryingSmall)
	arrays := j.Problem.Small()
	f := j.try(arrays, smallLimit, true)
	j.printed = j.latest
	if len(j.latest.Values) == len(arrays) {
		j.answers = j.Read(arrays, j.latest.Values)
	}
	if f == nil {
		return nil
	}
	if f.is(runner.OverLimit) {
		// The code may only be costly. It then gets fewer arrays, and more steps for each.
		const share = 100
		rest := arrays[f.index:]
		j.passed.Sampled, arrays = true, nil
		for i := 0; i < len(rest); i += len(rest)/share + 1 {
			arrays = append(arrays, rest[i])
		}
		return j.tryAll(arrays, largeLimit)
	}
	f.smallest = true
	return j.examine(f)
}

func (j *judge) tryMedium() *Verdict {
	j.announce(runner.TryingMedium)
	arrays := j.Problem.Medium()
	f := j.try(arrays, mediumLimit, false)
	if f == nil {
		return nil
	}
	if f.is(runner.OverLimit) {
		// The growth explains an array that took many steps better than that array does.
		v := j.countGrowth()
		if v != nil {
			return v
		}
	} else if !j.hitStackLimit(f) {
		return j.examine(f)
	}
	return j.tryAll(arrays[f.index:], largeLimit)
}

func (j *judge) tryLarge() *Verdict {
	j.announce(runner.TryingLarge)
	return j.tryAll(j.Problem.Large(), largeLimit)
}

// tryOwn tries the user's array. Beyond the problem's limits, a failure is only a note.
func (j *judge) tryOwn(own []int) stage {
	return func() *Verdict {
		p := j.Problem
		if p.Allows(own) {
			j.passed.TriedOwn = len(own) <= j.maxCells
			return j.tryAll([][]int{own}, largeLimit)
		}
		if !p.Takes(own) || len(own) > slices.Max(TimedSizes) {
			return nil
		}
		f := j.try([][]int{own}, ownLimit, false)
		if f == nil {
			return nil
		}
		note := Note{Kind: OwnArrayWrong}
		if f.fault != nil {
			note.Kind = OwnArrayUnanswered
		}
		j.notes = append(j.notes, note)
		return nil
	}
}

// tryAll runs the code on arrays, and skips those for which the browser's stack is too small.
func (j *judge) tryAll(arrays [][]int, limit runner.Limit) *Verdict {
	for {
		arrays = slices.DeleteFunc(arrays, func(nums []int) bool { return len(nums) > j.maxCells })
		f := j.try(arrays, limit, false)
		if f == nil {
			return nil
		}
		if !j.hitStackLimit(f) {
			return j.examine(f)
		}
		arrays = arrays[f.index:]
	}
}

// hitStackLimit reports whether a failure is a recursion that is too deep for the browser.
// If so it says that in a note, and no array so long is tried again.
func (j *judge) hitStackLimit(f *failure) bool {
	if len(f.nums) < manyCells || !f.is(runner.Overflow) && !f.is(runner.Dead) {
		return false
	}
	if j.maxCells == math.MaxInt {
		note := Note{StackTooSmall, len(f.nums)}
		if f.is(runner.Dead) {
			note.Kind = RunnerEnded
		}
		j.notes = append(j.notes, note)
	}
	j.maxCells = len(f.nums) - 1
	return true
}

// try runs the code on arrays, afresh if so asked, and returns its first failure, if any.
func (j *judge) try(arrays [][]int, limit runner.Limit, fresh bool) *failure {
	o := j.Do(runner.Command{Op: runner.Run, Arrays: arrays, Limit: limit, Fresh: fresh})
	j.latest = o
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
		j.right++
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
