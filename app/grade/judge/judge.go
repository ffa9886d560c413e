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
	"github.com/jumpgame/jumpgame/app/text"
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
	latest      runner.Outcome // of the latest run
	printed     runner.Outcome // the run whose output is shown
	right       int            // the number of right answers so far
	maxCells    int            // of the arrays that the browser's stack may be deep enough for
	thinned     bool           // the code is so costly that it got only some of the small arrays
	unexplained bool           // a failure needs no smaller array
	triedOwn    bool           // the user's array is among those that count
	notes       []text.Text
	answers     Answers
}

// Answers are what some code returned for some arrays. A failed call has an unknown answer.
type Answers struct {
	Arrays  [][]int
	Answers []trace.Answer
}

// A stage is a part of a check. It returns a result only if that is no pass.
type stage func() *Result

// Check judges a subject. It tries the user's own array too.
func Check(s *Subject, own []int) Result {
	j := &judge{Subject: s, maxCells: math.MaxInt}
	// Work inside built-in functions is timed early, since such code is very slow on large arrays.
	r := j.run(j.trySmall, j.tryMedium, j.countGrowth, j.timeGrowth(TimedSizes[:1]), j.tryLarge,
		j.tryOwn(own), j.timeGrowth(TimedSizes[1:]))
	if r.Status == Slow && r.Growth != Linear {
		j.explainSlow(&r)
	}
	return r
}

// Verify judges a subject as far as its answers and its counted steps go.
func Verify(s *Subject) Result {
	j := &judge{Subject: s, maxCells: math.MaxInt, unexplained: true}
	tryTiny := func() *Result { return j.tryAll(s.Problem.Tiny(), smallLimit) } // most wrong code fails here
	return j.run(tryTiny, j.trySmall, j.tryMedium, j.countGrowth, j.tryLarge)
}

func (j *judge) run(stages ...stage) Result {
	var failed *Result
	for i := 0; i < len(stages) && failed == nil; i++ {
		j.Session.Share = float64(i+1) / float64(len(stages)+1)
		failed = stages[i]()
	}
	result := *cmp.Or(failed, j.passed())
	result.Checked, result.Functions, result.Notes, result.Answers = j.Function, j.Functions, j.notes, j.answers
	if result.Status == Pass || result.Status == Slow {
		result.Output, result.OutputCut = j.loaded.Output+j.printed.Output, j.loaded.OutputCut || j.printed.OutputCut
	}
	return result
}

func (j *judge) trySmall() *Result {
	j.Session.Doing = "Trying every small array"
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
		j.thinned, arrays = true, nil
		for i := 0; i < len(rest); i += len(rest)/share + 1 {
			arrays = append(arrays, rest[i])
		}
		return j.tryAll(arrays, largeLimit)
	}
	f.smallest = true
	return j.explain(f)
}

func (j *judge) tryMedium() *Result {
	j.Session.Doing = "Trying random and tricky arrays"
	arrays := j.Problem.Medium()
	f := j.try(arrays, mediumLimit, false)
	if f == nil {
		return nil
	}
	if f.is(runner.OverLimit) {
		// The growth explains an array that took many steps better than that array does.
		r := j.countGrowth()
		if r != nil {
			return r
		}
	} else if !j.hitOurLimit(f) {
		return j.explain(f)
	}
	return j.tryAll(arrays[f.index:], largeLimit)
}

func (j *judge) tryLarge() *Result {
	j.Session.Doing = "Trying arrays at the problem's limits"
	return j.tryAll(j.Problem.Large(), largeLimit)
}

// tryOwn tries the user's array. Beyond the problem's limits, a failure is only a note.
func (j *judge) tryOwn(own []int) stage {
	return func() *Result {
		p := j.Problem
		if p.Allows(own) {
			j.triedOwn = len(own) <= j.maxCells
			return j.tryAll([][]int{own}, largeLimit)
		}
		if !p.Takes(own) || len(own) > slices.Max(TimedSizes) {
			return nil
		}
		f := j.try([][]int{own}, ownLimit, false)
		if f == nil {
			return nil
		}
		did := "gave a wrong answer"
		if f.fault != nil {
			did = "came to no answer"
		}
		j.note("On your own array your code "+did+". That does not count, since the array is "+
			"beyond the problem's limits: at most # cells, with values up to #.", p.MaxCells, p.MaxValue)
		return nil
	}
}

// tryAll runs the code on arrays, and passes over those for which the browser's stack is too small.
func (j *judge) tryAll(arrays [][]int, limit runner.Limit) *Result {
	for {
		arrays = slices.DeleteFunc(arrays, func(nums []int) bool { return len(nums) > j.maxCells })
		f := j.try(arrays, limit, false)
		if f == nil {
			return nil
		}
		if !j.hitOurLimit(f) {
			return j.explain(f)
		}
		arrays = arrays[f.index:]
	}
}

// hitOurLimit reports whether a failure is a recursion that is too deep for the browser.
// If so it says that in a note, and no array so long is tried again.
func (j *judge) hitOurLimit(f *failure) bool {
	if len(f.nums) < manyCells || !f.is(runner.Overflow) && !f.is(runner.Dead) {
		return false
	}
	if j.maxCells == math.MaxInt {
		cause := "its calls nest deeper than this browser allows"
		if f.is(runner.Dead) {
			cause = "the browser ended the runner, as it does when calls nest too deeply"
		}
		j.note("On # cells "+cause+", so the longest arrays were left out. "+
			"That is the browser's limit, and a judge may allow more. A loop needs no stack.", len(f.nums))
	}
	j.maxCells = len(f.nums) - 1
	return true
}

func (j *judge) note(pattern string, numbers ...int) {
	j.notes = append(j.notes, text.Say(pattern, numbers...))
}

// try runs the code on arrays, afresh if so asked, and returns its first failure, if any.
func (j *judge) try(arrays [][]int, limit runner.Limit, fresh bool) *failure {
	o := j.Do(runner.Command{Op: runner.Run, Arrays: arrays, Limit: limit, Fresh: fresh})
	j.latest = o
	for i, nums := range arrays {
		if i == len(o.Values) {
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
		a.Answers[i], _ = s.Problem.Read(value)
	}
	return a
}
