package mend

import (
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

func (p *proposer) editLoop(s *syntax.Statement) {
	if s.Loop.Var == "" {
		return
	}
	p.addGuards(s)
	p.addUpdates(s)
	p.hoist(s)
	if s.Loop.Test.Compares() {
		p.reverse(s.Loop)
	}
}

// addGuards ends a loop at an index that lies beyond a variable or beyond the array.
func (p *proposer) addGuards(s *syntax.Statement) {
	index := s.Loop.Var
	for _, name := range p.numbersAt(s.Span) {
		if name != index && !p.problem.Counts {
			p.insertGuard(StopBeyond, s, index+" > "+name, "return "+p.Language.False)
		}
	}
	for _, n := range p.Within(s.Span) {
		if used := n.Subscript(); used != nil && p.Mentions(used.Span, index) {
			p.insertGuard(StopAtLength, s, used.Text+" >= "+p.length(p.array), "break")
		}
	}
}

// reverse makes a counting loop go the other way: "i = 0; i < n; i++" becomes "i = n - 1; i >= 0; i--".
func (p *proposer) reverse(loop *syntax.Loop) {
	first, last := loop.Start.Right, loop.Test.Right.Text
	switch loop.Test.Op {
	case token.Less:
		last, _ = shifted(loop.Test.Right, -1)
	case token.Greater:
		last, _ = shifted(loop.Test.Right, 1)
	}
	test, step := " <= ", "++"
	if loop.Test.Op.Is(token.Less, token.LessEqual) {
		test, step = " >= ", "--"
	}
	rest := syntax.Span{First: first.First, Last: max(loop.Header.Last, first.Last)}
	p.replace(Reverse, rest, last+"; "+loop.Var+test+first.Text+"; "+loop.Var+step)
}
