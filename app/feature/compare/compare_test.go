package compare

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
)

const (
	tableLane                  = 2
	recursionCurve, tableCurve = 0, 1
)

func open(t *testing.T, hash string) *Compare {
	c := New(screentest.Base(hash))
	t.Cleanup(c.ArrayChanged)
	return c
}

// wait lets time pass until all work is done, and returns the ticks that took.
func wait(c *Compare) (ticks int) {
	for ; c.Player().Playing || c.Player().Busy() || c.Busy(); ticks++ {
		c.Player().Tick(0.05)
		c.Work()
	}
	return ticks
}

func TestLanesKeepToOneClock(t *testing.T) {
	c := open(t, "gen=ones&n=30")
	for _, clock := range []int{10, 200, 29, 1, 435, 3} {
		c.Player().Update(player.Seek(clock))
		for _, l := range c.Lanes() {
			a, _ := lesson.ByID(l.ID)
			_, total := a.Run(c.Array.Nums())
			if l.Reads != min(clock, total) || l.Answer.Known() != (clock >= total) || l.Total != total {
				t.Errorf("at %d, %s has %+v", clock, l.ID, l)
			}
		}
	}
	c.Player().Update(player.PlayPause{})
	wait(c)
	if c.Player().Pos() != 30*29/2 {
		t.Errorf("the race ends at %d", c.Player().Pos())
	}
}

func TestARaceStopsAtTheBudget(t *testing.T) {
	c := open(t, "gen=ones&n=10000")
	c.Update(SetGrowthShape(4))
	c.Player().Update(player.ToEnd)
	wait(c)
	if l := c.Lanes()[tableLane]; !l.Stopped || l.Answer.Known() || !c.Player().AtEnd() {
		t.Errorf("the table's lane: %+v", l)
	}
}

func TestGrowthIsCountedInSlices(t *testing.T) {
	c := open(t, "nums=1")
	if ticks := wait(c); ticks < lesson.StepBudget/player.StepsPerTick {
		t.Errorf("counted in %d ticks", ticks)
	}
	for k, w := range c.Growth.Curves()[tableCurve].Points {
		triangle := w.N * (w.N - 1) / 2
		if w.N != lesson.Sizes(false)[k] || w.Capped != (triangle > lesson.StepBudget) ||
			!w.Capped && w.Reads != triangle {
			t.Errorf("the table has %+v", w)
		}
	}
}

func TestSizesAfterAStoppedRunKeepItsBound(t *testing.T) {
	c := open(t, "nums=1")
	wait(c)
	if points := c.Growth.Curves()[recursionCurve].Points; points[2].Capped || !points[3].Capped ||
		points[8] != (lesson.Work{N: 10_000, Reads: points[3].Reads, Capped: true}) {
		t.Errorf("on its worst case the recursion has %+v", points)
	}
}

func TestTheStarGoesToTheFewestReads(t *testing.T) {
	c := open(t, "nums=2,5,0,0,1,1,0,3")
	c.Player().Update(player.ToEnd)
	lanes := c.Lanes()
	for _, a := range lanes {
		fewest := a.trusted
		for _, b := range lanes {
			fewest = fewest && (!b.trusted || a.Reads <= b.Reads)
		}
		if a.First != fewest {
			t.Errorf("%+v", a)
		}
	}
}

func TestNoLaneReadsMoreThanItsTotal(t *testing.T) {
	c := open(t, "gen=ones&n=3000")
	for c.Player().Update(player.ToEnd); c.Player().Busy(); c.Player().Tick(0) {
		for _, l := range c.Lanes() {
			if l.Reads > l.Total {
				t.Fatalf("%+v", l)
			}
		}
	}
}

func TestTheSampleSeparatesTheApproaches(t *testing.T) {
	for _, p := range problem.All {
		c := open(t, link.EncodeArray(array.Spec{Nums: Sample()}))
		c.Problem = p
		c.Update(Reset{})
		c.Player().Update(player.ToEnd)
		lanes := c.Lanes()
		if len(lanes) > 4 || !lanes[0].Wrong || !lanes[len(lanes)-1].First || c.Warning() != "" {
			t.Errorf("%s has the lanes %+v and the warning %q", p.Name, lanes, c.Warning())
		}
	}
}

func TestAWrongApproachGetsNoStarEvenWhenItIsRight(t *testing.T) {
	c := open(t, "nums=4,1,1,1,1")
	c.Player().Update(player.ToEnd)
	c.Update(ShowAll(true))
	lanes := c.Lanes()
	if len(lanes) != 8 || !lanes[0].Answer.Known() || lanes[0].Wrong || lanes[0].First {
		t.Errorf("the lanes are %+v", lanes)
	}
	screentest.WantIn(t, c.Warning(), "between exponential, quadratic and linear work")
}

func present(l Lane) picture.Moment { return l.Picture.Moments[len(l.Picture.Moments)-1] }

func TestTheRaceStartsAtTheStart(t *testing.T) {
	c := open(t, "nums=2,3,1,1,4")
	c.Update(ShowAll(true))
	c.Player().Tick(0)
	for _, l := range c.Lanes() {
		start := map[string]int{"search": 4, "goal": 4}[l.ID]
		now := present(l)
		if l.Answer.Known() || !l.FinalAnswer.Known() || slices.Max(now.Reads) > 0 || now.Cell != start {
			t.Errorf("%+v", l)
		}
	}
}

func TestLanesCountTheReadsOfEachCell(t *testing.T) {
	want := map[string][]int{
		"longest": {1, 0, 0, 1, 0}, "recursion": {4, 3, 4, 4, 0}, "table": {4, 1, 1, 1, 0}, "coverage": {1, 1, 1, 1, 0},
	}
	c := open(t, "nums=3,2,1,0,4")
	for _, clock := range []player.Seek{player.ToEnd, 2, player.ToEnd} {
		c.Player().Update(clock)
	}
	for _, l := range c.Lanes() {
		if got := present(l).Reads; !slices.Equal(got, want[l.ID]) {
			t.Errorf("%s has read %v", l.ID, got)
		}
	}
}

func TestEachMoveOfARaceGoesOnFromTheLast(t *testing.T) {
	c := open(t, "gen=ones&n=1000")
	c.Player().Update(player.PlayPause{})
	for c.Player().Playing {
		before := present(c.Lanes()[tableLane])
		c.Player().Tick(c.Player().UntilNext())
		l := c.Lanes()[tableLane]
		first, total := l.Picture.Moments[0], 0
		for _, reads := range present(l).Reads {
			total += reads
		}
		if total != l.Reads || first.Cell != before.Cell || !slices.Equal(first.Reads, before.Reads) {
			t.Fatalf("from %+v it goes to %+v", before, l)
		}
	}
}
