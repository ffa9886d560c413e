package mend

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// shift adds 1 and -1 to a bound, an argument, an index or a result.
func (p *proposer) shift(n *syntax.Node) {
	if !mayBeOffByOne(n) || !p.isNumeric(n) || p.isBestOfWindow(n) {
		return
	}
	for _, by := range []int{-1, 1} {
		text, renumbered := shifted(n, by)
		// "nums[-1] === 0" and "nums.includes(-1)" work only because they are never true.
		disablesTest := text == "-1" && (n.Parent.Is(syntax.Index) || p.testsForZero(n))
		if disablesTest {
			continue
		}
		rule := p.shiftRule(n, renumbered)
		if isValue(n) && text == "2" {
			rule = Shift // a start of "best[0] = 2" only makes up for a slip elsewhere
		}
		p.replace(rule, n.Span, text)
	}
}

// isBestOfWindow reports whether a node is the best of "max(best, nums[j])", which a loop starts again for each
// window. "best - 1" would make up for a missing "j +" there, but only by turning best into something else.
func (p *proposer) isBestOfWindow(n *syntax.Node) bool {
	restarts := func(set *syntax.Node) bool {
		s := p.StatementOf(set.Span)
		return set.Op == token.Assign && set.Right.Is(syntax.Number) && s != nil && s.OuterLoop() != nil
	}
	return n.Parent.Calls(syntax.Max, syntax.Min) && slices.ContainsFunc(p.assignmentsTo(n.Text), restarts)
}

// mayBeOffByOne reports whether a person might add 1 to a node at all.
func mayBeOffByOne(n *syntax.Node) bool {
	switch parent := n.Parent; {
	case parent == nil:
		return n.Before.Is(token.Return, token.Comma, token.Question, token.Colon, token.Else) ||
			n.IteratedBy != nil && n.IteratedBy.Counts
	case parent.Compares():
		// In "far < 0", a person changes the number.
		return n == parent.Right || parent.Right.Kind != syntax.Number
	default:
		// In "i + 1", the whole sum is changed, and not its parts.
		return n != parent.Left && n != parent.Base && !parent.Adds()
	}
}

// shiftRule returns the rule for adding 1 to a node. To change a number that is there is likelier than to add one.
func (p *proposer) shiftRule(n *syntax.Node, renumbered bool) Rule {
	isBound := n.Parent.Compares() || n.Parent.Calls(syntax.Range) || n.IteratedBy != nil
	switch {
	case renumbered && (isBound || p.namesLastIndex(n)):
		return RenumberBound
	case p.namesLastIndex(n):
		return ShiftLastIndex
	case isBound && (n.Parent == nil || n != n.Parent.Left):
		return ShiftBound
	case n.Text == "0":
		return ShiftZero
	case renumbered, isBound, n.Kind == syntax.Name && n.Before == token.Return:
		return Renumber
	}
	return Shift
}

// namesLastIndex reports whether a node is worked out from a length, for a variable that is not named like one.
// "last = len(nums)" is best mended once, there, while "n = len(nums)" is as it should be.
func (p *proposer) namesLastIndex(n *syntax.Node) bool {
	isLength := func(part *syntax.Node) bool { return part.Builtin() == syntax.Length }
	if !isValue(n) || !slices.ContainsFunc(p.Within(n.Span), isLength) {
		return false
	}
	name := strings.ToLower(n.Parent.Left.Text)
	return len(name) > 1 && !strings.Contains(name, "len") && !strings.Contains(name, "size")
}

// shifted returns an expression with 1 or -1 added, written as a person would, and whether
// that only changes or removes a number: "n - 1" becomes "n" or "n - 2".
func shifted(n *syntax.Node, by int) (text string, renumbered bool) {
	value, err := strconv.Atoi(strings.ReplaceAll(n.Text, " ", ""))
	if err == nil {
		return strconv.Itoa(value + by), true
	}
	base := n.Text
	if n.Adds() && n.Right.Kind == syntax.Number {
		offset, _ := strconv.Atoi(n.Right.Text)
		if n.Op == token.Minus {
			offset = -offset
		}
		base, by, renumbered = n.Left.Text, by+offset, true
	}
	switch {
	case by > 0:
		return base + " + " + strconv.Itoa(by), renumbered
	case by < 0:
		return base + " - " + strconv.Itoa(-by), renumbered
	}
	return base, renumbered
}
