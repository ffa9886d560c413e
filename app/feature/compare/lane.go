package compare

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// A Lane is one approach in the race at the clock.
type Lane struct {
	ID, Name, Note string
	Picture        picture.Lane

	Reads   int          // cells read so far
	Answer  trace.Answer // known once it has finished
	Wrong   bool         // it has finished, and wrongly
	First   bool         // it is always right, and no such lane has finished with fewer reads
	Stopped bool         // it has been stopped without an answer

	Total       int          // cells read in the whole run, or a lower bound
	FinalAnswer trace.Answer // known once the whole run has been counted, if it has one

	trusted bool // its approach is always right
	steps   int
}

// Lanes returns the lanes of the race.
func (c *Compare) Lanes() (lanes []Lane) {
	clock := c.Player().Pos()
	for _, l := range c.race.lanes {
		now := l.at(clock)
		described := l.describe(now.Meter, c.Array.Truth)
		moments := append(slices.Clip(l.earlier), now.moment())
		described.Picture = picture.Lane{Nums: c.race.nums, Jumps: l.lesson.Jumps, Moments: moments}
		lanes = append(lanes, described)
	}
	right := func(l Lane) bool { return l.Answer.Known() && l.trusted && l.Reads <= clock }
	for i, l := range lanes {
		beats := func(other Lane) bool { return right(other) && other.Reads < l.Reads }
		lanes[i].First = right(l) && !slices.ContainsFunc(lanes, beats)
	}
	return lanes
}

func (l *lane) describe(now lesson.Meter, truth solver.Solution) Lane {
	answer, total := l.lesson.AnswerAt, l.ahead.Last()
	s := now.Last()
	if now.Steps() > l.ahead.Steps() { // a seek has overtaken the count
		total = s
	}
	note := l.lesson.Time
	if l.lesson.Group == lesson.Wrong {
		note = "can be wrong"
	}
	return Lane{
		ID: l.lesson.ID, Name: l.lesson.Name, Note: note, Reads: s.Reads, Answer: answer(s),
		Wrong: s.Done() && answer(s) != l.lesson.Problem.AnswerOf(truth), Stopped: now.Ended() && !s.Done(),
		Total: total.Reads, FinalAnswer: answer(total), trusted: l.lesson.Group != lesson.Wrong, steps: now.Steps(),
	}
}

// OpenLane opens the lane with this index in Watch, at the same point.
type OpenLane int

func (i OpenLane) apply(c *Compare) {
	lanes := c.Lanes()
	if int(i) >= len(lanes) {
		return
	}
	open := message.Open{Approach: lanes[i].ID, InWatch: true, Step: new(0)}
	if c.race.clock > 0 {
		*open.Step = lanes[i].steps
	}
	c.Out.Send(open)
}
