package mend

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

func (e *editor) editFunction(s *syntax.Statement) {
	e.addLastReturn(s)
	e.shareVariables(s)
	e.loopInsteadOfCallback(s)
	if e.mentions(head(s), e.array) {
		answer := e.problem.Answer([]int{0}).In(e.Language)
		e.insertGuard(Other, lastResort, s, e.length(e.array)+" == 1", "return "+answer)
	}
	e.addBaseCases(s)
}

// nameOf returns the name of a function.
func (e *editor) nameOf(function *syntax.Statement) string {
	if e.Language == trace.Java {
		parenthesis := slices.IndexFunc(e.Tokens[function.First:], func(t syntax.Token) bool { return t.Text == "(" })
		return e.At(function.First + parenthesis - 1)
	}
	if syntax.Among(function.Keyword, "def function const let var static private public") {
		return e.At(function.First + 1)
	}
	return function.Keyword
}

// defines reports whether the code has a function of this name.
func (e *editor) defines(name string) bool {
	return slices.ContainsFunc(e.Statements, func(s *syntax.Statement) bool {
		return isFunction(s) && e.nameOf(s) == name
	})
}

// addLastReturn ends a function with a return, if it has none there.
func (e *editor) addLastReturn(s *syntax.Statement) {
	if s.Body[len(s.Body)-1].Keyword == "return" {
		return
	}
	values := []string{trace.Bool(false).In(e.Language), trace.Bool(true).In(e.Language), "0"}
	for _, value := range append(values, e.numbersAt(token(s.Last))...) {
		e.insertLast(Other, plausible, s, e.statement("return "+value))
	}
	for _, n := range e.within(s.Body[len(s.Body)-1].Span) {
		if n.Kind == syntax.Assign && n.Parts[0].Kind == syntax.Index {
			e.insertLast(Other, plausible, s, e.statement("return "+e.Source(n.Parts[0].Span)))
		}
	}
}

// shareVariables lets an inner function of Python set a variable of the outer one.
func (e *editor) shareVariables(s *syntax.Statement) {
	if e.Language != trace.Python || s.Parent == nil || !isFunction(s.Parent) {
		return
	}
	outer := syntax.Span{First: s.Parent.First, Last: s.First}
	for _, n := range e.within(s.Span) {
		if n.Kind == syntax.Assign && n.Parts[0].Kind == syntax.Name && e.mentions(outer, e.Source(n.Parts[0].Span)) {
			e.insertFirst(Other, common, s, "nonlocal "+e.Source(n.Parts[0].Span))
		}
	}
}

// addBaseCases ends a recursion at the last index and beyond it.
func (e *editor) addBaseCases(s *syntax.Statement) {
	if !e.mentions(syntax.Span{First: s.Body[0].First, Last: s.Last}, e.nameOf(s)) {
		return
	}
	arrived := "return " + e.problem.Answer([]int{0}).In(e.Language)
	for _, n := range e.within(head(s)) {
		if n.Kind == syntax.Name && e.isNumeric(n) {
			e.insertGuard(Other, unusual+slightly, s, e.Source(n.Span)+" >= "+e.length(e.array)+" - 1", arrived)
		}
	}
}

// loopInsteadOfCallback turns list.forEach((value, i) => {...}), which a return does not leave, into a loop.
func (e *editor) loopInsteadOfCallback(s *syntax.Statement) {
	call := e.NodeAt(s.First)
	if e.Callee(call) != "forEach" || e.At(call.Last-1) != "}" || !e.mentions(s.Span, "return") {
		return
	}
	var parameters []string
	for _, n := range e.within(syntax.Span{First: call.Op, Last: s.Body[0].First - 1}) {
		if n.Kind == syntax.Name {
			parameters = append(parameters, e.Source(n.Span))
		}
	}
	if len(parameters) == 0 {
		return
	}
	list := e.Source(call.Parts[0].Parts[0].Span)
	loop := "for (const " + parameters[0] + " of " + list + ") {"
	if len(parameters) > 1 {
		loop = "for (const [" + parameters[1] + ", " + parameters[0] + "] of " + list + ".entries()) {"
	}
	edit := e.add(Other, common, e.over(head(s), loop), e.over(syntax.Span{First: call.Last, Last: s.Last}, ""))
	edit.Lines = []int{e.Line(s.Span)}
}
