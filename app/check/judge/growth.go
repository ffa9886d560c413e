package judge

import (
	"math"

	"github.com/jumpgame/jumpgame/app/text"
)

// sampleSize is that of the array that shows a shape.
const sampleSize = 8

// countGrowth compares the steps that the code takes at two sizes, which needs no
// clock. It returns a result only if that is no pass.
func (j *judge) countGrowth() *Result {
	if !j.counted {
		return nil
	}
	j.session.Doing, j.session.Share = "Counting steps on larger arrays", 0.5
	for _, probe := range []struct {
		small, large int
		ratio        float64 // of steps, which linear code stays well below
	}{
		{12, 18, 8},    // even n⁴ gives only 5
		{100, 400, 10}, // linear code gives 4, and quadratic code 16
	} {
		for _, s := range shapes(j.task) {
			if r := j.tryShape(s, probe.small, probe.large, false); r != nil {
				return r
			}
			small, large := j.latest.Steps[0], j.latest.Steps[1]
			ratio := float64(large) / float64(max(small, 1))
			if ratio < probe.ratio || large < 20*probe.large {
				continue
			}
			growth := "exponentially"
			if probe.large > manyCells {
				growth = power(ratio, 4)
			}
			return new(j.slow(s, growth, text.Say("it took # steps on # cells, and # on #.", small, probe.small, large, probe.large)))
		}
	}
	return nil
}

// Time shows the work inside built-in functions, which steps do not. It is judged by
// the ratio of two times on the same device, so the speed of the device drops out.
// On 16 times the cells, linear code takes 16 times as long, and quadratic code 256.
const (
	smallSize = 2_000
	largeSize = 16 * smallSize
	slowRatio = 64 // halfway between, on a logarithmic scale
	slowFloor = 15 // milliseconds; a shorter call says more about caches than about growth
	attempts  = 3  // a ratio must stay high this often, each size counting by its best time
)

// timeGrowth is like countGrowth, with a clock.
func (j *judge) timeGrowth() *Result {
	all := shapes(j.task)
	for i, s := range all {
		j.session.Doing, j.session.Share = "Timing large arrays: "+s.name, 0.6+0.4*float64(i)/float64(len(all))
		small, large := math.Inf(1), math.Inf(1)
		for attempt := 1; ; attempt++ {
			if r := j.tryShape(s, smallSize, largeSize, true); r != nil {
				return r
			}
			small, large = min(small, max(j.latest.Millis[0], 0.001)), min(large, j.latest.Millis[1])
			if large < slowFloor || large < slowRatio*small {
				break
			}
			if attempt == attempts {
				return new(j.slow(s, "like n²", text.Say("# cells took # ms, about # times as long as # cells.",
					largeSize, int(large), int(large/small), smallSize)))
			}
		}
	}
	return nil
}

// tryShape runs the code on two sizes of a shape, and returns a result only if it fails.
func (j *judge) tryShape(s shape, small, large int, timed bool) *Result {
	f := j.try([][]int{s.make(small), s.make(large)}, largeLimit, timed)
	if f == nil {
		return nil
	}
	f.shape = &s
	return new(j.explain(f))
}

// power names the growth that gives this ratio of work on factor times the cells.
func power(ratio, factor float64) string {
	if math.Log(ratio)/math.Log(factor) > 2.5 {
		return "like n³"
	}
	return "like n²"
}
