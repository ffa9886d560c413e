package mend

import (
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

func (e *editor) editCall(n *syntax.Node) {
	arguments := n.Parts[1:]
	inside := syntax.Span{First: n.Op + 1, Last: n.Last - 1}
	switch callee := e.Callee(n); {
	case syntax.Among(callee, "max min") && len(arguments) == 2 && e.At(arguments[0].Last+1) == ",":
		e.replace(unusual, n.Span, e.Source(arguments[0].Span))
		e.replace(unusual, n.Span, e.Source(arguments[1].Span))
	case syntax.Among(callee, "max min") && e.Language == trace.Java:
	case syntax.Among(callee, "max min") && e.Language != trace.Python && len(arguments) == 1:
		e.replace(typical, inside, "..."+e.Source(inside))
	case syntax.Among(callee, "max min") && len(arguments) > 0:
		e.addDefault(n, inside)
	case callee == "range" && len(arguments) > 0:
		e.editRange(n, arguments)
	case callee == "pop" && len(arguments) == 0 && e.Language == trace.Python:
		e.replace(common, token(n.Last), "0)")
	case callee == "Array" && e.At(n.Last+1) != ".":
		for _, value := range []string{"false", "0", e.infinity()} {
			e.replace(common, token(n.Last), ").fill("+value+")")
		}
	case callee == "length" && len(arguments) == 0:
		e.replace(typical, n.Span, e.Source(n.Parts[0].Span))
	}
	e.moveCountOutOfCall(n)
}

// addDefault gives Python's max or min a result for when there is nothing to choose from.
func (e *editor) addDefault(call *syntax.Node, inside syntax.Span) {
	values, empty := e.Source(inside), "0"
	if len(call.Parts) > 2 { // a generator
		values = "(" + values + ")"
	}
	if e.Callee(call) == "min" {
		empty = e.infinity()
	}
	e.replace(plausible, inside, values+", default="+empty)
}

// moveCountOutOfCall mends a recursion that passes its count down, which a cache then keeps
// with the wrong caller's count in it: f(j, count + 1) becomes f(j, count) + 1, and the
// end of the recursion returns 0.
func (e *editor) moveCountOutOfCall(call *syntax.Node) {
	for _, argument := range call.Parts[1:] {
		count, plain := e.shifted(argument, -1)
		if !plain {
			continue
		}
		for _, n := range e.Nodes {
			isReturned := e.At(n.First-1) == "return" && e.NodeAt(n.First) == n
			if n.Last < call.First && isReturned && e.Source(n.Span) == count {
				end := e.Tokens[call.Last].End()
				e.add(Other, unusual, e.over(n.Span, "0"), e.over(argument.Span, count), splice{end, end, " + 1"})
			}
		}
	}
}
