package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// callsThatLeaveState returns a few of the earlier calls after which the code fails its array,
// or nil if it does not fail again.
func (f *Search) callsThatLeaveState() [][]int {
	f.Session.Progress = runner.Progress{Stage: runner.FindingState}
	earlier := f.verdict.Earlier
	if !f.failsAfter(earlier) {
		return nil
	}
	// Halve the calls for as long as one half is enough.
	for len(earlier) > 1 {
		halves := [][][]int{earlier[len(earlier)/2:], earlier[:len(earlier)/2]}
		i := slices.IndexFunc(halves, f.failsAfter)
		if i < 0 {
			break
		}
		earlier = halves[i]
	}
	return earlier
}

// failsAfter reports whether the code fails its array after calls on some others.
func (f *Search) failsAfter(earlier [][]int) bool {
	arrays := append(slices.Clone(earlier), f.verdict.Nums)
	limit := runner.Limit{Steps: 300_000, BuiltInSteps: builtInSteps, Millis: 5000}
	o := f.Do(runner.Command{Op: runner.Run, Arrays: arrays, Limit: limit, Fresh: true})
	answers := f.Subject.Read(arrays, o.Values).Given
	if len(answers) < len(arrays) {
		return len(answers) == len(earlier) && !judge.IsAppFault(o.Fault)
	}
	return answers[len(earlier)] != f.Problem.Answer(f.verdict.Nums)
}
