package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// hints returns the open hints. A press on one puts its picture on the stage again.
func (p resultPanel) hints() *dom.Node {
	open, drawn := p.check.Hints()
	return dom.El("div", "stack hints", dom.Each(open, func(i int, h problem.Hint) *dom.Node {
		number := dom.Words("b", "", "Hint "+strconv.Itoa(i+1)+" of "+strconv.Itoa(len(p.check.Problem.Hints))+". ")
		return p.button("choice-row", model.ToCheck(check.DrawHint(i)), number, prose("span", "", text.Say(h.Says))).
			TestID("code-hint-text").Is("aria-pressed", drawn == &open[i])
	})...).Attr("aria-live", "polite")
}

// hintButton returns the button that opens the next hint, if there is one.
func (p resultPanel) hintButton() *dom.Node {
	opened, left := p.check.HintCount()
	button := p.textButton(pick(opened == 0, "Hint", "Next hint"), model.ToCheck(check.NextHint{}))
	return dom.When(left > 0, button.TestID("code-hint"))
}

// unfoldButton returns the button that shows the opened hints again, if they are folded away.
func (p resultPanel) unfoldButton() *dom.Node {
	opened, _ := p.check.HintCount()
	shown, _ := p.check.Hints()
	label := pick(opened == 1, "Show my hint", "Show my hints")
	button := p.button("link", model.ToCheck(check.UnfoldHints{}), dom.Text(label))
	return dom.When(len(shown) < opened, button.TestID("code-my-hints"))
}
