package meaning

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// checkAnswer looks at how a wrong run without a false value comes to its answer.
func (rd *Reader) checkAnswer(r *run) *Finding {
	end := r.moments[r.end()]
	_, valid := rd.problem.Read(r.Value)
	switch {
	case r.bias == 0 && valid:
		return nil
	case end.Kind == runner.FallOff:
		f := r.at(r.end(), NoReturn{r.Value})
		f.Weak = valid // Python's None counts as false, so it may be meant
		return f
	case r.modified || !valid:
		return nil
	case len(r.Nums) == 1:
		decided := rd.decider(r, r.end())
		f := r.at(decided, OneCell{r.Value})
		f.Weak = r.moments[decided].Text != "true"
		return f
	case rd.problem.Counts:
		return cmp.Or(rd.uncountedJump(r), rd.skippedCell(r))
	case r.bias < 0:
		return cmp.Or(rd.passedWall(r), rd.ignoredReach(r))
	}
	return cmp.Or(rd.ignoredReach(r), rd.givesUp(r), rd.skippedCell(r))
}

// trusts reports whether all that a line uses is known to be right, so that a wrong decision there is its own.
func (rd *Reader) trusts(line int) bool {
	return !slices.ContainsFunc(rd.variables, func(v *variable) bool {
		isRight := slices.ContainsFunc(rd.quantities, func(q quantity) bool { return q.variable == v && q.isRight() })
		isPosition := rd.position != nil && rd.position.variable == v
		return slices.Contains(rd.namesOn(line), v.name) && !isRight && !isPosition && !rd.scans(v)
	})
}

// ignoredReach finds an answer that contradicts a reach which is right.
func (rd *Reader) ignoredReach(r *run) *Finding {
	q, ok := rd.quantityOf(reach)
	if !ok || !q.isRight() {
		return nil
	}
	far, ok := r.moments[r.end()].number(q.name)
	if !ok || (far >= r.last()) != (r.bias > 0) {
		return nil
	}
	return r.at(rd.decider(r, r.end()), IgnoredReach{q.name, far, r.Value})
}

// givesUp finds the test that ends a search which could have gone on.
func (rd *Reader) givesUp(r *run) *Finding {
	decided := rd.decider(r, r.end())
	m := r.moments[decided]
	if m.Kind != runner.Test || rd.endsLoop(m) {
		return nil
	}
	cell := rd.cellOf(m)
	if !r.has(cell) {
		return nil
	}
	path := r.fact(0, true).Path
	if onward := r.fact(cell, true).Path; onward != nil {
		path = append(r.fact(cell, false).Path, onward[1:]...)
	}
	f := r.at(decided, GivesUp{cell, m.test(), path})
	f.Weak = !rd.trusts(m.Line)
	return f
}

// cellOf returns the cell that a test is about: the one that it reads, or else that of the index which it compares.
func (rd *Reader) cellOf(m moment) int {
	if len(m.Reads) > 1 {
		return -1
	}
	for _, v := range rd.variables {
		isIndex := slices.Contains(rd.indices, v.name) && slices.Contains(rd.namesOn(m.Line), v.name)
		if index, ok := m.number(v.name); ok && isIndex && m.Reads == nil {
			return index
		}
	}
	return m.cell()
}

// skippedCell finds a loop that ends without having read a cell of the shortest route.
func (rd *Reader) skippedCell(r *run) *Finding {
	path := r.fact(0, true).Path
	unread := slices.IndexFunc(path[:len(path)-1], func(cell int) bool {
		return !slices.ContainsFunc(r.Events, func(e runner.Event) bool { return slices.Contains(e.Reads, cell) })
	})
	ended := r.lastEvent(r.end(), rd.endsLoop)
	if unread < 0 || ended < 0 {
		return nil
	}
	f := r.at(ended, SkippedCell{path[unread], path})
	_, hasReach := rd.quantityOf(reach)
	_, hasGoal := rd.quantityOf(goal)
	f.Weak = !rd.trusts(f.Line) || !hasReach && !hasGoal || rd.depth(f.Line) > 1
	return f
}

// uncountedJump finds a return from within a loop that leaves out the last jump.
func (rd *Reader) uncountedJump(r *run) *Finding {
	end := r.moments[r.end()]
	cell := end.cell()
	if cell < 0 || rd.depth(end.Line) == 0 || r.toEnd(cell) != 1 || r.cost(r.Value) != r.toEnd(0)-1 {
		return nil
	}
	path := r.fact(cell, false).Path
	if len(path) != r.toEnd(0) {
		return nil
	}
	f := r.at(r.end(), UncountedJump{r.Value, append(path, r.last())})
	q, ok := rd.quantityOf(count)
	f.Weak = rd.position == nil && (!ok || !q.isRight())
	return f
}

// passedWall finds where a scan from the start goes on to a cell that cannot be reached.
func (rd *Reader) passedWall(r *run) *Finding {
	wall := r.wall()
	inLoop := func(m moment) bool { return len(m.Reads) > 0 && rd.depth(m.Line) > 0 }
	first := slices.IndexFunc(r.moments, inLoop)
	beyond := slices.IndexFunc(r.moments, func(m moment) bool { return inLoop(m) && m.cell() > wall })
	if beyond < 0 || r.moments[first].cell() > 1 {
		return nil
	}
	cell := r.moments[beyond].cell()
	atWall := r.lastEvent(beyond, func(m moment) bool { return m.cell() < wall })
	guard := r.lastEvent(min(beyond+1, r.end()), rd.mayStop)
	if guard > atWall {
		f := r.at(guard, PassedWall{wall, cell, r.moments[guard].test()})
		f.Weak = !rd.trusts(f.Line)
		return f
	}
	// Nothing could have stopped the scan, so the flaw is the first jump that it takes from beyond the wall.
	used := slices.IndexFunc(r.moments, func(m moment) bool { return inLoop(m) && m.cell() > wall && r.Nums[m.cell()] > 0 })
	if used < 0 {
		return nil
	}
	f := r.at(used, PassedWall{Wall: wall, Cell: r.moments[used].cell()})
	f.Weak = guard >= 0
	return f
}

// mayStop reports whether a moment is a false test that would have left the loop, and not with true.
func (rd *Reader) mayStop(m moment) bool {
	choice := rd.headOn(m.Line, token.If, token.Elif, token.Else)
	return m.Kind == runner.Test && m.Text == "false" && choice != nil &&
		slices.ContainsFunc(choice.Body, func(s *syntax.Statement) bool {
			return s.Kind == token.Break || s.Kind == token.Return && rd.Has(s.Span, token.False)
		})
}
