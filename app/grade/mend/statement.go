package mend

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

func (e *editor) editStatement(s *syntax.Statement) {
	if isFunction(s) {
		e.editFunction(s)
		return
	}
	if s.Parent == nil || s.Keyword == "class" || s.Parent.Keyword == "class" {
		return
	}
	e.swapToken(s.First)
	switch {
	case s.IsLoop() && len(s.Body) > 0:
		e.editLoop(s)
	case s.Keyword == "return" && s.Loop() != nil:
		e.keepLooping(s)
	case s.Keyword == "return":
		e.testArrival(s)
	case syntax.Among(s.Keyword, "if elif") && len(s.Body) > 0:
		e.editChoice(s)
	case s.Keyword == "else" && e.At(s.First+1) == "if":
		e.replace(plausible, syntax.Span{First: s.First, Last: s.First + 1}, "if")
	case len(s.Body) == 0:
		e.useResult(s)
		e.addFirstEntry(s)
	}
	e.remove(s)
	e.reorder(s)
}

// condition returns that of an if or a while, or nil.
func (e *editor) condition(s *syntax.Statement) *syntax.Node {
	n := e.NodeAt(s.First + 1)
	if n != nil && n.Kind == syntax.Group && len(n.Parts) == 1 {
		return n.Parts[0]
	}
	return n
}

func (e *editor) editChoice(s *syntax.Statement) {
	condition := e.condition(s)
	if condition == nil {
		return
	}
	for _, n := range e.within(condition.Span) {
		isOperand := n == condition || n.Parent != nil && syntax.Among(e.Operator(n.Parent), "and or && ||")
		if isOperand && n.Kind != syntax.Binary && n.Kind != syntax.Unary {
			e.replace(common+slightly, n.Span, e.not(e.Source(n.Span)))
		}
	}
	e.requireEntry(condition)
	e.compareLandings(s)
	if s.Loop() != nil && !e.mentions(s.Span, "return break continue") {
		e.insertLast(Other, unusual, s, e.statement("break"))
		e.addUpdates(s)
	}
}

// compareLandings makes a choice between cells go by where they land, and not by their values.
func (e *editor) compareLandings(s *syntax.Statement) {
	var splices []splice
	for _, n := range e.within(s.Span) {
		if e.isCell(n) {
			splices = append(splices, e.landing(n))
		}
	}
	if len(splices) == 2 {
		e.add(Other, common, splices...)
	}
}

// useResult returns the result of a call that a statement throws away.
func (e *editor) useResult(s *syntax.Statement) {
	call := e.NodeAt(s.First)
	if call == nil || call.Kind != syntax.Call || !e.defines(e.Callee(call)) {
		return
	}
	e.replace(typical, call.Span, "return "+e.Source(call.Span))
	e.add(KeepLooping, typical, e.over(s.Span, e.conditional(e.Source(call.Span), e.returning(true), e.indent(s))))
}

// testArrival makes a return of true or false depend on whether a variable has got to the end.
func (e *editor) testArrival(s *syntax.Statement) {
	value := e.NodeAt(s.First + 1)
	if value == nil || value.Kind != syntax.Bool || !isFunction(s.Parent) {
		return
	}
	for _, name := range e.numbersAt(s.Span) {
		e.replace(unusual, value.Span, name+" >= "+e.length(e.array)+" - 1")
		e.replace(unusual, value.Span, name+" == 0")
	}
}

// removal returns the splice that removes a statement, with its lines if they hold nothing else.
func (e *editor) removal(s *syntax.Statement) splice {
	if s.Parent.Body[0] == s && len(s.Parent.Body) == 1 && e.At(s.First-1) != "{" {
		return e.over(s.Span, e.spell("pass", ";"))
	}
	gone := e.over(s.Span, "")
	if next := s.Last + 1; next < len(e.Tokens) && e.Tokens[s.First].StartsLine && e.Tokens[next].StartsLine {
		gone.start -= e.Tokens[s.First].Column
		gone.end += strings.IndexByte(e.Text[gone.end:], '\n') + 1
	}
	return gone
}

// exitKind returns the kind of an edit that removes or moves a statement.
func (e *editor) exitKind(s *syntax.Statement) Kind {
	if e.mentions(s.Span, "return break") && s.Loop() != nil {
		return KeepLooping
	}
	return Other
}

// remove deletes a statement of a few lines.
func (e *editor) remove(s *syntax.Statement) {
	const mostLines = 3
	if !s.IsLoop() && e.Tokens[s.Last].Line-e.Line(s.Span) < mostLines {
		e.add(e.exitKind(s), unusual, e.removal(s))
	}
}

// keepLooping makes a loop go on where it returns whatever its first try gives.
func (e *editor) keepLooping(s *syntax.Statement) {
	value := e.NodeAt(s.First + 1)
	if value == nil || !s.Holds(value.Span) {
		return
	}
	if value.Kind != syntax.Bool && value.Kind != syntax.Number {
		e.add(KeepLooping, typical, e.over(s.Span, e.conditional(e.Source(value.Span), e.returning(true), e.indent(s))))
	}
	e.add(KeepLooping, common, e.over(s.Span, e.statement("continue")))
	e.add(KeepLooping, plausible, e.over(s.Span, e.statement("break")))
}

// tables returns the names of the lists whose entries the code sets.
func (e *editor) tables() (names []string) {
	for _, n := range e.Nodes {
		if n.Kind == syntax.Assign && n.Parts[0].Kind == syntax.Index && e.runs(n.Span) {
			names = append(names, e.Source(n.Parts[0].Parts[0].Span))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// requireEntry adds to a condition about a cell that the table holds true for that cell.
func (e *editor) requireEntry(condition *syntax.Node) {
	for _, n := range e.within(condition.Span) {
		if n.Kind != syntax.Index || len(n.Parts) != 2 {
			continue
		}
		for _, list := range e.tables() {
			entry := list + "[" + e.Source(n.Parts[1].Span) + "]"
			e.add(Guard, plausible, e.over(condition.Span, e.and(entry, e.Source(condition.Span))))
		}
	}
}
