package meaning

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// endlessCalls returns the finding for a recursion that overflows the stack with a call on a line, or nil.
func (s *source) endlessCalls(r *run, line int) *Finding {
	open := slices.DeleteFunc(slices.Clone(r.calls), func(c *call) bool { return c.to > 0 })
	// No right recursion is that deep, even with a second function between its calls.
	if len(open) < 2*len(r.Nums)+10 {
		return nil
	}
	flaw, shown := EndlessCalls{Cell: -1}, firstCalls(open, 4)
	if first, again, cell := repeatedCall(open); again > 0 {
		flaw.Repeats, shown = true, open[first:again+1]
		if r.has(cell) && !r.modified {
			flaw.Cell = cell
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

// firstCalls returns so many of some open calls, from the first of the function that recurses.
func firstCalls(open []*call, count int) []*call {
	first := slices.IndexFunc(open, func(c *call) bool { return c.function == open[len(open)/2].function })
	return open[first : first+count]
}

// repeatedCall returns the places of the first open call that soon comes again, and of its repeat, which is 0
// if there is none. They have the same arguments, or else the same cell. The cell is -1 if they read none.
func repeatedCall(open []*call) (first, again, cell int) {
	const longestCycle = 5
	for again, c := range open {
		cell := -1
		if len(c.reads) > 0 && slices.Contains(c.args, c.reads[0]) {
			cell = c.reads[0]
		}
		for first := again - 1; first >= max(again-longestCycle, 0); first-- {
			earlier := open[first]
			sameCell := cell >= 0 && slices.Index(earlier.args, cell) == slices.Index(c.args, cell) &&
				slices.Equal(earlier.reads[:min(len(earlier.reads), 1)], []int{cell})
			// Calls without a number, such as those on ever shorter slices, only look the same.
			if earlier.function == c.function && (sameCell || len(c.args) > 0 && earlier.Name == c.Name) {
				return first, again, cell
			}
		}
	}
	return 0, 0, -1
}

// endlessLoop returns the finding for a run that never returns, or nil if no loop is seen to go on.
func (s *source) endlessLoop(r *run) *Finding {
	loop, turns := s.runningLoop(r)
	if loop == nil {
		return nil
	}
	flaw := EndlessLoop{Loop: s.Line(loop.Span), Cell: -1}
	if s.headOn(flaw.Loop, token.If) == nil { // otherwise a test on the line may be that of the if
		flaw.Test = r.moments[turns[len(turns)-1]].test()
	}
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
	isCut := strings.Contains(final, "…") // a list that grows looks the same once its text is cut short
	if settled > len(values)/2 || isCut {
		if s.hasBodyOnHead(loop) {
			values = slices.Compact(values)
		}
		flaw.Values = values[:min(len(values), mostValues)]
		return r.at(turns[len(flaw.Values)-1], flaw)
	}
	flaw.Stuck, flaw.Values = true, values[max(settled+1-mostValues, 0):settled+1]
	cell, err := strconv.Atoi(final)
	if err == nil && r.has(cell) && !r.modified && slices.Contains(slices.Concat(s.indices, s.limits), flaw.Name) {
		flaw.Cell = cell
	}
	if flaw.Cell >= 0 && r.Nums[cell] == 0 && slices.Contains(s.indices, flaw.Name) && values[0] == "0" {
		flaw.Way = r.wayOf(values[:settled+1])
	}
	return s.blameTurn(r, flaw, turns[settled], turns[settled+1])
}

// wayOf returns the cells that some values stand for, of which the first is 0, or nil unless jumps lead along them.
func (t truth) wayOf(values []string) []int {
	way := []int{0}
	for _, value := range values[1:] {
		from := way[len(way)-1]
		to, err := strconv.Atoi(value)
		if err != nil || !t.has(to) || to <= from || to > t.landing(from) {
			return nil
		}
		way = append(way, to)
	}
	return way
}

// blameTurn returns the finding for a turn, from one event up to another, that leaves its loop's variable as it is.
// The line is that of an inner loop without a turn, unless a 0 explains that, or else one that assigns in vain.
func (s *source) blameTurn(r *run, flaw EndlessLoop, first, next int) *Finding {
	blamed, onZero := next, flaw.Cell >= 0 && r.Nums[flaw.Cell] == 0
	for event := first + 1; event < next; event++ {
		m := r.moments[event]
		turned := r.lastEvent(event-1, func(before *moment) bool { return before.Line == m.Line }) >= first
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
			slices.ContainsFunc(s.Within(loop.Span), func(n *syntax.Node) bool { return n.Assigns(name) })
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
