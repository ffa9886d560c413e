package meaning

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A source is a learner's code, asked about by line.
type source struct {
	*syntax.Code
	array string // the name under which the function gets the array

	indices, limits []string // the variables that are used as an index, and those that are compared with one

	lines map[int][]*syntax.Statement // those that start on each line, the outermost first
	nodes map[int][]*syntax.Node      // the expressions that start on each line
	names map[int][]string            // the variables that each line mentions
}

func newSource(code *syntax.Code, array string) *source {
	s := &source{Code: code, array: array}
	s.indices, s.limits = code.Positions()
	s.lines, s.nodes, s.names = map[int][]*syntax.Statement{}, map[int][]*syntax.Node{}, map[int][]string{}
	for _, statement := range code.Statements {
		line := code.Line(statement.Span)
		s.lines[line] = append(s.lines[line], statement)
	}
	for _, n := range code.Nodes {
		line := code.Line(n.Span)
		s.nodes[line] = append(s.nodes[line], n)
		if n.Kind == syntax.Name && !slices.Contains(s.names[line], n.Text) {
			s.names[line] = append(s.names[line], n.Text)
		}
	}
	return s
}

// statementOn returns the innermost statement that starts on a line, or nil.
func (s *source) statementOn(line int) *syntax.Statement {
	if on := s.lines[line]; len(on) > 0 {
		return on[len(on)-1]
	}
	return nil
}

// headOn returns the first statement of one of some kinds that starts on a line, or nil.
func (s *source) headOn(line int, kinds ...token.Kind) *syntax.Statement {
	for _, statement := range s.lines[line] {
		if statement.Kind.Is(kinds...) {
			return statement
		}
	}
	return nil
}

func (s *source) loopOn(line int) *syntax.Statement { return s.headOn(line, token.For, token.While) }

// isForVariable reports whether a for loop starts on a line, and has a variable in its head.
func (s *source) isForVariable(line int, name string) bool {
	loop := s.headOn(line, token.For)
	return loop != nil && slices.Contains(loop.Loop.Vars, name)
}

// depth returns the number of loops around a line, with one that starts on it.
func (s *source) depth(line int) (loops int) {
	for statement := s.statementOn(line); statement != nil; statement = statement.Parent {
		if statement.IsLoop() || statement.Value.Calls(syntax.ForEach) {
			loops++
		}
	}
	return loops
}

// loopAround returns the innermost loop around a line or on it, or nil.
func (s *source) loopAround(line int) *syntax.Statement {
	statement := s.statementOn(line)
	if statement == nil || statement.IsLoop() {
		return statement
	}
	return statement.OuterLoop()
}

// hasBodyOnHead reports whether a loop's body starts on the line of its head, so that their events look alike.
func (s *source) hasBodyOnHead(loop *syntax.Statement) bool {
	return len(loop.Body) > 0 && s.Line(loop.Body[0].Span) == s.Line(loop.Span)
}

// calls reports whether the statement on a line calls a function with one of some names.
func (s *source) calls(line int, names ...string) bool {
	statement := s.statementOn(line)
	return statement != nil && slices.ContainsFunc(s.Within(statement.Head), func(n *syntax.Node) bool {
		return n.Kind == syntax.Call && slices.Contains(names, n.Word)
	})
}

// usesCell reports whether a line mentions the array, or the x of a "for i, x in enumerate(nums)" around it.
func (s *source) usesCell(line int) bool {
	names, loop := s.namesOn(line), s.loopAround(line)
	if slices.Contains(names, s.array) {
		return true
	}
	if loop == nil || loop.Loop == nil || loop.Loop.Over == nil || loop.Loop.Counts {
		return false
	}
	value := loop.Loop.Vars[len(loop.Loop.Vars)-1]
	return s.Mentions(loop.Loop.Over.Span, s.array) && slices.Contains(names, value)
}

// isInForEach reports whether the function around a line is the callback of a forEach.
func (s *source) isInForEach(line int) bool {
	statement := s.statementOn(line)
	for statement != nil && !statement.IsFunction() {
		statement = statement.Parent
	}
	return statement != nil && statement.Value.Calls(syntax.ForEach)
}

// guardOf returns the line of the if statement that directly holds the statement on a line, or 0.
func (s *source) guardOf(line int) int {
	statement := s.statementOn(line)
	if statement == nil || statement.Parent == nil || !statement.Parent.Kind.Is(token.If, token.Elif, token.Else) {
		return 0
	}
	return s.Line(statement.Parent.Span)
}

// namesOn returns the variables that a line mentions, each once.
func (s *source) namesOn(line int) []string { return s.names[line] }

// namesIn returns the variables in an expression.
func (s *source) namesIn(n *syntax.Node) (names []string) {
	for _, part := range s.Within(n.Span) {
		if part.Kind == syntax.Name {
			names = append(names, part.Text)
		}
	}
	return names
}

func (s *source) assignsOn(line int, name string) bool {
	return slices.ContainsFunc(s.nodes[line], func(n *syntax.Node) bool { return n.Assigns(name) })
}

func (s *source) returnsOn(line int) bool { return s.headOn(line, token.Return) != nil }

// isReturned reports whether a return statement mentions a variable.
func (s *source) isReturned(name string) bool {
	return slices.ContainsFunc(s.Nodes, func(n *syntax.Node) bool {
		if n.Text != name {
			return false
		}
		statement := s.StatementOf(n.Span)
		return statement != nil && statement.Kind == token.Return
	})
}
