package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/message"
)

// Try runs the draft on the array that is shown and on the examples. It gives no verdict.
type Try struct{}

func (Try) apply(c *Check) {
	req, nums, revision := c.request(), slices.Clone(c.Array.Nums()), c.Array.Revision()
	c.Result, c.Trial = nil, nil
	script := func(s *runner.Session) grade.Report { return grade.Try(s, req, nums) }
	c.begin(req.Language, script, func(r grade.Report) {
		if r.Trial == nil && r.Status() == judge.Elsewhere {
			c.showResult(r, Try{}) // only a result offers the checker file
			return
		}
		c.Trial = &r
		c.hints.fold()
		if why := c.Array.Visiting(); why.Brief() && why != array.Example && c.Array.Revision() == revision {
			c.Out.Send(visitTried(nums)) // "The failing array" may no longer be true of it
		}
		if r.Trial != nil && r.Trial.Problem != c.Problem {
			c.Out.Send(message.SetProblem{Problem: r.Trial.Problem})
		}
		c.Out.Send(message.ScrollToResult{})
	})
}

// TrialStale reports whether the draft has changed since its trial began.
func (c *Check) TrialStale() bool { return c.Trial != nil && c.Trial.Program != c.program() }

// firstFaultyLine returns the line of the first fault in the report of a trial, or 0.
func firstFaultyLine(t *grade.Report) int {
	if t.Trial == nil {
		return t.Line
	}
	for _, tried := range t.Trial.Cases {
		if tried.Failure != nil && !tried.OurLimit {
			return tried.Failure.Line
		}
	}
	return 0
}

// TraceCase steps through the draft on the trial's array with this index.
type TraceCase int

func (i TraceCase) apply(c *Check) {
	if t := c.Trial; t != nil && t.Trial != nil && int(i) < len(t.Trial.Cases) {
		c.Out.Send(message.OpenCode{TraceOn: new(visitTried(t.Trial.Cases[i].Nums))})
	}
}

func visitTried(nums []int) message.Visit {
	return message.Visit{Spec: array.Spec{Nums: nums}, Reason: array.Tried}
}
