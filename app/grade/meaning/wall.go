package meaning

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// passedWall finds where a scan from the start goes on to a cell that cannot be reached.
func (rd *Reader) passedWall(r *run) *Finding {
	wall := r.wall()
	atWall := slices.IndexFunc(r.moments, func(m *moment) bool { return rd.readsInLoop(m) && m.cell() >= wall })
	if atWall < 0 || rd.backward {
		return nil
	}
	// The test of "if i > far" may come just after the read of "for i, x in enumerate(nums)".
	until := r.end()
	beyond := slices.IndexFunc(r.moments, func(m *moment) bool { return rd.readsInLoop(m) && m.cell() > wall })
	if beyond >= 0 {
		until = min(beyond+1, until)
	}
	guard := r.lastEvent(until, rd.stops)
	switch {
	case guard >= 0 && r.moments[guard].Text == "true":
		return nil
	case guard >= atWall:
		f := r.at(guard, PassedWall{wall, wall + 1, r.moments[guard].test()})
		f.Weak = !rd.trusts(f.Line) || rd.depth(f.Line) != 1 || beyond < 0
		return f
	}
	// Nothing could have stopped the scan, so the flaw is the first jump that it takes from beyond the wall.
	used := slices.IndexFunc(r.moments, func(m *moment) bool {
		return rd.readsInLoop(m) && m.cell() > wall && r.Nums[m.cell()] > 0
	})
	if used < 0 {
		return nil
	}
	f := r.at(used, PassedWall{Wall: wall, Cell: r.moments[used].cell()})
	f.Weak = guard >= 0 || !rd.hasRight(reach) && slices.ContainsFunc(rd.variables, rd.isUnproved)
	return f
}

// sumsBeyondWall finds a line such as "return sum(nums) >= last", which uses cells that cannot be reached.
func (rd *Reader) sumsBeyondWall(r *run) *Finding {
	wall := r.wall()
	for i, m := range r.moments {
		used := slices.IndexFunc(m.cells, func(cell int) bool { return cell > wall && r.Nums[cell] > 0 })
		if used < 0 || len(m.cells) == 1 {
			continue
		}
		// A sum may be that of a copy, which an earlier line has made.
		if rd.calls(m.Line, "sum", "reduce") || m.Reads != nil && rd.calls(m.Line, "max", "any", "some", "filter") {
			f := r.at(i, PassedWall{Wall: wall, Cell: m.cells[used]})
			f.Weak = len(rd.variables) > 0
			return f
		}
	}
	return nil
}

// stops reports whether a moment is a test that leaves the loop if it holds, and not with true.
func (rd *Reader) stops(m *moment) bool {
	choice := rd.headOn(m.Line, token.If, token.Elif, token.Else)
	if m.Kind != runner.Test || choice == nil || rd.depth(m.Line) == 0 {
		return false
	}
	return slices.ContainsFunc(choice.Body, func(s *syntax.Statement) bool {
		return s.Kind == token.Break || s.Kind == token.Return && rd.Has(s.Span, token.False)
	})
}
