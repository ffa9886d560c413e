package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Growth is how the work of some code grows with the array.
type Growth uint8

// The growths, from the slowest.
const (
	Linear Growth = iota // or not known to be worse
	Polynomial
	Exponential
)

// A growthProbe is two sizes of array, and the ratio of steps on them that shows a growth.
type growthProbe struct {
	growth       Growth
	small, large int
	ratio        int
	leastSteps   int // on the larger; fewer say nothing about growth
}

var growthProbes = []growthProbe{
	{Exponential, 12, 20, 16, 2000},  // even n⁴ gives only 8
	{Polynomial, 100, 400, 10, 8000}, // linear code gives 4, and quadratic code 16
}

// countGrowth compares the steps that the code takes at two sizes, which needs no clock.
func (j *judge) countGrowth() *Result {
	j.Session.Doing = "Counting steps on larger arrays"
	for _, probe := range growthProbes {
		for _, s := range j.Problem.Shapes() {
			f := j.try(probe.arrays(s), largeLimit, false)
			if f != nil && j.hitOurLimit(f) {
				return nil
			}
			if f != nil {
				f.shape = &s
				return j.explain(f)
			}
			steps := j.latest.Steps
			if probe.shows(steps) {
				return j.countedSlow(s, probe, steps[1], steps[2])
			}
		}
	}
	return nil
}

func (j *judge) countedSlow(s problem.Shape, probe growthProbe, small, large int) *Result {
	growth := "exponentially"
	if probe.growth == Polynomial && large < 32*small {
		growth = "like n²"
	} else if probe.growth == Polynomial {
		growth = "faster than n²"
	}
	figures := text.Say("it took # steps on # cells, and # on #.", small, probe.small, large, probe.large)
	r := j.slow(s, probe.growth, growth, figures)
	r.steps = large
	return r
}

// explainSlow adds to a slow result the line that runs most, and what is repeated.
func (j *judge) explainSlow(r *Result) {
	probe := growthProbes[len(growthProbes)-int(r.Growth)]
	profile := func(n int) []int {
		return j.Do(runner.Command{Op: runner.Profile, Arrays: [][]int{r.shape.Make(n)}, Limit: largeLimit}).Lines
	}
	small, large := profile(probe.small), profile(probe.large)
	if len(large) == 0 || slices.Max(large) == 0 || slices.Max(large) > largeLimit.Steps/2 {
		return // the call may have been stopped, so its counts are not whole
	}
	line := slices.Index(large, slices.Max(large))
	small = append(small, make([]int, len(large))...)
	counts := text.Say("{c Line #} runs most: # times on # cells, and # times on #. ",
		line, small[line], probe.small, large[line], probe.large)
	ownSteps := 0 // any others were taken inside built-ins
	for _, count := range large {
		ownSteps += count
	}
	switch {
	case 2*large[line] > probe.ratio*small[line]:
		r.Line, r.Repeats = line, append(counts, whatRepeats(syntax.Parse(j.Language, j.Code), line)...)
	case r.timed, r.steps > 2*ownSteps:
		r.Repeats = append(counts, text.Say("That grows no faster than the array, so the repeated work is inside "+
			"a built-in that goes through a whole list each time, as a slice, {k max} or a search does.")...)
	}
}

// whatRepeats says why a line that takes steps, a loop or the start of a function, runs so often.
func whatRepeats(code *syntax.Code, line int) text.Text {
	for _, s := range slices.Backward(code.Statements) {
		switch {
		case code.Line(s.Span) != line:
		case s.IsLoop() && s.Loop() != nil:
			return text.Say("This loop starts over for each turn of the loop on line #.", code.Line(s.Loop().Span))
		case s.IsLoop():
			return text.Say("This loop takes many turns for each cell, so it repeats work that was done before.")
		}
	}
	return text.Say("It runs many times for each cell, so it repeats work that was done before.")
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
