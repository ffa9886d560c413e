package compare

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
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
	ahead, now tally
	earlier    []picture.Moment // the moments of the latest move that came before its end
}

func newRace(lessons []*lesson.Lesson, nums []int) *race {
	r := &race{nums: nums}
	for _, l := range lessons {
		r.lanes = append(r.lanes, lane{lesson: l, ahead: newTally(l, nums), now: newTally(l, nums)})
	}
	return r
}

// finishedBy reports whether the lane's last read is behind it at the clock, whatever steps follow that read.
func (l *lane) finishedBy(clock int) bool { return l.ahead.Ended() && l.ahead.Last().Reads <= clock }

// at returns the tally that says where the lane is at the clock.
func (l *lane) at(clock int) tally {
	if l.finishedBy(clock) {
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

// Seek notes the moments on its way if the move is as short as those of a race that plays.
func (r *race) Seek(clock, quota int) (arrived bool) {
	const mostMoments = 24 // nearly one for each frame of the move
	from, pieces := r.clock, min(clock-r.clock, mostMoments)
	if pieces != 0 {
		for i := range r.lanes {
			r.lanes[i].earlier = nil
		}
	}
	if pieces <= 0 || float64(clock-from) > r.PositionsPerSecond() {
		arrived, _ = r.runTo(clock, quota)
		return arrived
	}
	arrived = true
	for k := 1; k <= pieces && arrived; k++ {
		for i := range r.lanes {
			l := &r.lanes[i]
			l.earlier = append(l.earlier, l.at(r.clock).moment())
		}
		arrived, quota = r.runTo(from+(clock-from)*k/pieces, quota)
	}
	return arrived
}

// runTo moves all lanes toward a clock, and returns what is left of the quota.
func (r *race) runTo(clock, quota int) (arrived bool, left int) {
	ahead, behind := 0, clock
	for i := range r.lanes {
		l := &r.lanes[i]
		if !l.finishedBy(clock) {
			if l.now.Last().Reads > clock {
				l.now.Close()
				l.now = newTally(l.lesson, r.nums)
			}
			before := l.now.Steps()
			there := l.now.RunTo(clock, quota)
			if !there {
				behind = min(behind, l.now.Last().Reads)
			}
			quota -= l.now.Steps() - before
		}
		ahead = max(ahead, l.at(clock).Last().Reads)
	}
	r.clock = min(ahead, behind)
	return behind == clock, quota
}

func (r *race) Count(quota int) {
	// Each gets a share, so that no total waits for a quadratic lane.
	var open []tally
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
