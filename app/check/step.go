package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/check/judge"
	"github.com/jumpgame/jumpgame/app/check/record"
	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Player returns the player of the recorded run, or of no steps if there is none.
func (c *Check) Player() *player.Player {
	if c.player == nil {
		c.player = player.New(trace.NewRecording("Your code", trace.Code{}, nil), c.stage, c.speed)
	}
	return c.player
}

// Reset drops what was recorded, as it must when the array changes.
func (c *Check) Reset() { c.Run, c.player, c.raced, c.resets = nil, nil, false, c.resets+1 }

// record records a program on the array, and calls done unless the array has changed by
// then. It is quicker to let such a recording end than to start another runner.
func (c *Check) record(p judge.Program, done func(*record.Run, *judge.Result)) {
	var (
		run    *record.Run
		failed *judge.Result
	)
	nums, resets := slices.Clone(c.array.Nums()), c.resets
	c.begin(p.Language, func(s *runner.Session) { run, failed = record.Script(s, p, nums) }, func() {
		if resets == c.resets {
			done(run, failed)
		}
	})
}

// Narration returns the sentence under the stage.
func (c *Check) Narration() text.Text {
	switch {
	case c.Run != nil && c.Run.Pos() > 0:
		return c.Run.Event().Sentence
	case c.Run != nil:
		return text.Say("Press Play to watch your code on this array.")
	case !c.Runs():
		return text.Say("Python, JavaScript and TypeScript can be stepped through here.")
	}
	return text.Say("Edit the array if you like, and then step through your code on it.")
}

// Trace records the draft's run on the array, and shows its first step.
type Trace struct{}

func (Trace) apply(c *Check) {
	if c.array.Len() > record.MaxCells {
		c.out.Notify(text.Say("Code can be stepped through on up to # cells.", record.MaxCells).String())
		return
	}
	p, ok := c.runnable()
	if !ok {
		return
	}
	draft := c.Draft.Code
	c.record(p, func(run *record.Run, failed *judge.Result) {
		edited := c.Draft.Code != draft
		if failed != nil {
			c.Stale = edited
			c.showResult(failed)
			return
		}
		c.Run, c.RunStale, c.player = run, edited, player.New(run, c.stage, c.speed)
		c.player.Update(player.Seek(1))
		c.out.Send(message.ScrollToPlayer{})
	})
}

// TraceResult steps through the draft on the array that shows its fault.
type TraceResult struct{}

func (TraceResult) apply(c *Check) {
	if r := c.Result; r != nil && r.Nums != nil {
		c.out.Send(message.OpenCode{TraceOn: slices.Clone(r.Nums)})
	}
}

// ToggleMarker shows or hides the marker of the variable with this name.
type ToggleMarker string

func (name ToggleMarker) apply(c *Check) {
	if c.Run != nil {
		c.Run.ToggleMarker(string(name))
	}
}

// RunToLine goes to the next step on the line with this number.
type RunToLine int

func (line RunToLine) apply(c *Check) {
	if c.Run == nil || c.RunStale {
		return
	}
	if pos, found := c.Run.NextVisit(int(line)); found {
		c.player.Update(player.Seek(pos))
	} else {
		c.out.Notify(text.Say("Line # has no step in this run.", int(line)).String())
	}
}

// Lines returns the numbers of the current line and of the line at fault, for the
// editor to mark. Each is 0 if there is none, or the draft has changed since.
func (c *Check) Lines() (current, faulty int) {
	if c.Run != nil && !c.RunStale {
		current = c.Run.Code(c.Draft.Language).Find(c.Run.Event().Line) + 1
	}
	if c.Result != nil && !c.Stale {
		faulty = c.Result.Line
	}
	return current, faulty
}
