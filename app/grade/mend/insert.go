package mend

import (
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

// insertFirst adds the edit that puts a statement at the start of a body.
func (e *editor) insertFirst(kind Kind, cost int, s *syntax.Statement, text string) {
	first := s.Body[0]
	start, after := e.Tokens[first.First].Start, " "
	if e.Tokens[first.First].StartsLine {
		after = "\n" + e.indent(first)
	}
	inserted := []splice{{start, start, text + after}}
	if e.lacksBraces(s) {
		end := e.Tokens[s.Last].End()
		inserted = []splice{{start, start, "{ " + text + after}, {end, end, " }"}}
	}
	e.add(kind, cost, inserted...).insertsAfter(e.Line(s.Span))
}

// insertGuard adds the edit that puts a conditional statement at the start of a body.
func (e *editor) insertGuard(kind Kind, cost int, s *syntax.Statement, condition, then string) {
	e.insertFirst(kind, cost, s, e.conditional(condition, then, e.indent(s.Body[0])))
}

// insertLast adds the edit that puts a statement at the end of a body whose statements start their lines.
func (e *editor) insertLast(kind Kind, cost int, s *syntax.Statement, text string) {
	if e.lacksBraces(s) || !e.Tokens[s.Body[0].First].StartsLine {
		return
	}
	last := s.Body[len(s.Body)-1].Last
	end := e.lineEnd(last)
	if e.At(last+1) == "}" && !e.Tokens[last+1].StartsLine {
		end = e.Tokens[last].End()
	}
	e.add(kind, cost, splice{end, end, "\n" + e.indent(s.Body[0]) + text}).insertsAfter(e.Tokens[last].Line)
}

func (edit *Edit) insertsAfter(line int) { edit.Lines, edit.Inserts = []int{line}, true }

// lacksBraces reports whether a body is one statement that needs braces before it can have more.
func (e *editor) lacksBraces(s *syntax.Statement) bool {
	return e.Language != trace.Python && e.At(s.Body[0].First-1) != "{"
}
