package view

import (
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// problemButton returns a button that switches to the problem p.
func (u *ui) problemButton(p *problem.Problem, class string, label ...*dom.Node) *dom.Node {
	return u.button(class, model.Send(message.SetProblem{Problem: p}), label...).TestID("problem-" + p.ID)
}

// heading returns the choice of questions: the current one as a heading, and the
// next as a button. That is always the same element, so it keeps the focus.
func (u *ui) heading(p *problem.Problem) *dom.Node {
	other := p.Next()
	choose := u.problemButton(other, pick(other.Part() < p.Part(), "other first", "other"),
		dom.Words("span", "wide", other.Question), dom.Words("span", "narrow", other.Short).Decorative())
	return dom.El("div", "questions", dom.Words("h2", "", p.Question).TestID("question"), choose)
}
