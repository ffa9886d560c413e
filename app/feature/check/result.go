package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/checkfile"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// A Result is the report on some code, as it is shown.
type Result struct {
	grade.Report // a stored result lacks its run and its reason, and may lack its cause
	Status       judge.Status
	Words        report.Words
	ShowsChange  bool             // the user has asked for the reason's change too
	Finish       *picture.Picture // after a pass, an example with the ball at its flag; nil if the stage shows that

	asked     Action // the action that led to the result
	explained bool   // the search for the reason and its change has ended
}

// program returns the draft as it would be run.
func (c *Check) program() judge.Program {
	return judge.Program{Code: c.code(), Language: c.Draft.Language}
}

// request settles the draft's language, and returns the draft as code to grade.
func (c *Check) request() grade.Request {
	c.setDraft(c.Draft.Detected())
	d := c.Draft
	return grade.Request{Text: d.Code, Language: d.Language, Chosen: d.Chosen, Picked: c.picked, Asked: c.Problem}
}

// Stale reports whether the draft has changed since its result's check began.
func (c *Check) Stale() bool { return c.Result != nil && c.Result.Program != c.program() }

// Invitation says what the buttons do, before one has been pressed.
func (c *Check) Invitation() text.Text {
	if !c.Draft.Language.Runs() {
		return text.Say("Check gives you one file that holds your code and the checker.")
	}
	return text.Say("Run shows what your code returns and prints. Check tries it on thousands of arrays.")
}

func (c *Check) showResult(r grade.Report, asked Action) {
	c.Result, c.Trial = &Result{Report: r, Status: r.Status(), Words: report.Verdict(r), asked: asked}, nil
	c.StatementFolded = true
	c.hints.fold()
	c.Out.Send(message.ScrollToResult{})
}

// Start starts a check of the draft.
type Start struct{}

func (Start) apply(c *Check) {
	req, own, revision := c.request(), slices.Clone(c.Array.Opened().Nums), c.Array.Revision()
	c.Result, c.Trial = nil, nil
	script := func(s *runner.Session) grade.Report { return grade.Check(s, req, own) }
	c.begin(req.Language, script, func(r grade.Report) {
		c.dropRun()
		c.showResult(r, Start{})
		if !r.Refused {
			c.noteVerdict()
			c.reportVerdict(c.Result)
		}
		c.storeResult()
		userIsEditing := c.Array.Revision() != revision
		switch {
		case r.Run == nil:
			c.Out.Send(message.EndVisit{array.FailingCase, array.SlowCase, array.Example, array.Hint, array.Tried})
		case !userIsEditing:
			c.Out.Send(c.Result.visit(r.Run.Nums))
		}
		if r.Status() == judge.Pass && !userIsEditing {
			c.sendBallToFlag(own)
		}
	})
}

// sendBallToFlag plays the ball's way on the user's array. If that has a wall, the result gets a picture of its own.
func (c *Check) sendBallToFlag(own []int) {
	c.Stage.Selected = -1
	c.Stage.Animate(picture.Transition{Kind: picture.Opening})
	if !solver.CanJump(own) {
		nums := c.Result.Checked.Problem.Examples[0]
		p := picture.Plain(nums, 0, len(nums))
		p.Conclude(nums, problem.Prove(nums))
		c.Result.Finish = &p
	}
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
