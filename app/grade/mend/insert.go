package mend

import (
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// insertFirst adds the edit that puts a whole statement at the start of a body.
func (p *proposer) insertFirst(rule Rule, s *syntax.Statement, text string) {
	first, gap := s.Body[0], " "
	if p.Tokens[first.First].StartsLine {
		gap = "\n" + p.indent(first)
	}
	inserted := []splice{p.before(first.Span, text+gap)}
	if p.needsBraces(s) {
		inserted = []splice{p.before(first.Span, "{ "+text+gap), p.after(s.Span, " }")}
	}
	p.add(rule, inserted...).insertsAfter(p.Line(s.Span))
}

// insertGuard adds the edit that puts a conditional statement at the start of a body.
func (p *proposer) insertGuard(rule Rule, s *syntax.Statement, condition, then string) {
	p.insertFirst(rule, s, p.conditional(condition, then, p.indent(s.Body[0])))
}

// insertLast adds the edit that puts a simple statement at the end of a body whose statements start their lines.
func (p *proposer) insertLast(rule Rule, s *syntax.Statement, text string) {
	if !p.needsBraces(s) && p.Tokens[s.Body[0].First].StartsLine {
		p.insertAfter(rule, s.Body[len(s.Body)-1], text)
	}
}

// insertAfter adds the edit that puts a simple statement on a new line after another statement.
func (p *proposer) insertAfter(rule Rule, s *syntax.Statement, text string) {
	// A comment stays on its line, but the brace of "far = i; }" must come after the new one.
	end := p.lineEnd(s.Last)
	if next := s.Last + 1; p.KindAt(next) == token.CloseBrace && !p.Tokens[next].StartsLine {
		end = p.Tokens[s.Last].End()
	}
	p.add(rule, splice{end, end, "\n" + p.indent(s) + text + p.Language.End}).insertsAfter(p.Tokens[s.Last].Line)
}

func (edit *Edit) insertsAfter(line int) { edit.Lines, edit.Inserts = []int{line}, true }

// hasBraces reports whether a statement has its body in braces.
func (p *proposer) hasBraces(s *syntax.Statement) bool {
	return p.KindAt(s.Head.Last) == token.OpenBrace
}

// needsBraces reports whether a body is one statement that needs braces before it can have more.
func (p *proposer) needsBraces(s *syntax.Statement) bool {
	return !p.Language.Indented && !p.hasBraces(s)
}
