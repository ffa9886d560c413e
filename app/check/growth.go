package check

import (
	"math"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// Growth is judged by the ratio of two times on the same device, so the speed
// of the device drops out. On 16 times the cells, linear code takes 16 times
// as long and quadratic code 256 times.
const (
	smallSize = 2_000
	largeSize = 16 * smallSize
	slowRatio = 64 // halfway between, on a logarithmic scale
	slowFloor = 15 // milliseconds; a shorter call says more about caches than about growth
	attempts  = 3  // a ratio must stay high this often, each size counting by its best time
)

var timedFamilies = []lesson.Family{
	{Name: "descending values", Shape: gen.Descending},
	{Name: "all ones", Shape: gen.Ones},
	{Name: "a zero, then ones", Shape: gen.ZeroOnes},
	{Name: "random values with zeros", Shape: gen.Reachable},
	{Name: "random values with a wall", Shape: gen.Unreachable},
}

// A growth times the code on each family in turn.
type growth struct {
	index        int // into timedFamilies
	attempt      int
	small, large float64 // the best times so far
}

func (g *growth) family() lesson.Family { return timedFamilies[g.index] }

func (g *growth) array(n int) []int { return gen.Recipe{Shape: g.family().Shape, N: n, Seed: 1}.Make() }

func (g *growth) job() job {
	return job{arrays: [][]int{g.array(smallSize), g.array(largeSize)}, timed: true}
}

// judge takes the replies to a job, and reports whether the code is slow.
// If it is not, g is ready for another attempt or the next family.
func (g *growth) judge(replies []Answered) (slow bool) {
	if g.attempt == 0 {
		g.small, g.large = math.Inf(1), math.Inf(1)
	}
	g.small, g.large = min(g.small, replies[0].Millis), min(g.large, replies[1].Millis)
	if g.large < slowFloor || g.large < slowRatio*g.small {
		*g = growth{index: g.index + 1}
		return false
	}
	g.attempt++
	return g.attempt == attempts
}

func (g *growth) slow(tried int) Result {
	return Result{
		Status: Slow, Nums: g.array(largeSize), Shape: g.family().Shape, Title: "Right so far, but too slow",
		Text: text.Say("It answered # arrays correctly. But on "+g.family().Name+", # cells took # ms, about # times as long as # cells. "+
			"Linear code would take 16 times as long, so this is quadratic or worse.",
			tried, largeSize, int(g.large), int(g.large/max(g.small, 0.001)), smallSize),
	}
}
