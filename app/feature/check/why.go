package check

import (
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/report"
)

// CanAskWhy reports whether there is a failure of the current draft whose reason is still to be found.
func (c *Check) CanAskWhy() bool {
	return c.Result != nil && c.Result.Fails && c.Result.Reason == nil && !c.Stale()
}

// Why starts the search for the reason of the result.
type Why struct{}

func (Why) apply(c *Check) {
	if !c.CanAskWhy() || c.Work.Busy() {
		return
	}
	result, revision := c.Result, c.Array.Revision()
	script := func(s *runner.Session) grade.Report { return grade.Explain(s, result.Report) }
	c.begin(result.Program.Language, script, func(r grade.Report) {
		if r.Reason == nil {
			why := report.Verdict(r)
			c.Out.Warn(why.Title + ". " + why.Text.String())
			return
		}
		result.Report = r
		c.Out.Send(message.ScrollToResult{})
		if r.Run != nil && c.Array.Revision() == revision {
			c.Out.Send(result.visit(r.Run.Nums))
		}
	})
}

// hasChange reports whether the reason has a change for the current draft.
func (c *Check) hasChange() bool {
	return c.Result != nil && c.Result.Reason != nil && c.Result.Reason.Kind == reason.Change && !c.Stale()
}

// HasStep reports whether there is a reason that a step of a run shows.
func (c *Check) HasStep() bool {
	return c.Result != nil && c.Result.Reason != nil && c.Result.Run != nil
}

// ShowStep goes to the step that shows the reason.
type ShowStep struct{}

func (ShowStep) apply(c *Check) {
	if c.HasStep() {
		c.Out.Send(c.Result.visit(c.Result.Run.Nums), message.ScrollToPlayer{})
	}
}

// ShowChange shows the change that mends the code.
type ShowChange struct{}

func (ShowChange) apply(c *Check) {
	if c.hasChange() {
		c.Result.ShowsChange = true
		c.Out.Send(message.ScrollToResult{})
	}
}

// Change returns the lines of the reason's change.
func (r *Result) Change() []mistake.Line { return r.Reason.Edit.Diff(r.Program.Code) }

// Apply makes the reason's change in the draft, and checks the result.
type Apply struct{}

func (Apply) apply(c *Check) {
	if !c.hasChange() {
		return
	}
	if c.Draft.Code != c.code {
		c.drafts.Keep(c.Draft) // the changed code lacks what surrounded it
	}
	code := c.Result.Reason.Edit.Code
	c.Out.Send(message.SetCode{Text: code})
	TypeCode(code).apply(c)
	Start{}.apply(c)
}

// Pair returns the two arrays that the stage shows in place of the run's last step, or nil.
func (c *Check) Pair() *reason.Pair {
	r := c.Result
	if r == nil || r.Reason == nil || c.Run == nil || c.Run.Run != r.Run || c.Run.Pos() != r.RunStep {
		return nil
	}
	return r.Reason.Pair
}
