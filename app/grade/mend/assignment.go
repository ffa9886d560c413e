package mend

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

func (p *proposer) editAssignment(n *syntax.Node) {
	switch {
	case n.Before.Is(token.Var, token.Const, token.Type):
		p.undeclare(n)
	case n.Op != token.Assign:
	case n.Parent.Is(syntax.Group) && n.Parent.Before.Is(token.If, token.While, token.And, token.Or):
		p.replace(CompareInstead, tokenAt(n.OpAt), "==")
	default:
		p.swapSides(n)
		p.editValue(n.Left, n.Right)
	}
}

// editValue lets a target keep a better value that it had.
func (p *proposer) editValue(target, value *syntax.Node) {
	if value.Kind == syntax.Number || value.Kind == syntax.Bool {
		return
	}
	// The first "far = nums[0]" has no earlier value to keep.
	if !p.Mentions(syntax.Span{Last: target.First - 1}, p.Tokens[target.First].Text) {
		return
	}
	if !p.problem.Counts {
		p.add(KeepTrue, p.before(value.Span, target.Text+" "+p.Language.Or+" "))
	}
	if !value.Calls(syntax.Max, syntax.Min) || !p.Mentions(value.Span, target.Text) {
		for _, extreme := range []string{"max", "min"} {
			p.replace(KeepBest, value.Span, p.Language.Math+extreme+"("+target.Text+", "+value.Text+")")
		}
	}
}

// undeclare makes a declaration set the earlier variable of that name, which it hides.
// The "let i = 0" in the head of a second loop is no statement, and hides nothing.
func (p *proposer) undeclare(n *syntax.Node) {
	s := p.StatementOf(n.Span)
	if s != nil && s.Value == n && p.Mentions(syntax.Span{Last: s.First}, n.Left.Text) {
		p.replace(Undeclare, syntax.Span{First: s.First, Last: n.Left.Last}, n.Left.Text)
	}
}

// swapSides makes an assignment of one variable to another, in a loop, go the other way.
func (p *proposer) swapSides(n *syntax.Node) {
	s := p.StatementOf(n.Span)
	inLoop := s != nil && s.OuterLoop() != nil && s.Value == n
	if inLoop && n.Left.Kind == syntax.Name && p.isNumeric(n.Left) && n.Right.Kind == syntax.Name {
		p.replace(SwapSides, n.Span, n.Right.Text+" = "+n.Left.Text)
	}
}

// addUpdates ends a block in a loop with a new value for a variable that the code never changes.
func (p *proposer) addUpdates(block *syntax.Statement) {
	for _, name := range p.numbersAt(block.Span) {
		// Its only assignment is "end = 0", or "end = far = 0".
		all := p.assignmentsTo(name)
		setOnce := len(all) == 1 && all[0].Op == token.Assign
		if !setOnce || !all[0].Right.Is(syntax.Number) && !all[0].Right.Is(syntax.Assign) {
			continue
		}
		for _, other := range p.numbersAt(tokenAt(block.Last)) {
			if other != name {
				p.insertLast(AddUpdate, block, name+" = "+other)
			}
		}
	}
}

// makesTable reports whether a statement makes a list whose entries the code sets.
func (p *proposer) makesTable(s *syntax.Statement) bool {
	return len(s.Body) == 0 && slices.Contains(p.tables(), s.Name)
}

// setFirstEntry follows the making of a table with the entry from which it is filled, at either end.
func (p *proposer) setFirstEntry(s *syntax.Statement) {
	for _, index := range []string{"0", p.lastEntry(s.Name)} {
		p.insertAfter(SetFirstEntry, s, s.Name+"["+index+"] = "+p.answerForOneCell())
	}
}
