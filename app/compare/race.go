package compare

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/solver"
)

// A race is the timeline of all approaches at once: a position is a number of
// cells read.
type race struct {
	nums  []int
	lanes []lane
	clock int
}

// A lane runs its approach twice: ahead for the totals, and with the clock.
type lane struct {
	lesson     *lesson.Lesson
	ahead, now lesson.Meter
}

func newRace(nums []int) *race {
	r := &race{nums: nums}
	for _, l := range lesson.All() {
		r.lanes = append(r.lanes, lane{l, l.NewMeter(nums), l.NewMeter(nums)})
	}
	return r
}

// at returns the meter that says where the lane is at the clock. Once its last
// read is behind it, the lane has finished, whatever steps follow that read.
func (l *lane) at(clock int) lesson.Meter {
	if l.ahead.Ended() && l.ahead.Last().Reads <= clock {
		return l.ahead
	}
	return l.now
}

func (r *race) Pos() int { return r.clock }

// PositionsPerSecond speeds up as the race goes on, so that the quick lanes can be seen
// to move and the slow ones still finish.
func (r *race) PositionsPerSecond() float64 {
	return max(2, float64(len(r.nums))/6, float64(r.clock)/2)
}

func (r *race) Seek(clock, quota int) bool {
	ahead, behind := 0, clock
	for i := range r.lanes {
		l := &r.lanes[i]
		if l.at(clock) == l.now {
			if l.now.Last().Reads > clock {
				l.now.Close()
				l.now = l.lesson.NewMeter(r.nums)
			}
			before := l.now.Steps()
			if !l.now.RunTo(clock, quota) {
				behind = min(behind, l.now.Last().Reads)
			}
			quota -= l.now.Steps() - before
		}
		ahead = max(ahead, l.at(clock).Last().Reads)
	}
	r.clock = min(ahead, behind)
	return behind == clock
}

func (r *race) Count(quota int) {
	// Each gets a share, so that no total waits for a quadratic lane.
	var open []lesson.Meter
	for _, l := range r.lanes {
		if !l.ahead.Ended() {
			open = append(open, l.ahead)
		}
	}
	for _, m := range open {
		m.Run(quota / len(open))
	}
}

func (r *race) Total() (last int, known bool) {
	known = true
	for _, l := range r.lanes {
		last, known = max(last, l.ahead.Last().Reads), known && l.ahead.Ended()
	}
	return last, known
}

func (r *race) Close() {
	for _, l := range r.lanes {
		l.ahead.Close()
		l.now.Close()
	}
}

// A Lane is one approach in the race, at the clock.
type Lane struct {
	Lesson *lesson.Lesson
	Step   solver.Step // the latest; Done once the lane has answered
	Steps  int
	Total  solver.Step // the last of the whole run; Done once that is known
	Capped bool        // the whole run ends at the budget, without an answer
	Wrong  bool        // the lane has answered, and wrongly

	// The cells from Lo to Hi are dealt with, as fractions of the array.
	Lo, Hi float64
}

// Lanes returns the lanes of the race.
func (c *Compare) Lanes() []Lane {
	c.Player()
	r := c.race
	lanes := make([]Lane, len(r.lanes))
	for i, l := range r.lanes {
		now := l.at(r.clock)
		s := now.Last()
		lanes[i] = Lane{
			Lesson: l.lesson, Step: s, Steps: now.Steps(), Total: l.ahead.Last(),
			Capped: l.ahead.Ended() && !l.ahead.Last().Done(),
			Wrong:  s.Done() && (s.Line == solver.Yes) != c.array.Truth.Reachable,
		}
		if n := float64(len(r.nums)); n > 0 && now.Steps() > 0 {
			lo, hi := l.lesson.Extent(s, len(r.nums)-1)
			lanes[i].Lo, lanes[i].Hi = float64(lo)/n, float64(hi+1)/n
		}
	}
	return lanes
}

// OpenLane opens the lane with this index in Watch, at the same point.
type OpenLane int

func (i OpenLane) apply(c *Compare) {
	if lanes := c.Lanes(); int(i) < len(lanes) {
		c.out.Send(message.Open{Approach: lanes[i].Lesson.ID, InWatch: true, Step: new(lanes[i].Steps)})
	}
}
