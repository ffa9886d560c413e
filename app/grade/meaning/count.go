package meaning

import (
	"slices"
)

// headStart finds a counter that starts above 0, if every answer is too high by just that.
func (rd *Reader) headStart(r *run) *Finding {
	for _, v := range rd.variables {
		first := slices.IndexFunc(r.moments, func(m *moment) bool { return m.assigns(v.name) })
		if !rd.counts(v) || first < 0 {
			continue
		}
		start, _ := r.moments[first].number(v.name)
		isOtherwise := func(other *run) bool { return other.cost(other.Value) != other.toEnd(0)+start }
		if start > 0 && rd.depth(r.moments[first].Line) == 0 && !slices.ContainsFunc(rd.runs, isOtherwise) {
			return r.at(first, WrongStart{v.name, start, CountStart})
		}
	}
	return nil
}

// uncountedJump finds a test that ends the loop once the end is in reach, and leaves out that last jump.
func (rd *Reader) uncountedJump(r *run) *Finding {
	decided := rd.decider(r, r.end())
	m := r.moments[decided]
	cell := m.cell()
	if m.test().Outcome != "true" || cell < 0 || rd.depth(m.Line) == 0 || r.toEnd(cell) != 1 {
		return nil
	}
	path := r.fact(cell, false).Path
	if len(path) != r.toEnd(0) || r.cost(r.Value) != len(path)-1 {
		return nil
	}
	// If the same test also leads to right answers, the count must have gone wrong earlier.
	isRightThere := func(other *run) bool {
		return other.bias == 0 && other.moments[rd.decider(other, other.end())].Line == m.Line
	}
	if slices.ContainsFunc(rd.runs, isRightThere) {
		return nil
	}
	return r.at(decided, UncountedJump{r.Value, append(path, r.last())})
}

// extraJump finds where the counter whose value is returned passes the answer.
func (rd *Reader) extraJump(r *run) *Finding {
	for _, v := range rd.variables {
		if !rd.counts(v) || r.moments[r.end()].variable(v.name).Text != r.Value {
			continue
		}
		for _, u := range rd.updates(r, v, false) {
			if u.Value > max(r.toEnd(0), u.Was) {
				f := r.at(u.event, WrongCount{v.name, u.Value, -1, r.fact(r.last(), false)})
				f.Weak = true
				return f
			}
		}
	}
	return nil
}
