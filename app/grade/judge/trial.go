package judge

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/trace"
)

// MaxTrialCells is the length of the longest array that a [Trial] has.
const MaxTrialCells = 100_000

// A Trial is what some code did on a few arrays. It has no verdict.
type Trial struct {
	Function
	Cases []Case

	OwnCells int  // the length of the user's array
	LeftOut  bool // that array is too long, or the problem does not take it

	Output    string // what the top level printed
	OutputCut bool
}

// A Case is one call of a [Trial].
type Case struct {
	Nums      []int
	Value     string       // what it returned, or "" if it did not
	Got, Want trace.Answer // Got is unknown if the value is no answer

	Failure  *Verdict // why it did not return, if it did not
	OurLimit bool     // its calls nest too deeply for the page, which is no fault of the code

	Output    string
	OutputCut bool
}

// Try calls a subject on the user's array and then on the problem's examples, each time as a first call.
func Try(s *Subject, own []int) *Trial {
	s.Session.Progress = runner.Progress{Stage: runner.TryingExamples}
	t := &Trial{Function: s.Function, OwnCells: len(own), Output: s.loaded.Output, OutputCut: s.loaded.OutputCut}
	t.LeftOut = !s.Problem.Takes(own) || len(own) > MaxTrialCells
	if !t.LeftOut {
		t.Cases = append(t.Cases, s.call(own))
	}
	for _, nums := range s.Problem.Examples {
		if !slices.Equal(nums, own) {
			t.Cases = append(t.Cases, s.call(nums))
		}
	}
	return t
}

func (s *Subject) call(nums []int) Case {
	limit := largeLimit
	if len(nums) <= fewCells {
		limit = mediumLimit // this soon ends a loop that never would
	}
	o := s.Do(runner.Command{Op: runner.Run, Arrays: [][]int{nums}, Limit: limit, Fresh: true})
	c := Case{Nums: nums, Want: s.Problem.Answer(nums), Output: o.Output, OutputCut: o.OutputCut}
	if len(o.Values) > 0 {
		c.Value = o.Values[0]
		// A check lets None pass for False. Here it more likely means that the code is not finished.
		if c.Value != s.Language.Null {
			c.Got, _ = s.Problem.Read(c.Value)
		}
		return c
	}
	f := &failure{nums: nums, fault: cmp.Or(o.Fault, &runner.Fault{Kind: runner.Dead})}
	// One call cannot tell whether a repeated call is harmless.
	c.OurLimit = stackState{repeatsAreHarmless: true}.isOurLimit(f)
	c.Failure = s.VerdictOf(*f.fault)
	if f.isCostly() {
		c.Failure = &Verdict{Cause: Unfinished{len(nums), limit.Steps, f.is(runner.Memory)}}
	}
	return c
}
