package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/text"
)

// state finds the earlier calls that make the code fail.
func (f *search) state() Reason {
	f.Session.Doing = "Looking for the call that leaves state behind"
	nums, earlier := f.result.Nums, f.result.Earlier
	r := Reason{Kind: State}
	f.showEnd(&r, nums)
	if !f.failsAfter(earlier) {
		r.Text = text.Say("Your code is right on this array in its first call, but it failed after other calls.")
	} else {
		// Halve the calls for as long as one half is enough.
		for len(earlier) > 1 {
			halves := [][][]int{earlier[len(earlier)/2:], earlier[:len(earlier)/2]}
			i := slices.IndexFunc(halves, f.failsAfter)
			if i < 0 {
				break
			}
			earlier = halves[i]
		}
		after := text.Count(len(earlier), "other call")
		if len(earlier) == 1 {
			after = "a call on {k " + text.Array(earlier[0], 14) + "}"
		}
		r.Text = text.Say("Your code is right on {k " + text.Array(nums, 14) + "} when that is its first call, " +
			"as in this run. After " + after + " it fails the same array.")
	}
	r.Text = append(r.Text, text.Say(" Look for a variable outside the function, a default argument or a cache, "+
		"and give it a new value at the start of each call.")...)
	return r
}

// failsAfter reports whether the code fails its array after calls on some others.
func (f *search) failsAfter(earlier [][]int) bool {
	arrays := append(slices.Clone(earlier), f.result.Nums)
	limit := runner.Limit{Steps: 300_000, Millis: 5000}
	o := f.Do(runner.Command{Op: runner.Run, Arrays: arrays, Limit: limit, Fresh: true})
	answers := f.Read(arrays, o.Values).Answers
	if len(answers) < len(arrays) {
		return len(answers) == len(earlier)
	}
	return answers[len(earlier)] != f.Problem.Answer(f.result.Nums)
}
