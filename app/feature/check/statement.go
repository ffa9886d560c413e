package check

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
)

// ToggleStatement folds the problem's statement away, or unfolds it.
type ToggleStatement struct{}

func (ToggleStatement) apply(c *Check) { c.StatementFolded = !c.StatementFolded }

// PlayExample has the ball act out the problem's example with this index.
type PlayExample int

func (i PlayExample) apply(c *Check) { c.showAtRest(c.Problem.Examples[i], array.Example) }

// showAtRest puts an array on the stage without a run, even if the result has one on that array.
func (c *Check) showAtRest(nums []int, why array.Reason) {
	c.Out.Send(message.Visit{Spec: array.Spec{Nums: nums}, Reason: why}, message.Rewind{}, message.ScrollToStage{})
}
