package check

import (
	"github.com/jumpgame/jumpgame/app/check/judge"
	"github.com/jumpgame/jumpgame/app/check/record"
	"github.com/jumpgame/jumpgame/app/message"
)

// maxRaceCells is the length of the longest array on which code gets a lane in the race.
const maxRaceCells = 200

// Race records the latest checked code on the array, once, for a lane in the race.
type Race struct{}

func (Race) apply(c *Check) {
	if c.checked == nil || c.raced || c.Session != nil || c.array.Len() == 0 || c.array.Len() > maxRaceCells {
		return
	}
	c.raced = true
	p := *c.checked
	c.record(p, func(run *record.Run, _ *judge.Result) {
		if run != nil {
			last, _ := run.Total()
			run.Seek(last, last)
			c.out.Send(message.Recorded{Language: p.Language, Reads: run.Event().Reads, Answer: run.Event().Answer, Wrong: run.Wrong})
		}
	})
}

// LeaveRace keeps the code from running until the user checks it again.
type LeaveRace struct{}

func (LeaveRace) apply(c *Check) { c.checked = nil }
