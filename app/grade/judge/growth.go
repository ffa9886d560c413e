package judge

import (
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem"
)

// A Growth is how the work of some code grows with the array.
type Growth uint8

// The growths, from the best. Stored results hold these numbers.
const (
	Linear Growth = iota // or not known to be worse
	Polynomial
	Exponential
)

// A Count is how often something happened on an array of some length.
type Count struct{ Cells, Times int }

// Counts are the steps of some code on two sizes of one shape.
type Counts struct{ Small, Large Count }

// A growthProbe is two sizes of array, and the ratio of steps on them that shows a growth.
type growthProbe struct {
	growth       Growth
	small, large int
	ratio        int
	leastSteps   int // fewer on the larger array say nothing about growth
}

var growthProbes = []growthProbe{
	{Exponential, 12, 20, 16, 2000},  // even n⁴ gives only 8
	{Polynomial, 100, 400, 10, 8000}, // linear code gives 4, and quadratic code 16
}

// countGrowth compares the steps that the code takes at two sizes.
func (j *judge) countGrowth() *Verdict {
	j.announce(runner.CountingSteps)
	for _, probe := range growthProbes {
		for _, s := range j.Problem.Shapes() {
			arrays := probe.arrays(s)
			f := j.firstFailure(arrays, largeLimit)
			if f != nil {
				f.shape = &s
				return j.examine(f)
			}
			steps := j.latest.Steps
			if j.stack.leavesOut(arrays[2]) {
				continue
			}
			counts := Counts{Count{probe.small, steps[1]}, Count{probe.large, steps[2]}}
			if probe.shows(steps) {
				return slowVerdict(StepsGrow(counts), s, probe.growth)
			}
			if probe.growth == Polynomial && counts.Large.Times > j.mostSteps.Large.Times {
				j.mostSteps = counts
			}
		}
	}
	return nil
}

// slowVerdict returns the verdict of right code whose work grows too fast on a shape.
func slowVerdict(cause Cause, s problem.Shape, growth Growth) *Verdict {
	return &Verdict{Cause: cause, Nums: s.Make(problem.SampleSize), Shape: &s, Growth: growth}
}

// GrowthOf counts how the steps of a subject grow, whether or not its answers are right.
func GrowthOf(s *Subject) Growth {
	for _, probe := range growthProbes {
		for _, shape := range s.Problem.Shapes() {
			// A survey goes on after an exception, and still counts the steps up to it.
			arrays := probe.arrays(shape)
			steps := s.Do(runner.Command{Op: runner.Survey, Arrays: arrays, Limit: mediumLimit}).Steps
			if len(steps) == len(arrays) && probe.shows(steps) {
				return probe.growth
			}
		}
	}
	return Linear
}

// arrays returns a sample of a shape, and its two sizes.
func (p growthProbe) arrays(s problem.Shape) [][]int {
	return [][]int{s.Make(problem.SampleSize), s.Make(p.small), s.Make(p.large)}
}

// shows reports whether the steps on the probe's arrays show its growth. Those on the sample
// are taken off, since a fixed cost, as of a table for the longest array, would hide the growth.
func (p growthProbe) shows(steps []int) bool {
	small, large := steps[1]-steps[0], steps[2]-steps[0]
	return large >= p.ratio*small && large >= p.leastSteps
}
