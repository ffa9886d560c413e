package mend

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

// reorder swaps a statement with the next, moves the last of a block out of it, or moves
// one into the block before it.
func (e *editor) reorder(s *syntax.Statement) {
	siblings := s.Parent.Body
	i := slices.Index(siblings, s)
	if s.Keyword == "else" {
		e.returnAfterLoop(s)
	}
	if !e.Tokens[s.First].StartsLine || syntax.Among(s.Keyword, "else elif") {
		return
	}
	isLast := i == len(siblings)-1
	if !isLast && (s.Loop() != nil || s.Keyword == "if") && siblings[i+1].Keyword != "else" {
		next := siblings[i+1]
		e.add(Other, unusual, e.over(s.Span, e.Source(next.Span)), e.over(next.Span, e.Source(s.Span)))
	}
	if i > 0 && isLast && !isFunction(s.Parent) {
		e.moveOut(s, s.Parent)
	}
	if i > 0 {
		e.moveInto(s, siblings[i-1])
	}
}

// indented returns the lines of a statement with another indentation.
func (e *editor) indented(s *syntax.Statement, indent string) string {
	return indent + strings.ReplaceAll(e.Source(s.Span), "\n"+e.indent(s), "\n"+indent)
}

// moveOut puts the last statement of a block after that block.
func (e *editor) moveOut(s, block *syntax.Statement) {
	moved := e.spell("", e.indent(block)+"}\n") + e.indented(s, e.indent(block))
	e.add(e.exitKind(s), plausible, splice{e.lineStart(s.First), e.Tokens[block.Last].End(), moved})
}

// moveInto puts a statement at the end of the block before it.
func (e *editor) moveInto(s, block *syntax.Statement) {
	if len(block.Body) == 0 || isFunction(block) || e.lacksBraces(block) {
		return
	}
	moved := splice{e.lineStart(s.First), e.Tokens[s.Last].End(), e.indented(s, e.indent(block.Body[0]))}
	if e.Language != trace.Python {
		moved.start = e.lineStart(block.Last)
		moved.text += "\n" + e.indent(block) + "}"
	}
	e.add(Other, unusual, moved).Lines = []int{e.Line(s.Span)}
}

// returnAfterLoop moves the return of an else that ends a loop's first turn to after the loop.
func (e *editor) returnAfterLoop(otherwise *syntax.Statement) {
	loop := otherwise.Parent
	isLast := loop.IsLoop() && loop.Body[len(loop.Body)-1] == otherwise
	if !isLast || len(otherwise.Body) != 1 || otherwise.Body[0].Keyword != "return" {
		return
	}
	moved := splice{e.Tokens[otherwise.First-1].End(), e.Tokens[loop.Last].End(), "\n" + e.indent(loop)}
	moved.text += e.spell("", "}\n"+e.indent(loop)) + e.Source(otherwise.Body[0].Span)
	e.add(KeepLooping, common, moved).Lines = []int{e.Line(otherwise.Body[0].Span)}
}

// hoist puts the first statement of a loop before it, if that starts a variable from a constant.
func (e *editor) hoist(loop *syntax.Statement) {
	first := loop.Body[0]
	if len(loop.Body) > 1 && len(first.Body) == 0 && e.assignsNumber(first) && e.Tokens[loop.First].StartsLine {
		start := e.lineStart(loop.First)
		moved := splice{start, start, e.indented(first, e.indent(loop)) + "\n"}
		e.add(Other, plausible, moved, e.removal(first)).Lines = []int{e.Line(first.Span)}
	}
}
