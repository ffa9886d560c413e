package meaning

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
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

// usesCell reports whether a line mentions the array, or the x of a "for i, x in enumerate(nums)" around it.
func (s *source) usesCell(line int) bool {
	names, loop := s.namesOn(line), s.loopAround(line)
	if slices.Contains(names, s.array) {
		return true
	}
	if loop == nil || loop.Loop == nil || loop.Loop.Over == nil || loop.Loop.Over.Calls(syntax.Range) {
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

// assigns reports whether an expression gives a variable a value.
func assigns(n *syntax.Node, name string) bool {
	counter := n.Counter()
	return n.Kind == syntax.Assign && n.Left.Text == name || counter != nil && counter.Text == name
}

func (s *source) assignsOn(line int, name string) bool {
	return slices.ContainsFunc(s.nodes[line], func(n *syntax.Node) bool { return assigns(n, name) })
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

// decider returns the event that has decided a return or a break: the test of the if statement around it,
// or the end of the loop before it. For a return of a computed value, as in "return far >= last", it is the return.
func (s *source) decider(r *run, event int) int {
	exit := r.moments[event]
	returns := s.headOn(exit.Line, token.Return)
	if returns != nil && (returns.Value.Compares() || returns.Value.Adds()) {
		return event
	}
	// This passes over a line such as "memo[i] = False", between the end of a loop and the return.
	before := r.lastEvent(event-1, func(m moment) bool {
		return m.Kind != "" || m.Depth != exit.Depth || s.loopOn(m.Line) != nil
	})
	if before < 0 || r.moments[before].Depth != exit.Depth {
		return event
	}
	m := r.moments[before]
	choice := s.headOn(m.Line, token.If, token.Elif, token.Else)
	breaks := choice != nil && m.Text == "true" && s.Has(choice.Span, token.Break)
	guard := s.guardOf(exit.Line)
	if s.endsLoop(m) || m.Kind == runner.Test && (breaks || guard == m.Line || s.headOn(guard, token.Else) != nil) {
		return before
	}
	return event
}

// origin returns the event at which the variable that a return gives back got its value,
// if that is not before another event; or else the return itself.
func (s *source) origin(r *run, event, since int) int {
	returns := s.headOn(r.moments[event].Line, token.Return)
	if returns == nil || !returns.Value.Is(syntax.Name) {
		return event
	}
	name := returns.Value.Text
	set := r.lastEvent(event, func(m moment) bool { return m.assigns(name) && s.assignsOn(m.Line, name) })
	if set < since {
		return event
	}
	return set
}

func (s *source) readsInLoop(m moment) bool { return len(m.Reads) > 0 && s.depth(m.Line) > 0 }

// endsLoop reports whether a loop has no more turns at a moment.
func (s *source) endsLoop(m moment) bool {
	return m.Kind == runner.LoopEnd || m.Kind == runner.Test && m.Text == "false" && s.loopOn(m.Line) != nil
}

// spreadReads returns the events with a read for each turn of a loop such as "for x in nums[:-1]",
// which has really read all of its cells before the first.
func (s *source) spreadReads(events []runner.Event) []runner.Event {
	events = slices.Clone(events)
	waiting := map[int][]int{} // by line
	for i, e := range events {
		loop := s.headOn(e.Line, token.For)
		if loop == nil || e.Kind != "" || !s.isSlice(loop.Loop.Over) {
			continue
		}
		if len(e.Reads) > 0 {
			waiting[e.Line] = e.Reads
		}
		if cells := waiting[e.Line]; len(cells) > 0 {
			events[i].Reads, waiting[e.Line] = cells[:1], cells[1:]
		}
	}
	return events
}

// isSlice reports whether an expression, which may be nil, is a slice of the array, perhaps enumerated.
// One with a cell in its bounds, as in "nums[i:i + nums[i]]", does not count, since that is read too.
func (s *source) isSlice(n *syntax.Node) bool {
	if n.Calls(syntax.Enumerate) && len(n.Args) > 0 {
		n = n.Args[0]
	}
	return n.Is(syntax.Index) && n.Base.Text == s.array && strings.Count(n.Text, "[") == 1
}
