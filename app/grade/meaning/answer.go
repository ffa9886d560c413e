package meaning

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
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
		return rd.oneCell(r)
	case rd.problem.Counts:
		return cmp.Or(rd.headStart(r), rd.uncountedJump(r), rd.extraJump(r), rd.skippedCell(r))
	case r.bias < 0:
		return cmp.Or(rd.ignoredReach(r), rd.passedWall(r), rd.sumsBeyondWall(r), rd.skippedWall(r))
	}
	return cmp.Or(rd.ignoredReach(r), rd.givesUp(r), rd.skippedCell(r))
}

// oneCell returns the finding for a wrong answer on one cell. Its line is the one that has decided or counted that.
func (rd *Reader) oneCell(r *run) *Finding {
	event := rd.decider(r, r.end())
	givesUp := r.moments[event].test().Outcome == "true" && rd.depth(r.moments[event].Line) == 0 && !rd.problem.Counts
	if counted := rd.origin(r, r.end(), 0); counted < r.end() {
		event = counted
	}
	f := r.at(event, OneCell{r.Value})
	f.Weak = !givesUp && slices.ContainsFunc(rd.runs, func(other *run) bool { return other.bias != 0 })
	return f
}

// trusts reports whether all that a line uses is known to be right, so that a wrong decision there is its own.
func (rd *Reader) trusts(line int) bool {
	return !slices.ContainsFunc(rd.variables, func(v *variable) bool {
		return slices.Contains(rd.namesOn(line), v.name) && rd.isUnproved(v)
	})
}

// isUnproved reports whether a variable claims something, and is not known to be right.
func (rd *Reader) isUnproved(v *variable) bool {
	isRight := slices.ContainsFunc(rd.quantities, func(q quantity) bool { return q.variable == v && q.isRight() })
	isPosition := rd.position != nil && rd.position.variable == v
	return !isRight && !isPosition && !rd.scans(v)
}

// ignoredReach finds an answer that contradicts a reach which is right.
func (rd *Reader) ignoredReach(r *run) *Finding {
	if !rd.hasRight(reach) {
		return nil
	}
	q := rd.quantityOf(reach)
	far, ok := r.moments[r.end()].number(q.name)
	if !ok || (far >= r.last()) != (r.bias > 0) {
		return nil
	}
	// A test that breaks off the scan at a wall is right, and the "return True" after the loop is not.
	decided := rd.decider(r, r.end())
	if r.bias < 0 && rd.guardOf(r.moments[r.end()].Line) != r.moments[decided].Line {
		decided = r.end()
	}
	// After a loop, a "return False" is decided by the last test that could have returned true.
	mayAccept := func(m *moment) bool {
		choice := rd.headOn(m.Line, token.If)
		return m.Kind == runner.Test && choice != nil && rd.Has(choice.Span, token.True) &&
			slices.Contains(rd.namesOn(m.Line), q.name)
	}
	if test := r.lastEvent(r.end(), mayAccept); r.bias > 0 && test >= 0 && rd.endsLoop(r.moments[decided]) {
		decided = test
	}
	return r.at(decided, IgnoredReach{q.name, far, r.Value})
}

// givesUp finds the test or the return that ends a search which could have gone on.
func (rd *Reader) givesUp(r *run) *Finding {
	decided := rd.decider(r, r.end())
	// With "good = False" in a loop and "return good" after it, the test around that assignment decides.
	if set := rd.origin(r, r.end(), 1); set < r.end() && rd.guardOf(r.moments[set].Line) == r.moments[set-1].Line {
		decided = set - 1
	}
	m := r.moments[decided]
	isBare := m.Kind == runner.Return && m.Depth == 1 && rd.depth(m.Line) > 0
	// Outside a loop, a false test such as "if far >= last" only looks at what has gone wrong earlier.
	isTest := m.Kind == runner.Test && !rd.endsLoop(m) && (rd.depth(m.Line) > 0 || m.Text == "true")
	if !isBare && !isTest {
		return nil
	}
	cell := rd.cellOf(m)
	if isBare {
		cell = rd.currentCell(r, m)
	}
	if !r.has(cell) {
		return nil
	}
	path := r.fact(0, true).Path
	if onward := r.fact(cell, true).Path; onward != nil {
		path = append(r.fact(cell, false).Path, onward[1:]...)
	}
	f := r.at(decided, GivesUp{cell, m.test(), path})
	f.Weak = !rd.trusts(m.Line) || isBare && slices.ContainsFunc(rd.variables, rd.isUnproved)
	return f
}

// cellOf returns the cell that a test is about: that of the index in it, or else the one just read, or -1.
func (rd *Reader) cellOf(m *moment) int {
	for _, v := range rd.variables {
		isUsed := rd.isCursor(v) && slices.Contains(rd.namesOn(m.Line), v.name)
		if index, ok := m.number(v.name); ok && isUsed {
			return index
		}
	}
	if len(m.cells) > 1 {
		return -1
	}
	return m.cell()
}
