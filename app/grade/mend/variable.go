package mend

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

func (p *proposer) runs(span syntax.Span) bool {
	return slices.ContainsFunc(p.ran, func(s *syntax.Statement) bool { return s.Holds(span) })
}

// assignsNumber reports whether a statement has no body, and gives a variable a literal number.
func (p *proposer) assignsNumber(s *syntax.Statement) bool {
	return len(s.Body) == 0 && slices.ContainsFunc(p.Nodes, func(n *syntax.Node) bool {
		return n.Kind == syntax.Assign && s.Holds(n.Span) && n.Right.Kind == syntax.Number
	})
}

// isValue reports whether a node is all that an assignment with = gives to its target.
func isValue(n *syntax.Node) bool {
	return n.Parent != nil && n.Parent.Op == token.Assign && n.Parent.Right == n
}

// declares reports whether a node is a variable that gets a value, or is in the head of a function.
func (p *proposer) declares(n *syntax.Node) bool {
	if n.Kind == syntax.Name && (n.IsTarget() || n.Before.Is(token.For, token.Var, token.Const)) {
		return true
	}
	// The 0 of "def go(i=0)" may be the slip.
	s := p.StatementOf(n.Span)
	return s.IsFunction() && s.Head.Holds(n.Span) && n.Kind != syntax.Number
}

// numberVariables returns, at the token where each first occurs, the variables that may hold a number.
func (p *proposer) numberVariables() (variables []*syntax.Node) {
	// Python's annotations name types as if they were variables, as in "-> bool".
	spelling := p.Language.Spelling
	excluded := map[string]bool{p.array: true, "_": true, spelling.BoolType: true, spelling.IntType: true}
	for _, n := range p.Nodes {
		if n.Base != nil && n.Kind != syntax.Unary {
			excluded[n.Base.Text] = true // it is used as in "a.b", "a[i]" or "a()"
		}
	}
	for _, n := range p.Nodes {
		// "Integer" is a type, while "INF" is a constant.
		isType := 'A' <= n.Text[0] && n.Text[0] <= 'Z' && strings.ToUpper(n.Text) != n.Text
		if n.Kind == syntax.Name && p.KindAt(n.Last) != token.Self && !excluded[n.Text] && !isType && p.runs(n.Span) {
			excluded[n.Text] = true
			variables = append(variables, n)
		}
	}
	return variables
}

// numbersAt returns the names of the number variables that can be used at a span.
func (p *proposer) numbersAt(span syntax.Span) (names []string) {
	for _, v := range p.numbers {
		// In "[i + x for i in a]", the variable comes after its use.
		if v.First < span.First || p.Line(v.Span) == p.Line(span) {
			names = append(names, v.Text)
		}
	}
	return names
}

// isNumeric reports whether a node may be a number.
func (p *proposer) isNumeric(n *syntax.Node) bool {
	switch n.Kind {
	case syntax.Name:
		return slices.ContainsFunc(p.numbers, func(v *syntax.Node) bool { return v.Text == n.Text })
	case syntax.Binary, syntax.Unary:
		return n.Op.Is(token.Plus, token.Minus, token.Times, token.Divide, token.Power)
	case syntax.Call:
		return !n.Calls(syntax.Range, syntax.Enumerate, syntax.Store, syntax.Collection, syntax.NewArray, syntax.Fill)
	}
	return n.Kind == syntax.Number || n.Kind == syntax.Index || n.Kind == syntax.Member
}

// isCell reports whether a node is the array's value at a variable. A helper may get the array under a usual name.
func (p *proposer) isCell(n *syntax.Node) bool {
	return n.Subscript().Is(syntax.Name) && slices.Contains([]string{p.array, "nums", "arr"}, n.Base.Word)
}

// tables returns the names of the lists whose entries the code sets.
func (p *proposer) tables() (names []string) {
	for _, n := range p.Nodes {
		if n.Kind == syntax.Index && n.IsTarget() && p.runs(n.Span) {
			names = append(names, n.Base.Text)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// assignmentsTo returns the expressions that give a variable a value.
func (p *proposer) assignmentsTo(name string) (found []*syntax.Node) {
	for _, n := range p.Nodes {
		if n.Assigns(name) {
			found = append(found, n)
		}
	}
	return found
}

// functionNamed returns the code's function of this name, or nil.
func (p *proposer) functionNamed(name string) *syntax.Statement {
	for _, s := range p.Statements {
		if s.IsFunction() && s.Name == name {
			return s
		}
	}
	return nil
}
