package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// The sizes that tell faults of the logic from faults of scale.
const (
	fewCells  = 8   // even trying every route ends at once, so code that does not is in a loop
	manyCells = 200 // right code may run out of stack or memory
)

// A failure is an array on which the code gave no right answer.
type failure struct {
	nums    []int
	value   string        // what it returned, if it did
	invalid bool          // that has the wrong type
	fault   *runner.Fault // or why it did not return

	shape      *shape             // that the array has, if any
	smallest   bool               // every smaller array was answered rightly
	alwaysTrue bool               // the code has no other answer for a small array
	mistakes   []*mistake.Mistake // whose answers the code gives
}

// slow reports whether the code only needed too much time or space.
func (f *failure) slow() bool {
	if f.fault == nil {
		return false
	}
	kind := f.fault.Kind
	return kind == runner.OverLimit || kind == runner.TimedOut || kind != runner.Exception && len(f.nums) >= manyCells
}

// sameKind reports whether g fails in the way that f does.
func (f *failure) sameKind(g *failure) bool {
	return g != nil && g.invalid == f.invalid && (g.fault == nil) == (f.fault == nil) && (f.fault == nil || f.fault.Kind == g.fault.Kind)
}

// explain returns the result for a failure, on as small an array as can be found.
func (j *judge) explain(f *failure) Result {
	if f.slow() {
		return j.unfinished(f)
	}
	if f.fault.Fatal() {
		return j.failed(f)
	}
	if !f.smallest {
		f = j.shrink(f)
	}
	// On its own and freshly loaded, the call shows its output, and whether
	// earlier calls are to blame.
	if _, failed := j.Load(j.session); failed != nil {
		return j.failed(f)
	}
	alone := j.try([][]int{f.nums}, largeLimit, false)
	r := j.failed(f)
	if r.Output, r.OutputCut = j.latest.Output, j.latest.OutputCut; alone == nil {
		r.Leaks = true
		r.Text = append(r.Text, text.Say(" Called on this array alone, it is right. So something outside the function, such as "+
			"a global or a cache, keeps its value from one call to the next, as it would on a judge.")...)
	}
	return r
}

// shrink tries simpler arrays for as long as one of them fails in the same way.
func (j *judge) shrink(f *failure) *failure {
	const maxRounds = 400
	for range maxRounds {
		j.session.Doing, j.session.Share = "Shrinking a failing array of "+text.Count(len(f.nums), "cell"), 0.9
		var next *failure
		// The boldest come first and usually fail, so a few are tried at a time.
		for batch := range slices.Chunk(j.taken(simpler(f.nums)), 32) {
			if next = j.try(batch, largeLimit, false); next != nil {
				break
			}
		}
		if !f.sameKind(next) {
			break
		}
		f = next
	}
	return f
}

// simpler returns arrays that are a little simpler than nums, as many as can be
// made and tried in a moment.
func simpler(nums []int) (arrays [][]int) {
	toMake, toTry := 5_000_000, 400_000 // cells
	for candidate := range gen.Simpler(nums) {
		// Cutting a run of equal values gives the same array wherever the cut is.
		recent := arrays[max(len(arrays)-2, 0):]
		if !slices.ContainsFunc(recent, func(other []int) bool { return slices.Equal(other, candidate) }) {
			arrays, toTry = append(arrays, candidate), toTry-len(candidate)
		}
		if toMake -= len(candidate); toMake < 0 || toTry < 0 {
			break
		}
	}
	return arrays
}
