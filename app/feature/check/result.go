package check

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/checkfile"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Result is the report on some code, as it is shown.
type Result struct {
	grade.Report
	Words       report.Words
	ShowsChange bool // the user has asked for the reason's change too

	asked Action // the action that led to the result
}

// program returns the draft as it would be run.
func (c *Check) program() judge.Program {
	return judge.Program{Code: c.code, Language: c.Draft.Language}
}

// request settles the draft's language, and returns the draft as code to grade.
func (c *Check) request() grade.Request {
	c.setDraft(c.Draft.Detected())
	return grade.Request{Text: c.Draft.Code, Language: c.Draft.Language, Chosen: c.Draft.Chosen, Picked: c.picked}
}

// Stale reports whether the draft has changed since its result's check began.
func (c *Check) Stale() bool { return c.Result != nil && c.Result.Program != c.program() }

// Invitation says what a check does, before there has been one.
func (c *Check) Invitation() text.Text {
	if l := c.Draft.Language; !l.Runs() {
		return text.Say("To check " + l.Name + ", you need its compiler on your machine. " +
			"Check gives you one file that holds your code and the checker.")
	}
	const what = "on thousands of arrays, here on your device, and gives you the smallest one that breaks it."
	if !c.Draft.IsStarter() && strings.TrimSpace(c.code) != "" {
		return text.Say("Press Check. It tries your code " + what)
	}
	return text.Say("Write or paste {k " + c.Problem.Functions[0] + "}. Check tries it " + what)
}

func (c *Check) showResult(r grade.Report, asked Action) {
	c.Result = &Result{Report: r, Words: report.Verdict(r), asked: asked}
	c.Out.Send(message.ScrollToResult{})
}

// Start starts a check of the draft.
type Start struct{}

func (Start) apply(c *Check) {
	req, own, revision := c.request(), slices.Clone(c.Array.Opened().Nums), c.Array.Revision()
	c.Result = nil
	script := func(s *runner.Session) grade.Report { return grade.Check(s, req, own) }
	c.begin(req.Language, script, func(r grade.Report) {
		c.dropRun()
		c.showResult(r, Start{})
		if !r.Refused {
			c.noteVerdict()
			c.reportVerdict(c.Result)
		}
		switch {
		case r.Run == nil:
			c.Out.Send(message.EndVisit{array.FailingCase, array.SlowCase})
		case c.Array.Revision() == revision: // or else the user is busy with their array
			c.Out.Send(c.Result.visit(r.Run.Nums))
		}
	})
}

// visit returns the message that shows one of the result's arrays.
func (r *Result) visit(nums []int) message.Visit {
	why := array.SlowCase
	if r.Fails {
		why = array.FailingCase
	}
	return message.Visit{Spec: array.Spec{Nums: nums}, Reason: why}
}

// Retry asks again for what led to the result.
type Retry struct{}

func (Retry) apply(c *Check) {
	if c.Result != nil {
		asked := c.Result.asked
		c.Result = nil
		asked.apply(c)
	}
}

// Pick checks the function with this index among those of the result.
type Pick int

func (i Pick) apply(c *Check) {
	if c.Result != nil && int(i) < len(c.Result.Functions) {
		c.picked = c.Result.Functions[i]
		Start{}.apply(c)
	}
}

// CheckAnyway checks the function that seemed to solve another problem.
type CheckAnyway struct{}

func (CheckAnyway) apply(c *Check) {
	if c.Result == nil {
		return
	}
	if other, ok := c.Result.Cause.(judge.OtherProblem); ok {
		c.picked = other.Function
		Start{}.apply(c)
	}
}

// SaveChecker downloads the file that checks the code on the user's machine.
type SaveChecker struct{}

func (SaveChecker) apply(c *Check) {
	if r := c.Result; r != nil && r.Checkable != nil {
		l := r.Program.Language
		file := checkfile.Text(l, r.Program.Code, *r.Checkable, c.env.Address)
		c.Out.Send(message.Download{Name: l.Checker.File, MIME: "text/plain", Data: []byte(file)})
	}
}
