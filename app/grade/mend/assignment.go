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
		p.jumpInstead(n)
	case n.Parent.Is(syntax.Group) && n.Parent.Before.Is(token.If, token.While, token.And, token.Or):
		p.replace(CompareInstead, tokenAt(n.OpAt), "==")
	default:
		p.retarget(n)
		p.editValue(n.Left, n.Right)
	}
}

// editValue gives a target the value of another variable, or lets it keep a better value that it had.
func (p *proposer) editValue(target, value *syntax.Node) {
	if value.Kind == syntax.Number || value.Kind == syntax.Bool {
		return
	}
	if p.isNumeric(value) && value.Kind != syntax.Name {
		for _, name := range p.numbersAt(target.Span) {
			p.replace(AssignVariable, value.Span, name)
		}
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

// jumpInstead gives a variable the value of another, where a statement raises or lowers it by 1.
// The "i++" in the head of a loop is left alone.
func (p *proposer) jumpInstead(n *syntax.Node) {
	counter := n.Counter()
	if counter == nil || n.After == token.CloseParen {
		return
	}
	for _, name := range p.numbersAt(n.Span) {
		p.replace(JumpInstead, n.Span, counter.Text+" = "+name)
	}
}

// retarget makes an assignment in a loop set another variable, or go the other way.
func (p *proposer) retarget(n *syntax.Node) {
	s := p.StatementOf(n.Span)
	if s == nil || s.OuterLoop() == nil || s.Value != n || n.Left.Kind != syntax.Name || !p.isNumeric(n.Left) {
		return
	}
	if n.Right.Kind == syntax.Name {
		p.replace(SwapSides, n.Span, n.Right.Text+" = "+n.Left.Text)
	}
	for _, name := range p.numbersAt(n.Span) {
		p.replace(Retarget, n.Left.Span, name)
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
