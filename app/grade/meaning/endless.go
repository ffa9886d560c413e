package meaning

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// endlessCalls returns the finding for a recursion that overflows the stack with a call on a line, or nil.
func (s *source) endlessCalls(r *run, line int) *Finding {
	// No right recursion on n cells is twice as deep as that, even with a second function between its calls.
	open := slices.DeleteFunc(slices.Clone(r.calls), func(c *call) bool { return c.to > 0 })
	if len(open) < 2*len(r.Nums)+10 {
		return nil
	}
	innermost := open[len(open)-1]
	own := slices.DeleteFunc(slices.Clone(open), func(c *call) bool { return c.function != innermost.function })
	numbered := slices.DeleteFunc(slices.Clone(own), func(c *call) bool { return len(c.args) != len(own[0].args) })
	flaw, shown := EndlessCalls{Cell: -1}, own[:min(len(own), 4)]
	if len(own[0].args) > 0 {
		arg, _ := cellArgument(numbered)
		for i, c := range numbered {
			first := slices.IndexFunc(numbered[:i], func(earlier *call) bool { return earlier.args[arg] == c.args[arg] })
			if first >= 0 && (c.Name == numbered[first].Name || slices.Contains(c.reads, c.args[arg])) {
				flaw.Repeats, shown = true, numbered[first:i+1]
				if r.has(c.args[arg]) && slices.Contains(c.reads, c.args[arg]) {
					flaw.Cell = c.args[arg]
				}
				break
			}
		}
	}
	for _, c := range shown {
		flaw.Calls = append(flaw.Calls, c.Name)
	}
	f := r.at(shown[len(shown)-1].from, flaw)
	if line > 0 {
		f.Line = line
	}
	return f
}

// endlessLoop returns the finding for a run that never returns, or nil if no loop is seen to go on.
func (s *source) endlessLoop(r *run) *Finding {
	loop, turns := s.runningLoop(r)
	if loop == nil {
		return nil
	}
	late := turns[len(turns)-1]
	flaw := EndlessLoop{Loop: s.Line(loop.Span), Cell: -1, Test: r.moments[late].test()}
	flaw.Name = s.loopVariable(r, loop, turns)
	if flaw.Name == "" {
		return r.at(turns[1], flaw)
	}
	var values []string
	for _, turn := range turns {
		values = append(values, r.moments[turn].variable(flaw.Name).Text)
	}
	final := values[len(values)-1]
	settled := len(values) - 1
	for settled > 0 && values[settled-1] == final {
		settled--
	}
	const mostValues = 6
	if settled > len(values)/2 || settled+1 == len(values) {
		flaw.Values = values[:min(len(values), mostValues)]
		return r.at(turns[len(flaw.Values)-1], flaw)
	}
	flaw.Stuck, flaw.Values = true, values[max(settled+1-mostValues, 0):settled+1]
	cell, err := strconv.Atoi(final)
	if err == nil && r.has(cell) && !r.modified && slices.Contains(slices.Concat(s.indices, s.limits), flaw.Name) {
		flaw.Cell = cell
	}
	return s.blameTurn(r, flaw, turns[settled], turns[settled+1])
}

// blameTurn returns the finding for a turn, from one event up to another, that leaves its loop's variable as it is.
// The line is that of an inner loop without a turn, unless a 0 explains that, or else one that assigns in vain.
func (s *source) blameTurn(r *run, flaw EndlessLoop, first, next int) *Finding {
	blamed, onZero := next, flaw.Cell >= 0 && r.Nums[flaw.Cell] == 0
	for event := first + 1; event < next; event++ {
		m := r.moments[event]
		turned := slices.ContainsFunc(r.moments[first:event], func(before moment) bool { return before.Line == m.Line })
		if s.endsLoop(m) && !turned && !onZero {
			flaw.Empty = m.Line
			return r.at(event, flaw)
		}
		if m.Kind == "" && s.assignsOn(m.Line, flaw.Name) {
			blamed, flaw.Returns = event, m.assigns(flaw.Name)
		}
	}
	return r.at(blamed, flaw)
}

// runningLoop returns the outermost loop that still turns in the second half of a run, and the events at
// which the turns of its last start begin. It returns nil if that loop has too few of them to go by.
func (s *source) runningLoop(r *run) (loop *syntax.Statement, turns []int) {
	const fewestTurns = 12
	line, depth := 0, 0
	for _, m := range r.moments[len(r.moments)/2:] {
		isOuter := line == 0 || m.Depth < depth || m.Depth == depth && s.depth(m.Line) < s.depth(line)
		if isOuter && s.loopOn(m.Line) != nil {
			line, depth = m.Line, m.Depth
		}
	}
	loop = s.loopOn(line)
	for i, m := range r.moments {
		switch {
		case m.Line != line || m.Depth != depth:
		case s.endsLoop(m):
			turns = nil
		case m.Kind == runner.Test || loop.Kind == token.For:
			turns = append(turns, i)
		}
	}
	if len(turns) < fewestTurns {
		return nil, nil
	}
	return loop, turns
}

// loopVariable returns the variable that a loop's end depends on, or "". That is an index in its head, or one
// there that it changes, or else any. For "while True" and "while not done" it is one of the whole loop.
func (s *source) loopVariable(r *run, loop *syntax.Statement, turns []int) string {
	first, last := r.moments[turns[0]], r.moments[turns[len(turns)-1]]
	isIndex := func(name string) bool { return slices.Contains(s.indices, name) }
	isChanged := func(name string) bool {
		return first.variable(name).Text != last.variable(name).Text ||
			slices.ContainsFunc(s.Within(loop.Span), func(n *syntax.Node) bool { return assigns(n, name) })
	}
	for _, part := range []syntax.Span{loop.Head, loop.Span} {
		var names []string
		for _, n := range s.Within(part) {
			value := first.variable(n.Text).Text
			if n.Kind == syntax.Name && value != "" && value != s.Language.True && value != s.Language.False {
				names = append(names, n.Text)
			}
		}
		if index := slices.IndexFunc(names, isIndex); index >= 0 {
			return names[index]
		}
		if len(names) > 0 {
			return names[max(slices.IndexFunc(names, isChanged), 0)]
		}
	}
	return ""
}
