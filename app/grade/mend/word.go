package mend

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A swap says which other words or operators may stand for one, and at what cost.
type swap struct {
	cost         int
	word, others string
}

// flip is the cost of the other truth value, which often only makes up for a wrong test elsewhere.
const flip = common + 3*slightly

var swaps = []swap{
	{typical, "<", "<="}, {typical, "<=", "<"}, {typical, ">", ">="}, {typical, ">=", ">"},
	{typical, "==", ">= <="}, {typical, "===", ">= <="}, {common, "!=", "== < >"}, {common, "!==", "=== < >"},
	{common, "<", "> >="}, {common, "<=", "> >= =="}, {common, ">", "< <="}, {common, ">=", "< <= =="},
	{common, "==", "!= >"}, {common, "===", "!== >"}, {plausible, "<", "== !="}, {plausible, ">", "== !="},
	{unusual + slightly, "==", "<"}, {unusual + slightly, "===", "<"}, // these often only put a test out of use
	{common, "and", "or"}, {common, "or", "and"}, {common, "&&", "||"}, {common, "||", "&&"},
	{common, "+", "-"}, {common, "-", "+"}, {common, "++", "--"}, {common, "--", "++"},
	{common, "=", "+="}, {common, "+=", "= -="}, {common, "-=", "+= ="}, {common, "/", "//"},
	{flip, "True", "False"}, {flip, "False", "True"}, {flip, "true", "false"}, {flip, "false", "true"},
	{typical, "max", "min"}, {typical, "min", "max"}, {common, "all", "any"}, {common, "any", "all"},
	{common, "some", "every"}, {common, "every", "some"}, {common, "break", "continue"}, {common, "continue", "break"},
	{common, "pop", "shift popleft"}, {plausible, "elif", "if"}, {unusual, "if", "while"}, {plausible, "const", "let"},
}

// swapToken adds the edits that put another word or operator in a token's place.
func (e *editor) swapToken(at int) {
	for _, s := range swaps {
		if s.word != e.At(at) {
			continue
		}
		for other := range strings.FieldsSeq(s.others) {
			e.replace(s.cost, token(at), other)
		}
	}
	if syntax.Among(strings.ToLower(e.At(at)), "true false") {
		e.replace(typical, token(at), trace.Bool(strings.EqualFold(e.At(at), "true")).In(e.Language))
	}
}

// respell corrects the last word of a name or a member: it puts a word in its place that is
// spelt almost alike, or that another language has for the same thing.
func (e *editor) respell(n *syntax.Node) {
	word := e.At(n.Last)
	known := strings.Fields(e.spell("len range max min append enumerate", "length Math max min push Infinity"))
	if slices.Contains(known, word) {
		return
	}
	for _, t := range e.Tokens {
		if !slices.Contains(known, t.Text) {
			known = append(known, t.Text)
		}
	}
	for _, other := range known {
		if alike(word, other) {
			e.replace(common, token(n.Last), other)
		}
	}
	switch {
	case n.Kind == syntax.Member && syntax.Among(word, "length size len"):
		e.replace(common, n.Span, e.length(e.Source(n.Parts[0].Span)))
	case n.Kind == syntax.Member && syntax.Among(word, "push append add"):
		e.replace(common, token(n.Last), e.spell("append", "push"))
		e.replace(common, token(n.Last), "add")
	case n.Kind == syntax.Name && n.First == n.Last && syntax.Among(word, "max min") && e.Language != trace.Python:
		e.replace(common, n.Span, "Math."+word)
	case n.Kind == syntax.Name && n.First == n.Last && e.isMember(word):
		e.replace(common, n.Span, e.spell("self.", "this.")+word)
	}
}

// alike reports whether two words of some length differ only in case, in one letter, or in the order of two.
func alike(a, b string) bool {
	const shortest = 3
	if a == b || min(len(a), len(b)) < shortest {
		return false
	}
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// isMember reports whether a word names a method or a field of the code's class.
func (e *editor) isMember(word string) bool {
	isMethod := slices.ContainsFunc(e.Statements, func(s *syntax.Statement) bool {
		return s.Parent != nil && s.Parent.Keyword == "class" && isFunction(s) && e.nameOf(s) == word
	})
	return isMethod || slices.ContainsFunc(e.Nodes, func(n *syntax.Node) bool {
		return n.Kind == syntax.Name && n.First < n.Last && e.At(n.Last) == word
	})
}
