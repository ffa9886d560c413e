package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A statementCard states the problem. Folded, it shows only the question.
type statementCard struct {
	*ui
	check *check.Check
}

func (s statementCard) render() *dom.Node {
	c := s.check
	toggle := s.button("", model.ToCheck(check.ToggleStatement{}), dom.Text(c.Problem.Question), icon(glyphDown)).
		Is("aria-expanded", !c.StatementFolded).TestID("statement-toggle")
	body := dom.Nothing()
	if !c.StatementFolded {
		body = dom.El("div", "stack",
			prose("p", "", c.Problem.Statement(c.Draft.Language)),
			dom.El("div", "row wraps", dom.Each(c.Problem.Examples, s.example)...).Group("Examples"),
			prose("p", "hint", c.Problem.Limits()),
		).TestID("statement")
	}
	return dom.El("section", "card statement", dom.El("h2", "", toggle).TestID("question"), body)
}

// example returns the button that has the ball act out an example.
func (s statementCard) example(i int, nums []int) *dom.Node {
	c := s.check
	answer := c.Problem.Answer(nums).In(c.Draft.Language)
	return s.button("btn", model.ToCheck(check.PlayExample(i)), icon(glyphPlay),
		dom.Words("span", "mono", text.Array(nums, len(nums))), dom.Text(" gives "), dom.Words("b", "mono", answer),
	).TestID("statement-example-" + strconv.Itoa(i))
}
