package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem"
)

// The sizes that tell faults of the logic from faults of scale.
const (
	fewCells  = 8   // with values as small, even trying every route ends at once
	manyCells = 200 // right code may run out of stack or memory
)

// A failure is an array on which the code gave no right answer.
type failure struct {
	nums   []int
	index  int     // its place among the arrays of its run
	before [][]int // those that came before it in that run

	value   string        // what the code returned, if it did
	invalid bool          // that value has the wrong type
	fault   *runner.Fault // why it did not return, if it did not
	steps   int           // the steps that the call was allowed

	shape    *problem.Shape // the array's shape, if it has one
	smallest bool           // every smaller array was answered rightly
}

// is reports whether the call ended with a fault of this kind.
func (f *failure) is(kind runner.FaultKind) bool { return f.fault != nil && f.fault.Kind == kind }

// isCostly reports whether the call needed too many steps, or too much memory for a long array.
func (f *failure) isCostly() bool {
	return f.is(runner.OverLimit) || f.is(runner.Memory) && len(f.nums) >= manyCells
}

// isTiny reports whether the array is so small that any way of solving takes few steps on it.
func (f *failure) isTiny() bool { return len(f.nums) <= fewCells && slices.Max(f.nums) <= fewCells }

// sameKind reports whether g fails in the way that f does.
func (f *failure) sameKind(g *failure) bool {
	if g == nil || f.fault == nil {
		return g != nil && g.fault == nil && g.invalid == f.invalid
	}
	return g.is(f.fault.Kind)
}

// examine returns the verdict for a failure, on as small an array as can be found.
func (j *judge) examine(f *failure) *Verdict {
	switch {
	case IsAppFault(f.fault):
		return j.failed(f)
	case f.isCostly() && (j.skipShrinking || !f.isTiny()):
		// Running out of steps on a long array shows slow code, which a shorter array would hide.
		return unfinished(f)
	case j.skipShrinking:
		return j.failed(f)
	}
	j.announce(runner.Confirming)
	first := j.alone(f.nums)
	switch {
	case first == nil:
		// The array is right as a first call, so something like a global cache outlives each call.
		f.smallest = false
		v := j.failed(f)
		v.Earlier = append([][]int{}, f.before...)
		return v
	case IsAppFault(first.fault):
		return j.failed(first)
	case !f.sameKind(first) || f.value != first.value:
		// The verdict must tell what a first call does, since that is what the user can step through.
		first.shape = f.shape
		f = first
	}
	if f.is(runner.OverLimit) {
		return unfinished(f)
	}
	if !f.smallest {
		// A shrunk array may fail only because of the calls before it.
		shrunk := j.shrink(f)
		again := j.alone(shrunk.nums)
		if f.sameKind(again) {
			f = shrunk
		} else {
			j.alone(f.nums) // for its output
		}
	}
	v := j.failed(f)
	v.Output, v.OutputCut = j.latest.Output, j.latest.OutputCut
	return v
}

// failed returns the verdict for a wrong answer, or for a fault in a call.
func (j *judge) failed(f *failure) *Verdict {
	v := &Verdict{Cause: WrongAnswer{f.value, f.smallest}}
	if f.invalid {
		v.Cause = WrongType{f.value}
	}
	if f.fault != nil {
		v = j.VerdictOf(*f.fault)
		if _, blamesCode := v.Cause.(CodeFault); !blamesCode {
			return v
		}
	}
	v.Nums, v.Shape, v.Fails = f.nums, f.shape, true
	return v
}

// unfinished returns the verdict for a call that needed too many steps or too much memory.
func unfinished(f *failure) *Verdict {
	v := &Verdict{Cause: Unfinished{len(f.nums), f.steps, f.is(runner.Memory)}, Nums: f.nums, Shape: f.shape}
	switch {
	case f.is(runner.Memory):
	case f.isTiny():
		v.Cause, v.Line, v.Fails = NeverReturns{f.steps}, f.fault.Line, true
	case f.shape != nil:
		// Cubic code uses up its steps on 400 cells, but only exponential code does on 20.
		v.Nums, v.Growth = f.shape.Make(problem.SampleSize), Exponential
		if len(f.nums) > manyCells {
			v.Growth = Polynomial
		}
	}
	return v
}

// alone makes one call as the first, and returns its failure, if any.
func (j *judge) alone(nums []int) *failure { return j.try([][]int{nums}, largeLimit, true) }
