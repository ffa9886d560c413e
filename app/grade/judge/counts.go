package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// plainlyCounts reports whether the function on a line returns a number that it raises by 1, as with
// "hops++" and "return hops", and never returns true or false. That tells the problem of code that only throws.
func plainlyCounts(code *syntax.Code, line int) bool {
	function := functionAt(code, line)
	if function == nil {
		return false
	}
	var counters []string
	for _, n := range code.Within(function.Span) {
		if n.Counter() != nil {
			counters = append(counters, variableOf(n.Counter()))
		} else if n.Kind == syntax.Assign && addsOne(n.Right) {
			counters = append(counters, variableOf(n.Left))
		}
	}
	counts := false
	for _, s := range code.Statements {
		value := s.Value
		if s.Kind != token.Return || value == nil || !function.Holds(s.Span) {
			continue
		}
		if value.Kind == syntax.Bool || value.Compares() || value.Op.Is(token.And, token.Or, token.Not) {
			return false
		}
		counts = counts || addsOne(value) || slices.Contains(counters, variableOf(value))
	}
	return counts
}

// addsOne reports whether an expression is like "best[i] + 1" or "min(best[j], 1 + best[i])".
func addsOne(n *syntax.Node) bool {
	if n.Calls(syntax.Min) {
		return slices.ContainsFunc(n.Args, addsOne)
	}
	return n.Is(syntax.Binary) && n.Op == token.Plus && (n.Left.Text == "1" || n.Right.Text == "1")
}

// variableOf returns the text of an expression without its subscripts, which is best for "best[-1]".
func variableOf(n *syntax.Node) string {
	for n.Kind == syntax.Index {
		n = n.Base
	}
	return n.Text
}
