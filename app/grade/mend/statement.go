package mend

import (
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

func (p *proposer) editStatement(s *syntax.Statement) {
	if s.IsFunction() {
		p.editFunction(s)
		return
	}
	if s.Parent == nil || s.Kind == token.Class || s.Parent.Kind == token.Class {
		return
	}
	switch {
	case s.Loop != nil && len(s.Body) > 0:
		p.editLoop(s)
	case s.Kind.Is(token.If, token.Elif) && len(s.Body) > 0 && s.Value != nil:
		p.editChoice(s)
	case s.Kind == token.Return && s.Value != nil:
		p.editReturn(s)
	case s.Kind == token.Break:
		p.replace(SwapOperator, tokenAt(s.First), "continue")
	case s.Kind == token.Continue:
		p.replace(SwapOperator, tokenAt(s.First), "break")
	case p.makesTable(s):
		p.setFirstEntry(s)
	case len(s.Body) == 0 && s.Value.Is(syntax.Call) && p.functionNamed(s.Value.Word) != nil:
		// The statement throws away the result of the learner's own function.
		p.add(ReturnResult, p.before(s.Span, "return "))
		p.returnIfTrue(s)
	}
	p.remove(s)
	p.reorder(s)
}

// editFunction adds the answer for an array of one cell, and a return at the end of a function that has none there.
func (p *proposer) editFunction(s *syntax.Statement) {
	if p.Mentions(s.Head, p.array) {
		p.insertGuard(AnswerOneCell, s, p.length(p.array)+" == 1", "return "+p.answerForOneCell())
	}
	if s.Body[len(s.Body)-1].Kind == token.Return {
		return
	}
	for _, value := range append([]string{p.Language.False, p.Language.True, "0"}, p.numbersAt(tokenAt(s.Last))...) {
		p.insertLast(AddLastReturn, s, "return "+value)
	}
}

func (p *proposer) editChoice(s *syntax.Statement) {
	for _, n := range p.Within(s.Value.Span) {
		isOperand := n == s.Value || n.Parent != nil && n.Parent.Op.Is(token.And, token.Or)
		if isOperand && n.Kind != syntax.Binary && n.Kind != syntax.Unary {
			p.add(Negate, p.before(n.Span, p.Language.Not))
		}
		if index := n.Subscript(); index != nil {
			for _, table := range p.tables() {
				p.add(RequireEntry, p.before(s.Value.Span, table+"["+index.Text+"] "+p.Language.And+" "))
			}
		}
	}
	p.compareLandings(s)
	if s.OuterLoop() != nil && !p.Has(s.Span, token.Return, token.Break, token.Continue) {
		p.addUpdates(s)
	}
}

// compareLandings makes a choice between two cells go by where they land, and not by their values.
func (p *proposer) compareLandings(s *syntax.Statement) {
	var splices []splice
	for _, n := range p.Within(s.Span) {
		if p.isCell(n) {
			splices = append(splices, p.landing(n))
		}
	}
	if len(splices) == 2 {
		p.add(CompareLandings, splices...)
	}
}

// editReturn lets a loop go on where it returns whatever its first turn gives.
func (p *proposer) editReturn(s *syntax.Statement) {
	if s.OuterLoop() == nil {
		return
	}
	p.replace(ContinueInstead, s.Span, "continue"+p.Language.End)
	if s.Value.Kind != syntax.Bool && s.Value.Kind != syntax.Number {
		p.returnIfTrue(s)
	}
}

// returnIfTrue replaces a statement with one that returns only if its value is true.
func (p *proposer) returnIfTrue(s *syntax.Statement) {
	p.replace(ReturnIfTrue, s.Span, p.conditional(s.Value.Text, "return "+p.Language.True, p.indent(s)))
}
