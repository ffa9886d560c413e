package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A Score says how far code has come, whatever its verdict.
type Score struct {
	Examples, Small Tally
	Sampled         bool   // the tally has only a sample of the small arrays
	ReturnsNothing  bool   // it only ever returns the language's null
	Steps           Counts // on the shape that took most; zero if they were not counted
}

// A Tally counts right answers. The zero Tally is not known.
type Tally struct{ Right, Total int }

// score returns the score of code that has been tried on arrays, or else nil.
func (j *judge) score(v Verdict) *Score {
	if v.Nums == nil && v.Status() != Pass {
		return nil
	}
	if fault, ok := v.Cause.(CodeFault); ok && fault.Kind == runner.Memory {
		return &Score{} // running out of memory takes too long to repeat
	}
	s := &Score{Examples: j.tallyExamples(v), Steps: j.mostSteps}
	s.Small, s.Sampled = j.tallySmall(v)
	// Python's None counts as False, but "pass" alone has not got any array right.
	returned := func(value string) bool { return value != j.Language.Null }
	s.ReturnsNothing = j.answers.Arrays != nil && !slices.ContainsFunc(j.small.Values, returned)
	if s.ReturnsNothing {
		s.Examples.Right, s.Small.Right = 0, 0
	}
	return s
}

func (j *judge) tallyExamples(v Verdict) Tally {
	examples := j.Problem.Examples
	switch v.Cause.(type) {
	case Passed:
		return Tally{len(examples), len(examples)} // they are among the medium arrays
	case NeverReturns:
		return j.survey(examples, mediumLimit) // with more steps, each endless call would add a second
	}
	return j.survey(examples, largeLimit)
}

func (j *judge) tallySmall(v Verdict) (t Tally, sampled bool) {
	switch {
	case j.smallRight > 0:
		return Tally{j.smallRight, j.smallRight}, j.passed.Sampled
	case j.answers.Arrays != nil:
		return j.tally(j.answers), false
	}
	// The run has ended at its first fault. If that was a lack of steps, the code may only be costly,
	// and a survey would take its calls for failures.
	arrays := j.Problem.Small()
	_, neverReturns := v.Cause.(NeverReturns)
	wasEndless := neverReturns && slices.Equal(v.Nums, arrays[len(j.small.Values)])
	if j.passed.Sampled && !wasEndless {
		return Tally{}, false
	}
	return j.survey(sample(arrays), smallLimit), true
}

// survey makes each call as the first, and counts the right answers. A call that fails has none.
func (j *judge) survey(arrays [][]int, limit runner.Limit) Tally {
	o := j.Do(runner.Command{Op: runner.Survey, Arrays: arrays, Limit: limit})
	if o.Fault != nil {
		return Tally{}
	}
	return j.tally(j.Read(arrays, o.Values))
}

func (j *judge) tally(a Answers) Tally {
	t := Tally{Total: len(a.Arrays)}
	for i, given := range a.Given {
		if given == j.Problem.Answer(a.Arrays[i]) {
			t.Right++
		}
	}
	return t
}
