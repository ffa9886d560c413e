package view

import (
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// otherProblem returns the problem that is not p.
func otherProblem(p *problem.Problem) *problem.Problem {
	return pick(p == problem.Reach, problem.Fewest, problem.Reach)
}

// heading returns the choice of the two questions: the current one as a heading, and the
// other as a button. That is always the same element, so it keeps the focus.
func (u *ui) heading(p *problem.Problem) *dom.Node {
	other := otherProblem(p)
	choose := dom.Button(pick(other == problem.Reach, "other first", "other"),
		dom.Words("span", "wide", other.Question), dom.Words("span", "narrow", other.Short).Decorative()).
		OnClick(func() { u.do(model.Send(message.SetProblem{Problem: other})) }, other.ID)
	return dom.El("div", "questions", dom.Words("h2", "", p.Question).TestID("question"),
		choose.TestID("problem-"+other.ID))
}
