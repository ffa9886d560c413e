package mend

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

func (p *proposer) editExpression(n *syntax.Node) {
	if standsForInfinity(n) {
		p.useInfinity(n) // 1002 → 1003 would only move the failure to a longer array
		return
	}
	p.swapOperator(n)
	p.shift(n)
	switch n.Kind {
	case syntax.Name:
		p.editVariable(n)
		p.respell(n)
	case syntax.Member:
		p.respell(n)
	case syntax.Bool:
		value := p.KindAt(n.First) == token.True
		p.replace(SpellTruth, n.Span, p.Language.Bool(value))
		p.replace(FlipTruth, n.Span, p.Language.Bool(!value))
	case syntax.Number:
		p.editNumber(n)
	case syntax.Unary:
		p.editUnary(n)
	case syntax.Binary:
		if n.Adds() {
			p.editSum(n)
		}
	case syntax.Assign:
		p.editAssignment(n)
	case syntax.Index:
		p.editIndex(n)
	case syntax.Call:
		p.editCall(n)
	}
}

// editVariable puts another variable in a variable's place, or turns a distance into the place where it lands.
func (p *proposer) editVariable(n *syntax.Node) {
	if !p.isNumeric(n) {
		return
	}
	for _, name := range p.numbersAt(n.Span) {
		p.replace(SwapVariable, n.Span, name)
	}
	if n.Parent == nil || n.Parent.Adds() || n.Parent.Kind == syntax.Unary {
		return
	}
	for _, position := range p.positionsOf(n.Text) {
		p.replace(AddPosition, n.Span, position+" + "+n.Text)
	}
}

// positionsOf returns the indices of the cells from which a variable gets its values. That is i for
// "jump = nums[i]", for "for jump in range(nums[i])" and for "for i, jump in enumerate(nums)".
func (p *proposer) positionsOf(name string) (positions []string) {
	for _, s := range p.Statements {
		if s.Loop != nil && slices.Index(s.Loop.Vars, name) == 1 {
			positions = append(positions, s.Loop.Var)
		}
		if s.Name != name && (s.Loop == nil || s.Loop.Var != name) {
			continue
		}
		for _, n := range p.Within(s.Head) {
			if p.isCell(n) {
				positions = append(positions, n.Subscript().Text)
			}
		}
	}
	return positions
}

func (p *proposer) editNumber(n *syntax.Node) {
	if p.testsForZero(n) {
		p.replace(DisableZeroTest, n.Span, "-1")
	}
	if standsAlone(n) {
		p.replace(ZeroToInfinity, n.Span, p.Language.Infinity)
	}
}

var largestNumbers = []string{"MAX_VALUE", "MaxInt", "MaxInt32", "MaxInt64"}

// standsForInfinity reports whether a node is a large number, or the largest one of a type.
func standsForInfinity(n *syntax.Node) bool {
	const large = 100
	value, err := strconv.ParseFloat(n.Text, 64)
	return n.Kind == syntax.Number && err == nil && value >= large || slices.Contains(largestNumbers, n.Word)
}

// useInfinity puts a real infinity in the place of a number that stands for one, or of all such that are the same.
func (p *proposer) useInfinity(n *syntax.Node) {
	var all []splice
	for _, other := range p.Nodes {
		if other.Text == n.Text {
			all = append(all, p.over(other.Span, p.Language.Infinity))
		}
	}
	p.add(UseInfinity, all...)
	p.replace(UseInfinity, n.Span, p.Language.Infinity)
}

// standsAlone reports whether a node is a whole value, as in "return 0", "[0] * n" and "fill(0)", and no operand.
func standsAlone(n *syntax.Node) bool {
	return n.Parent == nil || n.Parent.Kind == syntax.Group || n.Parent.Calls(syntax.Fill) || isValue(n)
}

// testsForZero reports whether a number is a 0 that is looked for among the cells.
func (p *proposer) testsForZero(n *syntax.Node) bool {
	if n.Text != "0" {
		return false
	}
	if !n.Parent.Compares() {
		// These are "0 in nums", "0 not in nums" and "nums.includes(0)".
		return n.After.Is(token.In, token.Not) || n.Parent.Calls(syntax.Search)
	}
	// A variable that the code sets, as in "fuel == 0", is no cell.
	return len(p.assignmentsTo(n.Parent.Left.Text))+len(p.assignmentsTo(n.Parent.Right.Text)) == 0
}

func (p *proposer) editUnary(n *syntax.Node) {
	switch {
	case n.Op == token.Minus && n.Base.Kind == syntax.Number && standsAlone(n):
		p.replace(ZeroToInfinity, n.Span, p.Language.Infinity)
	case n.Op == token.Increment && n.Parent != nil:
		p.replace(AddInsteadOfStep, n.Span, n.Base.Text+" + 1")
	}
}

// editSum drops a number from a sum or a difference, or moves a term that follows max or min into it.
func (p *proposer) editSum(n *syntax.Node) {
	if n.Right.Kind == syntax.Number {
		p.replace(DropNumber, n.Span, n.Left.Text)
	}
	if n.Left.Kind == syntax.Number {
		p.replace(DropNumber, n.Span, n.Right.Text)
	}
	if n.Left.Calls(syntax.Max, syntax.Min) {
		term := " " + p.Source(syntax.Span{First: n.OpAt, Last: n.Last})
		dropTerm := p.over(syntax.Span{First: n.Left.Last, Last: n.Last}, ")")
		for _, argument := range n.Left.Args {
			p.add(AddInsideMax, p.after(argument.Span, term), dropTerm)
		}
	}
}

func (p *proposer) editCall(n *syntax.Node) {
	if n.Calls(syntax.Max) {
		p.replace(SwapExtreme, tokenAt(n.Base.Last), "min")
	} else if n.Calls(syntax.Min) {
		p.replace(SwapExtreme, tokenAt(n.Base.Last), "max")
	}
}

// hasTwoArguments tells "max(a, b)" from "max(a for a in b)", whose parts are arguments to the parser too.
func hasTwoArguments(call *syntax.Node) bool {
	return len(call.Args) == 2 && call.Args[0].After == token.Comma
}
