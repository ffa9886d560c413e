package mend

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// shift adds 1 and -1 to a bound, an argument, an index or a result.
func (e *editor) shift(n *syntax.Node) {
	cost, shifts := e.shiftCost(n)
	if !shifts || !e.isNumeric(n) {
		return
	}
	for _, by := range []int{-1, 1} {
		text, plain := e.shifted(n, by)
		switch {
		case text == "-1" && n.Parent != nil && syntax.Among(e.Operator(n.Parent), "== === != !=="):
			e.replace(lastResort+slightly, n.Span, text) // it only puts the test out of use
		case e.Source(n.Span) == "0" && cost == plausible:
			e.replace(plausible+slightly, n.Span, text) // a start from 0 is seldom the slip
		case plain:
			e.replace(cost-typical+slightly, n.Span, text)
		default:
			e.replace(cost, n.Span, text)
		}
	}
}

// shiftCost returns the cost of adding 1 to a node, and whether a person might do so at all.
func (e *editor) shiftCost(n *syntax.Node) (cost int, shifts bool) {
	switch parent := n.Parent; {
	case parent == nil && n.Kind == syntax.Name && e.At(n.First-1) == "return":
		return common + slightly, true
	case parent == nil:
		return plausible, syntax.Among(e.At(n.First-1), "return , ? : else")
	case e.Compares(parent) && parent.Parts[0] == n:
		// A person changes the bound, which is usually on the right, and always does if that is a number.
		return common + slightly, parent.Parts[1].Kind != syntax.Number
	case e.Compares(parent), e.Callee(parent) == "range":
		return common, true
	case e.namesLastIndex(n):
		return common - 2*slightly, true // once, and not wherever it is used
	case parent.Parts[0] == n && parent.Kind != syntax.Group, e.Adds(parent), parent.Kind == syntax.Unary:
		return 0, false
	}
	return plausible, true
}

// namesLastIndex reports whether a node is worked out from a length, for a variable that is not named like one.
func (e *editor) namesLastIndex(n *syntax.Node) bool {
	if !e.isValue(n) || !e.mentions(n.Span, "len length") {
		return false
	}
	name := strings.ToLower(e.Source(n.Parent.Parts[0].Span))
	return len(name) > 1 && !strings.Contains(name, "len") && !strings.Contains(name, "size")
}
