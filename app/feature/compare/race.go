package compare

import "github.com/jumpgame/jumpgame/app/lesson"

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

func newRace(lessons []*lesson.Lesson, nums []int) *race {
	r := &race{nums: nums}
	for _, l := range lessons {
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
			arrived := l.now.RunTo(clock, quota)
			if !arrived {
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
