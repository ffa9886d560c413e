package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/report"
)

// CanAskWhy reports whether there is a failure of the current draft whose reason, or change, is still to be found.
func (c *Check) CanAskWhy() bool {
	return c.Result != nil && c.Result.Fails && !c.Result.explained && !c.Stale()
}

// Searching reports whether the search for the reason or for its change goes on.
func (c *Check) Searching() bool { return c.CanAskWhy() && c.Work.Busy() }

// Why starts the search for the reason of the result.
type Why struct{}

func (Why) apply(c *Check) {
	if !c.CanAskWhy() || c.Work.Busy() {
		return
	}
	result, own, revision := c.Result, slices.Clone(c.Array.Opened().Nums), c.Array.Revision()
	show := func(r grade.Report) {
		isNew := r.Run != result.Run
		c.takeReason(result, r)
		if isNew && r.Run != nil && c.Array.Revision() == revision {
			c.Out.Send(result.visit(r.Run.Nums))
		}
	}
	early := func(r grade.Report) {
		report.Narrate(r)
		show(r)
	}
	script := func(s *runner.Session) grade.Report { return grade.Explain(s, result.Report, own, early) }
	c.begin(result.Program.Language, script, func(r grade.Report) {
		if r.Reason == nil {
			why := report.Verdict(r)
			c.Out.Warn(why.Title + ". " + why.Text.String())
			return
		}
		result.explained = true
		show(r)
	})
}

// takeReason gives a result the report with its reason. If that is about another array, so are the verdict's words.
func (c *Check) takeReason(result *Result, r grade.Report) {
	isFirst, moved := result.Reason == nil, !slices.Equal(r.Nums, result.Nums)
	result.Report = r
	if moved {
		words := report.Verdict(r)
		result.Words.Title, result.Words.Text = words.Title, words.Text
		c.storeResult()
	}
	if isFirst {
		c.Out.Send(message.ScrollToResult{})
	}
}

// hasChange reports whether the reason has a change for the current draft.
func (c *Check) hasChange() bool {
	return c.Result != nil && c.Result.Reason != nil && c.Result.Reason.Repair != nil && !c.Stale()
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
func (r *Result) Change() []mistake.Line { return r.Reason.Repair.Diff(r.Program.Code) }

// CodeOn returns a line of the result's code, after its number and without its indentation.
func (r *Result) CodeOn(line int) string {
	lines := strings.Split(r.Program.Code, "\n")
	return strconv.Itoa(line) + "  " + strings.TrimSpace(lines[min(max(line, 1), len(lines))-1])
}

// Apply makes the reason's change in the draft, and checks the result.
type Apply struct{}

func (Apply) apply(c *Check) {
	if !c.hasChange() {
		return
	}
	if c.Draft.Code != c.code() {
		c.drafts.Keep(c.Draft) // the changed code lacks what surrounded it
	}
	code := c.Result.Reason.Repair.Code
	c.Out.Send(message.SetCode{Text: code})
	TypeCode(code).apply(c)
	Start{}.apply(c)
}

// ShowsRoute reports whether the stage is at the step that shows the reason, and the ball has a part in that.
func (c *Check) ShowsRoute() bool {
	return c.Run != nil && c.Run.Pos() > 0 && c.Run.Pos() == c.Run.ReasonStep && c.Picture(0, 0).Ball.Shown
}
