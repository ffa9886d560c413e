package mend

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// reorder swaps a statement with the next, or moves the last of a block out of it.
func (p *proposer) reorder(s *syntax.Statement) {
	siblings := s.Parent.Body
	i := slices.Index(siblings, s)
	switch isLast := i == len(siblings)-1; {
	case s.Kind == token.Else && isLast:
		p.returnAfterLoop(s)
	case s.Kind.Is(token.Else, token.Elif) || !p.Tokens[s.First].StartsLine:
	case isLast && i > 0 && !s.Parent.IsFunction():
		p.moveOut(s)
	case !isLast && (s.OuterLoop() != nil || s.Kind == token.If) && siblings[i+1].Kind != token.Else:
		next := siblings[i+1]
		p.add(SwapStatements, p.over(s.Span, p.Source(next.Span)), p.over(next.Span, p.Source(s.Span)))
	}
}

// reindented returns the lines of a statement with another indentation.
func (p *proposer) reindented(s *syntax.Statement, indent string) string {
	return indent + strings.ReplaceAll(p.Source(s.Span), "\n"+p.indent(s), "\n"+indent)
}

// closingLine returns the line that ends a block, if the language needs one.
func (p *proposer) closingLine(block *syntax.Statement) string {
	if p.Language.Indented {
		return ""
	}
	return p.indent(block) + "}\n"
}

// leavesLoop reports whether a statement is in a loop, and may end it.
func (p *proposer) leavesLoop(s *syntax.Statement) bool {
	return s.OuterLoop() != nil && p.Has(s.Span, token.Return, token.Break)
}

// moveOut puts the last statement of a block after that block.
func (p *proposer) moveOut(s *syntax.Statement) {
	rule, block := MoveOut, s.Parent
	if p.leavesLoop(s) {
		rule = MoveExitOut
	}
	moved := p.closingLine(block) + p.reindented(s, p.indent(block))
	p.add(rule, splice{p.lineStart(s.First), p.Tokens[block.Last].End(), moved})
}

// returnAfterLoop moves the return of an else that ends a loop's first turn to after the loop.
func (p *proposer) returnAfterLoop(otherwise *syntax.Statement) {
	loop := otherwise.Parent
	if !loop.IsLoop() || len(otherwise.Body) != 1 || otherwise.Body[0].Kind != token.Return {
		return
	}
	returns := otherwise.Body[0].Span
	moved := "\n" + p.closingLine(loop) + p.indent(loop) + p.Source(returns)
	edit := p.add(ReturnAfterLoop, splice{p.Tokens[otherwise.First-1].End(), p.Tokens[loop.Last].End(), moved})
	edit.Lines = []int{p.Line(returns)}
}

// hoist puts the first statement of a loop before it, if that starts a variable from a constant.
func (p *proposer) hoist(loop *syntax.Statement) {
	first := loop.Body[0]
	if len(loop.Body) > 1 && p.assignsNumber(first) && p.Tokens[loop.First].StartsLine {
		start := p.lineStart(loop.First)
		moved := splice{start, start, p.reindented(first, p.indent(loop)) + "\n"}
		p.add(Hoist, moved, p.removal(first)).Lines = []int{p.Line(first.Span)}
	}
}

// remove deletes a statement of a few lines.
func (p *proposer) remove(s *syntax.Statement) {
	const mostLines = 3
	if !s.IsLoop() && !p.leavesLoop(s) && p.Tokens[s.Last].Line-p.Line(s.Span) < mostLines {
		p.add(Remove, p.removal(s))
	}
}

// removal returns the splice that removes a statement, with its lines if they hold nothing else.
func (p *proposer) removal(s *syntax.Statement) splice {
	// "if a:" and "if (a)" need a statement after them.
	if len(s.Parent.Body) == 1 && !p.hasBraces(s.Parent) {
		return p.over(s.Span, p.Language.Nothing)
	}
	if next := s.Last + 1; next < len(p.Tokens) && p.Tokens[s.First].StartsLine && p.Tokens[next].StartsLine {
		return splice{p.lineStart(s.First), p.lineEnd(s.Last) + 1, ""}
	}
	return p.over(s.Span, "")
}
