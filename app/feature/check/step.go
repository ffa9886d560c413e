package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Playback is a recorded run in a player.
type Playback struct {
	*record.Run
	player  *player.Player
	program judge.Program
}

func (c *Check) Player() *player.Player {
	if c.Run == nil {
		return nil
	}
	return c.Run.player
}

func (c *Check) Source() trace.Source {
	if c.Run == nil {
		return nil
	}
	return c.Run.Run
}

func (c *Check) Picture(lo, hi int) picture.Picture {
	if hint := c.hints.drawn; hint != nil {
		p := picture.Blank(hint.Nums, lo, hi)
		hint.Draw(&p)
		return p
	}
	return c.PictureOf(c.Source(), lo, hi)
}

// ArrayChanged drops the run, and any hint's picture that is of another array. It shows the run of
// the result if the array has become the failing one.
func (c *Check) ArrayChanged() {
	c.dropRun()
	if hint := c.hints.drawn; hint != nil && slices.Equal(hint.Nums, c.Array.Nums()) {
		return
	}
	c.hints.drawn = nil
	if r := c.Result; r != nil && r.Run != nil && slices.Equal(r.Run.Nums, c.Array.Nums()) {
		c.play(r.Run, r.Program, r.RunStep)
	}
}

// dropRun drops what was recorded, or is being recorded. It is quicker to let such a
// recording end than to start another runner.
func (c *Check) dropRun() { c.Run, c.awaitsRun = nil, false }

func (c *Check) play(run *record.Run, p judge.Program, pos int) {
	c.hints.drawn = nil
	c.Run = &Playback{run, player.New(run, c.Stage), p}
	c.Run.player.Update(player.JumpTo(pos))
}

// RunStale reports whether the draft has changed since its run was recorded.
func (c *Check) RunStale() bool { return c.Run != nil && c.Run.program != c.program() }

// Narration returns the sentence under the stage, if there is anything to say.
func (c *Check) Narration() text.Text {
	switch {
	case c.hints.drawn != nil:
		return text.Say(c.hints.drawn.Caption)
	case c.Run != nil && c.Run.Pos() > 0:
		return c.Run.Event().Sentence
	case c.Run != nil:
		return text.Say("Press Play to watch your code on this array.")
	case !c.Draft.Language.Runs():
		return text.Say("Code in " + c.Draft.Language.Name + " cannot be stepped through here.")
	}
	return nil
}

// Trace records the draft's run on the array, and shows its first step.
type Trace struct{}

func (Trace) apply(c *Check) {
	if c.Array.Len() > record.MaxCells {
		c.Out.Notify(text.Say("Code can be stepped through on up to # cells.", record.MaxCells).String())
		return
	}
	req, nums := c.request(), slices.Clone(c.Array.Nums())
	script := func(s *runner.Session) grade.Report { return grade.Record(s, req, nums) }
	c.awaitsRun = true
	c.begin(req.Language, script, func(r grade.Report) {
		switch {
		case !c.awaitsRun:
		case r.Run == nil:
			c.showResult(r, Trace{})
		default:
			c.StatementFolded = true
			c.Stage.MoveTo(0) // at rest it has followed the ball
			c.play(r.Run, r.Program, 1)
			c.Out.Send(message.ScrollToPlayer{})
		}
	})
}

// ShowsResultRun reports whether the stage has a run on the array of the result.
func (c *Check) ShowsResultRun() bool {
	return c.Result != nil && c.Run != nil && slices.Equal(c.Run.Nums, c.Result.Nums)
}

// TraceResult steps through the draft on the array of the result.
type TraceResult struct{}

func (TraceResult) apply(c *Check) {
	if r := c.Result; r != nil && r.Nums != nil {
		c.Out.Send(message.OpenCode{TraceOn: new(r.visit(r.Nums))})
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
	if c.Run == nil || c.RunStale() {
		return
	}
	if pos, found := c.Run.NextVisit(int(line)); found {
		c.Run.player.Update(player.Seek(pos))
	} else {
		c.Out.Notify(text.Say("Line # has no step in this run.", int(line)).String())
	}
}

// Lines returns the numbers of the current line and of the line at fault, for the
// editor to mark. Each is 0 if there is none, or the draft has changed since.
func (c *Check) Lines() (current, faulty int) {
	if c.Run != nil && !c.RunStale() {
		current = c.Run.Listing.Find(c.Run.Event().Line) + 1
	}
	switch r := c.Result; {
	case c.Trial != nil && !c.TrialStale():
		faulty = firstFaultyLine(c.Trial)
	case r == nil || c.Stale():
	case r.ShowsChange:
		faulty = r.Reason.Repair.Lines[0]
	case r.Reason != nil && r.Reason.Lines() != nil:
		faulty = r.Reason.Lines()[0]
	default:
		faulty = r.Line
	}
	return current, faulty
}
