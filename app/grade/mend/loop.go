package mend

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

func (e *editor) editLoop(loop *syntax.Statement) {
	nodes := e.within(head(loop))
	i := slices.IndexFunc(nodes, func(n *syntax.Node) bool { return n.Kind == syntax.Name })
	if i < 0 {
		return
	}
	index := nodes[i]
	e.addGuards(loop, e.Source(index.Span))
	e.narrow(loop, e.Source(index.Span))
	e.addUpdates(loop)
	e.hoist(loop)
	switch {
	case loop.Keyword == "while":
		e.addSteps(loop)
	case e.Language != trace.Python:
		e.editBracedFor(loop, index)
	default:
		e.followBound(loop, e.Source(index.Span))
	}
}

// addGuards ends a loop at an index that lies beyond a variable, or once a variable has got
// to the end. It also passes over an index that a list rules out.
func (e *editor) addGuards(loop *syntax.Statement, index string) {
	for _, name := range e.numbersAt(loop.Span) {
		if name == index {
			continue
		}
		if !e.problem.OnlyReachable {
			e.insertGuard(Guard, unusual+slightly, loop, index+" > "+name, e.returning(false))
		}
		e.insertGuard(Other, lastResort, loop, name+" >= "+e.length(e.array)+" - 1", "break")
	}
	for _, list := range e.tables() {
		e.insertGuard(Guard, unusual+slightly, loop, e.not(list+"["+index+"]"), "continue")
	}
}

// narrow keeps within the array what a loop uses as an index.
func (e *editor) narrow(loop *syntax.Statement, index string) {
	var comparison *syntax.Node
	for _, n := range e.within(head(loop)) {
		if e.Compares(n) {
			comparison = n
		}
	}
	for _, n := range e.within(loop.Span) {
		if n.Kind != syntax.Index || len(n.Parts) != 2 || !e.mentions(n.Parts[1].Span, index) {
			continue
		}
		used := e.Source(n.Parts[1].Span)
		if comparison != nil {
			e.replace(unusual, comparison.Span, e.and(e.Source(comparison.Span), used+" < "+e.length(e.array)))
		} else if used != index {
			e.insertGuard(Other, unusual, loop, used+" >= "+e.length(e.array), "break")
		}
	}
}

// addSteps moves on a variable of a while loop's condition at the end of each turn.
func (e *editor) addSteps(loop *syntax.Statement) {
	for _, n := range e.within(head(loop)) {
		if n.Kind == syntax.Name && e.isNumeric(n) {
			e.insertLast(Other, plausible, loop, e.statement(e.Source(n.Span)+" += 1"))
			e.insertLast(Other, plausible, loop, e.statement(e.Source(n.Span)+" -= 1"))
		}
	}
}

// followBound mends a range of Python whose end grows inside its loop, though a range never does.
func (e *editor) followBound(loop *syntax.Statement, index string) {
	call := e.NodeAt(loop.First + 3)
	if e.Callee(call) != "range" || len(call.Parts) < 2 || !e.Tokens[loop.Body[0].First].StartsLine {
		return
	}
	end, first := call.Parts[min(len(call.Parts)-1, 2)], loop.Body[0]
	grows := slices.ContainsFunc(e.within(loop.Span), func(n *syntax.Node) bool {
		return n.Kind == syntax.Assign && e.mentions(end.Span, e.Source(n.Parts[0].Span))
	})
	if grows {
		last, _ := e.shifted(end, -1)
		start := e.Tokens[first.First].Start
		stop := e.conditional(index+" > "+last, "break", e.indent(first))
		guard := splice{start, start, stop + "\n" + e.indent(first)}
		e.add(Other, unusual, e.over(end.Span, e.length(e.array)), guard).Lines = []int{e.Line(loop.Span)}
	}
}

// editBracedFor mends the head of a for loop in a language with braces.
func (e *editor) editBracedFor(loop *syntax.Statement, index *syntax.Node) {
	name := e.Source(index.Span)
	inside := syntax.Span{First: loop.First + 2, Last: e.Closer(loop.First+1) - 1}
	if inside.Last < inside.First {
		return
	}
	if e.At(index.First-1) == "(" {
		e.replace(common, index.Span, "let "+name)
	}
	if e.At(index.First-1) == "const" {
		e.replace(common, token(index.First-1), "let")
	}
	if syntax.Among(e.At(index.Last+1), "in of") && index.Last+2 <= inside.Last {
		list := e.Source(syntax.Span{First: index.Last + 2, Last: inside.Last})
		e.replace(common, inside, "let "+name+" = 0; "+name+" < "+e.length(list)+"; "+name+"++")
		e.replace(common, token(index.Last+1), "of")
	}
	e.turnRound(index, inside)
}

// turnRound makes a counting loop with braces go the other way.
func (e *editor) turnRound(index *syntax.Node, inside syntax.Span) {
	start := index.Parent
	if start == nil || start.Kind != syntax.Assign {
		return
	}
	test := e.NodeAt(start.Last + 2)
	if test == nil || !e.Compares(test) {
		return
	}
	name, from, to := e.Source(index.Span), e.Source(start.Parts[1].Span), e.Source(test.Parts[1].Span)
	rest := "; " + name + " <= " + from + "; " + name + "++"
	switch e.Operator(test) {
	case ">":
		to, _ = e.shifted(test.Parts[1], 1)
	case "<":
		to, _ = e.shifted(test.Parts[1], -1)
		fallthrough
	case "<=":
		rest = "; " + name + " >= " + from + "; " + name + "--"
	}
	e.replace(unusual, syntax.Span{First: start.Parts[1].First, Last: inside.Last}, to+rest)
}

// editRange changes where a range of Python starts and ends, and which way it goes.
func (e *editor) editRange(call *syntax.Node, arguments []*syntax.Node) {
	first := e.Source(arguments[0].Span)
	switch len(arguments) {
	case 1:
		next, _ := e.shifted(arguments[0], 1)
		e.replace(plausible, arguments[0].Span, "1, "+first)
		e.replace(plausible, arguments[0].Span, "1, "+next)
	case 2:
		end := arguments[1]
		e.replace(unusual, end.Span, e.best("min", e.Source(end.Span), e.length(e.array)))
		e.replace(plausible, token(call.Last), ", -1)")
	default:
		from, _ := e.shifted(arguments[1], 1)
		to, _ := e.shifted(arguments[0], 1)
		e.replace(unusual, call.Span, "range("+from+", "+to+")")
		return
	}
	e.replace(unusual, call.Span, "reversed("+e.Source(call.Span)+")")
}
