package check

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/problem"
)

// hints is what the learner has seen of the hints.
type hints struct {
	opened map[*problem.Problem]int // how many, for each problem
	folded bool
	drawn  *problem.Hint // the one whose picture is on the stage, or nil
}

// fold hides the hints and their picture, which makes room for what the code has done.
func (h *hints) fold() { h.folded, h.drawn = true, nil }

// Hints returns those that are shown, and the one whose picture is on the stage, if any.
func (c *Check) Hints() (open []problem.Hint, drawn *problem.Hint) {
	if c.hints.folded {
		return nil, nil
	}
	return c.Problem.Hints[:c.hints.opened[c.Problem]], c.hints.drawn
}

// HintCount returns how many of the problem's hints have been opened, and how many are left.
func (c *Check) HintCount() (opened, left int) {
	opened = c.hints.opened[c.Problem]
	return opened, len(c.Problem.Hints) - opened
}

// NextHint opens one more hint, and shows it with the earlier ones.
type NextHint struct{}

func (NextHint) apply(c *Check) {
	if opened, left := c.HintCount(); left > 0 {
		c.hints.opened[c.Problem], c.hints.folded = opened+1, false
		DrawHint(opened).apply(c)
	}
}

// UnfoldHints shows the hints again that have been opened.
type UnfoldHints struct{}

func (UnfoldHints) apply(c *Check) { c.hints.folded = false }

// DrawHint puts the picture of the open hint with this index on the stage.
type DrawHint int

func (i DrawHint) apply(c *Check) {
	if open, _ := c.Hints(); int(i) < len(open) {
		c.hints.drawn = &open[i]
		c.showAtRest(open[i].Nums, array.Hint)
	}
}
