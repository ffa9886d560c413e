package compare

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// A Lane is one approach, or the learner's code, in the race at the clock.
type Lane struct {
	ID, Name, Note string

	Reads   int          // cells read so far
	Share   float64      // the same, as a fraction of the most that any lane reads
	Answer  trace.Answer // known once it has finished
	Wrong   bool         // it has finished, and wrongly
	First   bool         // no lane has finished rightly with fewer reads
	Stopped bool         // it has been stopped without an answer

	Total       int          // cells read in the whole run, or a lower bound
	FinalAnswer trace.Answer // known once the whole run has been counted, if it has one

	steps int
}

// YoursID is the ID of the lane of the learner's code.
const YoursID = "yours"

// Lanes returns the lanes of the race.
func (c *Compare) Lanes() (lanes []Lane) {
	most, _ := c.Player().Total()
	r := c.race
	for _, l := range r.lanes {
		lanes = append(lanes, l.describe(r.clock, c.array.Truth.Reachable))
	}
	if e := r.entrant; e != nil {
		lane := Lane{ID: YoursID, Name: "Your code", Note: e.Language.String(), Reads: min(e.Reads, r.clock), Total: e.Reads, FinalAnswer: e.Answer}
		if lane.Reads == e.Reads {
			lane.Answer, lane.Wrong, lane.Stopped = e.Answer, e.Wrong, !e.Answer.Known()
		}
		lanes = append(lanes, lane)
	}
	right := func(l Lane) bool { return l.Answer.Known() && !l.Wrong && l.Reads <= r.clock }
	for i, l := range lanes {
		lanes[i].Share = min(float64(l.Reads)/float64(max(most, 1)), 1)
		lanes[i].First = right(l) && !slices.ContainsFunc(lanes, func(other Lane) bool { return right(other) && other.Reads < l.Reads })
	}
	return lanes
}

func (l *lane) describe(clock int, reachable bool) Lane {
	answer := func(s solver.Step) (a trace.Answer) {
		if s.Done() {
			a = trace.Bool(s.Line == solver.Yes)
		}
		return a
	}
	now, total := l.at(clock), l.ahead.Last()
	s := now.Last()
	if now.Steps() > l.ahead.Steps() { // a seek has overtaken the count
		total = s
	}
	note := l.lesson.Time
	if l.lesson.Group == lesson.Wrong {
		note = "can be wrong"
	}
	return Lane{
		ID: l.lesson.ID, Name: l.lesson.Name, Note: note,
		Reads: s.Reads, Answer: answer(s), Wrong: s.Done() && answer(s) != trace.Bool(reachable), Stopped: now.Ended() && !s.Done(),
		Total: total.Reads, FinalAnswer: answer(total), steps: now.Steps(),
	}
}

// Enter gives the learner's code a lane.
type Enter message.Recorded

func (e Enter) apply(c *Compare) {
	c.Player()
	c.race.entrant = (*message.Recorded)(&e)
}

// OpenLane opens the lane with this index: in Watch at the same point, or in Your code.
type OpenLane int

func (i OpenLane) apply(c *Compare) {
	switch lanes := c.Lanes(); {
	case int(i) >= len(lanes):
	case lanes[i].ID == YoursID:
		c.out.Send(message.OpenCode{TraceOn: slices.Clone(c.array.Nums())})
	default:
		c.out.Send(message.Open{Approach: lanes[i].ID, InWatch: true, Step: new(lanes[i].steps)})
	}
}
