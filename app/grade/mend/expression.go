package mend

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

func (e *editor) editExpression(n *syntax.Node) {
	e.swapToken(n.Op)
	e.shift(n)
	switch n.Kind {
	case syntax.Name:
		e.swapVariable(n)
		e.addPosition(n)
		e.respell(n)
	case syntax.Member:
		e.respell(n)
	case syntax.Number:
		e.editNumber(n)
	case syntax.Binary:
		e.editBinary(n)
	case syntax.Assign:
		e.editAssignment(n)
	case syntax.Index:
		e.editIndex(n)
	case syntax.Call:
		e.editCall(n)
	case syntax.Unary:
		e.editUnary(n)
	}
}

// isNumeric reports whether a node may be a number.
func (e *editor) isNumeric(n *syntax.Node) bool {
	switch n.Kind {
	case syntax.Name:
		return slices.ContainsFunc(e.numbers, func(v *syntax.Node) bool { return e.Source(v.Span) == e.Source(n.Span) })
	case syntax.Binary:
		return syntax.Among(e.Operator(n), "+ - * // **")
	case syntax.Unary:
		return e.Operator(n) == "-"
	case syntax.Call:
		return !syntax.Among(e.Callee(n), "range enumerate reversed set deque Array fill")
	}
	return n.Kind == syntax.Number || n.Kind == syntax.Index || n.Kind == syntax.Member
}

// isValue reports whether a node is all that an assignment with = gives to its target.
func (e *editor) isValue(n *syntax.Node) bool {
	return n.Parent != nil && n.Parent.Kind == syntax.Assign && e.Operator(n.Parent) == "=" && n.Parent.Parts[1] == n
}

// swapVariable puts another variable in a variable's place.
func (e *editor) swapVariable(n *syntax.Node) {
	if !e.isNumeric(n) {
		return
	}
	for _, name := range e.numbersAt(n.Span) {
		e.replace(common+2*slightly, n.Span, name)
	}
}

// addPosition turns a variable that holds a distance into the place where it lands.
func (e *editor) addPosition(n *syntax.Node) {
	if !e.isNumeric(n) || n.Parent == nil || e.Adds(n.Parent) || n.Parent.Kind == syntax.Unary {
		return
	}
	for _, position := range e.positionsOf(e.Source(n.Span)) {
		e.replace(common, n.Span, position+" + "+e.Source(n.Span))
	}
}

// positionsOf returns the indices of the cells from which a variable gets its values.
func (e *editor) positionsOf(name string) (positions []string) {
	startsLine := map[int]bool{} // for each line so far, whether the variable is its first expression
	for _, n := range e.Nodes {
		line := e.Line(n.Span)
		if _, seen := startsLine[line]; !seen {
			startsLine[line] = e.Source(n.Span) == name
		}
		if n.Kind == syntax.Index && len(n.Parts) == 2 && e.Source(n.Parts[0].Span) == e.array {
			if startsLine[line] && n.Parts[1].Kind == syntax.Name {
				positions = append(positions, e.Source(n.Parts[1].Span))
			}
		}
		// As in "i, jump in enumerate(nums)".
		if e.Source(n.Span) == name && e.At(n.First-1) == "," && syntax.Among(e.At(n.Last+1), "in ]") {
			positions = append(positions, e.At(n.First-2))
		}
	}
	return positions
}

func (e *editor) editNumber(n *syntax.Node) {
	if e.testsForZero(n) {
		e.add(NoZeroTest, lastResort+slightly, e.over(n.Span, "-1"))
	}
	if e.standsAlone(n) {
		e.replaceStartingValue(n)
	}
}

// standsAlone reports whether a node is a whole value, and no operand.
func (e *editor) standsAlone(n *syntax.Node) bool {
	return n.Parent == nil || n.Parent.Kind == syntax.Group || e.Callee(n.Parent) == "fill" || e.isValue(n)
}

// testsForZero reports whether a number is a 0 that is looked for among the cells.
func (e *editor) testsForZero(n *syntax.Node) bool {
	if e.Source(n.Span) != "0" {
		return false
	}
	if n.Parent == nil || !e.Compares(n.Parent) {
		return syntax.Among(e.At(n.Last+1), "in not") || syntax.Among(e.Callee(n.Parent), "includes indexOf count")
	}
	other := n.Parent.Parts[0]
	if other == n {
		other = n.Parent.Parts[1]
	}
	isAssigned := slices.ContainsFunc(e.Nodes, func(a *syntax.Node) bool {
		return a.Kind == syntax.Assign && e.Source(a.Parts[0].Span) == e.Source(other.Span)
	})
	return !isAssigned
}

// replaceStartingValue puts other values in the place of a constant.
func (e *editor) replaceStartingValue(n *syntax.Node) {
	e.replace(plausible, n.Span, e.infinity())
	e.replace(plausible+slightly, n.Span, "0")
	e.replace(unusual, n.Span, e.array+"[0]")
	for _, name := range e.numbersAt(n.Span) {
		e.replace(unusual, n.Span, name)
	}
}

func (e *editor) editUnary(n *syntax.Node) {
	switch operand := n.Parts[0]; {
	case syntax.Among(e.Operator(n), "not !"):
		e.replace(common+slightly, n.Span, e.Source(operand.Span))
	case e.Operator(n) == "-" && operand.Kind == syntax.Number && e.standsAlone(n):
		e.replaceStartingValue(n)
	case e.Counts(n) && n.Parent != nil:
		e.replace(common, n.Span, e.Source(operand.Span)+" "+e.Operator(n)[:1]+" 1")
	case e.Counts(n):
		e.assignInstead(n)
	}
}

func (e *editor) editBinary(n *syntax.Node) {
	switch {
	case e.Adds(n), syntax.Among(e.Operator(n), "and or && ||"):
		for i, kept := range n.Parts {
			cost := plausible
			if n.Parts[1-i].Kind == syntax.Number {
				cost = common
			}
			e.replace(cost, n.Span, e.Source(kept.Span))
		}
	case e.Operator(n) == "**":
		e.replace(plausible, n.Span, e.infinity())
	}
	if call := n.Parts[0]; e.Adds(n) && syntax.Among(e.Callee(call), "max min") {
		term := " " + e.Source(syntax.Span{First: n.Op, Last: n.Last})
		for _, argument := range call.Parts[1:] {
			end := e.Tokens[argument.Last].End()
			e.add(Other, plausible, splice{end, end, term}, e.over(syntax.Span{First: call.Last, Last: n.Last}, ")"))
		}
	}
	if e.Operator(n) == "-" && n.Parts[1].Kind != syntax.Number {
		e.replace(plausible, n.Span, e.Source(n.Parts[1].Span)+" - "+e.Source(n.Parts[0].Span))
	}
}
