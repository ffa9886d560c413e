package compare

import (
	"github.com/jumpgame/jumpgame/app/lesson"
)

// A Growth counts the work of each approach at each size, by running it.
type Growth struct {
	Shape  int  // an index into [lesson.Families]
	Linear bool // the sizes are those for linear axes

	lessons []*lesson.Lesson
	counts  []lesson.Work // by size, then by approach, so that all lines grow together
	meter   *lesson.Meter // runs the next count; nil between counts
}

// Progress returns how many points have been counted, and how many there are.
func (g *Growth) Progress() (counted, total int) {
	return len(g.counts), len(lesson.Sizes(g.Linear)) * len(g.lessons)
}

// Done reports whether everything is counted.
func (g *Growth) Done() bool {
	counted, total := g.Progress()
	return counted == total
}

// Curves returns what has been counted so far.
func (g *Growth) Curves() []lesson.Curve {
	curves := make([]lesson.Curve, len(g.lessons))
	for i, l := range g.lessons {
		curves[i].Name = l.Name
		for k := i; k < len(g.counts); k += len(curves) {
			curves[i].Points = append(curves[i].Points, g.counts[k])
		}
	}
	return curves
}

// count runs at most quota steps.
func (g *Growth) count(quota int) {
	for quota > 0 && !g.Done() {
		k, lessons := len(g.counts), g.lessons
		n := lesson.Sizes(g.Linear)[k/len(lessons)]
		if smaller := k - len(lessons); smaller >= 0 && g.counts[smaller].Capped {
			// A larger size takes more reads still, so the same lower bound holds.
			g.counts = append(g.counts, lesson.Work{N: n, Reads: g.counts[smaller].Reads, Capped: true})
			continue
		}
		if g.meter == nil {
			l := lessons[k%len(lessons)]
			g.meter = new(l.NewMeter(lesson.Families()[g.Shape].Make(l, n)))
		}
		before := g.meter.Steps()
		g.meter.Run(quota)
		quota -= g.meter.Steps() - before
		if g.meter.Ended() {
			last := g.meter.Last()
			g.counts = append(g.counts, lesson.Work{N: n, Reads: last.Reads, Capped: !last.Done()})
			g.Stop()
		}
	}
}

// Stop ends the run that is being counted.
func (g *Growth) Stop() {
	if g.meter != nil {
		g.meter.Close()
		g.meter = nil
	}
}

func (g *Growth) restart() {
	g.Stop()
	g.counts = nil
}

// SetGrowthShape charts the family with this index in [lesson.Families].
type SetGrowthShape int

func (s SetGrowthShape) apply(c *Compare) {
	c.Growth.restart()
	c.Growth.Shape = int(s)
}

// SetLinear picks linear axes, or else logarithmic ones.
type SetLinear bool

func (l SetLinear) apply(c *Compare) {
	c.Growth.restart()
	c.Growth.Linear = bool(l)
}
