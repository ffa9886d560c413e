package mend

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

func (e *editor) editAssignment(n *syntax.Node) {
	target, value := e.Source(n.Parts[0].Span), n.Parts[1]
	if syntax.Among(e.At(n.First-1), "let const var int long boolean") {
		e.undeclare(n)
		return
	}
	if e.Operator(n) != "=" {
		e.assignInstead(n)
		return
	}
	e.retarget(n)
	if n.Parent != nil && syntax.Among(e.At(n.First-2), "if while && ||") {
		e.replace(typical, token(n.Op), "==")
	}
	if value.Kind == syntax.Number || value.Kind == syntax.Bool {
		return
	}
	if e.isNumeric(value) && value.Kind != syntax.Name {
		for _, name := range e.numbersAt(n.Span) {
			e.replace(plausible+slightly, value.Span, name)
		}
	}
	if !slices.ContainsFunc(e.within(syntax.Span{Last: n.First}), e.starts(n.Parts[0])) {
		return // there is no earlier value to keep
	}
	if e.problem.Answer([]int{0}) == trace.Bool(true) {
		e.replace(typical, value.Span, target+e.spell(" or ", " || ")+e.Source(value.Span))
	}
	if !syntax.Among(e.Callee(value), "max min") || !e.mentions(value.Span, target) {
		e.add(KeepBest, typical, e.over(value.Span, e.best("max", target, e.Source(value.Span))))
		e.add(KeepBest, typical, e.over(value.Span, e.best("min", target, e.Source(value.Span))))
	}
}

// starts returns the test for an earlier use of the variable with which a target starts.
func (e *editor) starts(target *syntax.Node) func(*syntax.Node) bool {
	return func(n *syntax.Node) bool { return n.First < target.First && e.At(n.First) == e.At(target.First) }
}

// undeclare makes a declaration set the earlier variable of that name, which it hides.
func (e *editor) undeclare(n *syntax.Node) {
	name := e.Source(n.Parts[0].Span)
	if e.mentions(syntax.Span{Last: n.First - 1}, name) && e.At(n.First-2) != "(" {
		e.replace(common, syntax.Span{First: n.First - 1, Last: n.Parts[0].Last}, name)
	}
}

// assignInstead gives a variable the value of another, where the code raises or lowers it.
func (e *editor) assignInstead(n *syntax.Node) {
	if !e.Counts(n) || e.At(n.Last+1) == ")" {
		return
	}
	for _, name := range e.numbersAt(n.Span) {
		e.replace(unusual, n.Span, e.Source(n.Parts[0].Span)+" = "+name)
	}
}

// retarget makes an assignment in a loop set another variable, or go the other way.
func (e *editor) retarget(n *syntax.Node) {
	target, value := n.Parts[0], n.Parts[1]
	s := e.StatementOf(n.Span)
	if s == nil || s.Loop() == nil || s.First != n.First || target.Kind != syntax.Name || !e.isNumeric(target) {
		return
	}
	if value.Kind == syntax.Name {
		e.replace(plausible, n.Span, e.Source(value.Span)+" = "+e.Source(target.Span))
	}
	for _, name := range e.numbersAt(n.Span) {
		e.replace(unusual, target.Span, name)
	}
}

// addUpdates ends a block in a loop with a new value for a variable that the code never changes.
func (e *editor) addUpdates(block *syntax.Statement) {
	for _, name := range e.numbersAt(block.Span) {
		if !e.isNeverChanged(name) {
			continue
		}
		e.insertLast(Other, unusual, block, e.statement(name+" += 1"))
		for _, other := range e.numbersAt(token(block.Last)) {
			if other != name {
				e.insertLast(Other, unusual, block, e.statement(name+" = "+other))
			}
		}
	}
}

// isNeverChanged reports whether a variable starts from a constant, and gets no other value.
func (e *editor) isNeverChanged(name string) bool {
	var changes []*syntax.Node
	for _, n := range e.Nodes {
		if (n.Kind == syntax.Assign || e.Counts(n)) && e.Source(n.Parts[0].Span) == name {
			changes = append(changes, n)
		}
	}
	if len(changes) != 1 || changes[0].Kind != syntax.Assign || e.Operator(changes[0]) != "=" {
		return false
	}
	value := changes[0].Parts[1]
	return value.Kind == syntax.Number || value.Kind == syntax.Assign
}

// addFirstEntry follows the making of a table with the entry from which it is filled.
func (e *editor) addFirstEntry(s *syntax.Statement) {
	name := s.First
	if syntax.Among(s.Keyword, "let const var") {
		name++
	} else if e.At(name+1) == "[" && e.At(name+2) == "]" { // a type of Java's
		name += 3
	}
	table, end := e.At(name), e.lineEnd(s.Last)
	if !syntax.Among(e.At(name+1), "= :") || !slices.Contains(e.tables(), table) {
		return
	}
	var entries []string
	for _, index := range []string{"0", e.lastIndex(table)} {
		entries = append(entries, table+"["+index+"] = "+e.problem.Answer([]int{0}).In(e.Language))
	}
	if e.Language == trace.Java { // a new array is full of zeros
		fill := e.javaArrays() + ".fill(" + table + ", "
		entries = append(entries, fill+"-1)", fill+e.infinity()+")")
	}
	for _, entry := range entries {
		e.add(Other, plausible, splice{end, end, "\n" + e.indent(s) + e.statement(entry)}).
			insertsAfter(e.Tokens[s.Last].Line)
	}
}
