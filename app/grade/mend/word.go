package mend

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// swapOperator puts another operator in the place of a node's.
func (p *proposer) swapOperator(n *syntax.Node) {
	swap := func(rule Rule, other string) { p.replace(rule, tokenAt(n.OpAt), other) }
	switch n.Op {
	case token.Less:
		swap(SwapStrictness, "<=")
		swap(SwapOperator, ">")
	case token.Greater:
		swap(SwapStrictness, ">=")
		swap(SwapOperator, "<")
	case token.LessEqual:
		swap(SwapStrictness, "<")
	case token.GreaterEqual:
		swap(SwapStrictness, ">")
	case token.Equal:
		swap(AllowOvershoot, ">=")
	case token.NotEqual:
		swap(SwapOperator, strings.Replace(p.Tokens[n.OpAt].Text, "!", "=", 1)) // "!==" becomes "==="
	case token.Or:
		swap(SwapOperator, p.Language.And)
	case token.Minus:
		swap(SwapOperator, "+")
	case token.AddAssign:
		swap(SwapOperator, "=")
	}
}

// respell corrects the last word of a name or a member. It puts a word in its place that is
// spelt almost alike, or adds the "self." that a member of the code's own class lacks.
func (p *proposer) respell(n *syntax.Node) {
	// The words that the language's edits use are spelt rightly, even if the code has none of them.
	known := p.Language.Scan(p.length(p.Language.Math+"max") + " min " + p.Language.Infinity)
	if slices.ContainsFunc(known, func(t token.Token) bool { return t.Text == n.Word }) {
		return
	}
	var tried []string
	for _, t := range slices.Concat(known, p.Tokens) {
		if alike(n.Word, t.Text) && !slices.Contains(tried, t.Text) {
			tried = append(tried, t.Text)
			p.replace(Respell, tokenAt(n.Last), t.Text)
		}
	}
	if n.Text == n.Word && p.isMember(n.Word) {
		p.add(Respell, p.before(n.Span, p.Language.Self))
	}
}

// alike reports whether two words of some length differ only in case, in one letter, or in the order of two.
func alike(a, b string) bool {
	const shortest = 3 // "i" is no misspelling of "j"
	if a == b || min(len(a), len(b)) < shortest {
		return false
	}
	// What is left without the common start and end is the difference: "ht" and "th" for "lenght".
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// isMember reports whether a word names a method of the code's class, or follows "self." elsewhere.
func (p *proposer) isMember(word string) bool {
	if f := p.functionNamed(word); f != nil && f.Parent != nil && f.Parent.Kind == token.Class {
		return true
	}
	return slices.ContainsFunc(p.Nodes, func(n *syntax.Node) bool { return n.Text == p.Language.Self+word })
}
