package meaning

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A position is a variable that jumps from cell to cell. It may also be a counter,
// whose jumps start on the cells at which it goes up.
type position struct {
	*variable
	rd       *Reader
	isCount  bool
	legality tally
}

// A move takes a position from one index to another.
type move struct{ event, from, to int }

// findPosition returns the variable whose moves are most often legal jumps, or nil.
func (rd *Reader) findPosition() (best *position) {
	for _, v := range rd.variables {
		p := &position{variable: v, rd: rd, isCount: v.steps() && rd.problem.Counts && rd.isReturned(v.name)}
		if p.jumps() && (best == nil || p.legality.percent() > best.legality.percent()) {
			best = p
		}
	}
	return best
}

// jumps reports whether the variable behaves like a position.
func (p *position) jumps() bool {
	var long, visited tally
	for _, r := range p.rd.runs {
		for _, m := range p.moves(r) {
			p.legality.add(m.from < m.to && m.to <= r.landing(m.from))
			long.add(m.to > m.from+1)
			next := slices.IndexFunc(r.Events[m.event+1:], func(e runner.Event) bool { return len(e.Reads) > 0 })
			if next >= 0 {
				cell := r.Events[m.event+1+next].Reads[0]
				visited.add(cell == m.to || cell == m.to+1 || slices.Contains(r.Events[m.event].Reads, m.to))
			}
		}
	}
	// The left end of a window, as in "left = right + 1", often moves as a legal jump would.
	hasWindow := slices.ContainsFunc(p.rd.quantities, func(q quantity) bool {
		return (q.role == reach || q.role == edge) && q.variable != p.variable
	})
	least := likely
	if hasWindow || p.isCount {
		least = 100
	}
	const fewestLong = 20 // a variable that nearly always moves by 1 is a scan
	return p.legality.percent() >= least && long.percent() >= fewestLong && visited.percent() >= likely &&
		!(hasWindow && p.isCount)
}

// moves returns those of a run, which start on index 0 and end once the position has left the array.
func (p *position) moves(r *run) (moves []move) {
	at, started := 0, false
	for i, m := range r.moments {
		if !m.assigns(p.name) {
			continue
		}
		to, ok := m.number(p.name)
		if p.isCount && started {
			to = m.cell()
		}
		if r.modified || !ok || !r.has(at) || !started && to != 0 {
			break
		}
		if to != at {
			moves = append(moves, move{i, at, to})
		}
		at, started = to, true
	}
	return moves
}

// check returns the move that costs a run its answer, or nil. p may be nil.
func (p *position) check(r *run) *Finding {
	if p == nil {
		return nil
	}
	name := p.name
	if p.isCount {
		name = ""
	}
	var found *Finding
	way := []int{0}
	for _, m := range p.moves(r) {
		// Code that backs up from a dead end takes that jump back.
		way = append(slices.DeleteFunc(slices.Clone(way), func(cell int) bool { return cell >= m.to }), m.to)
		switch {
		case m.to < 0:
		case m.to < m.from:
			if r.toEnd(m.to) != never && !r.problem.Counts {
				found = nil
			}
		case found != nil:
		case m.to > r.landing(m.from):
			if r.bias < 0 {
				return r.at(m.event, LongJump{name, way})
			}
		case m.to > r.last() && r.bias > 0 && !r.problem.Counts:
			found = r.at(m.event, Overshoot{name, way})
		case r.bias != 0 && r.toEnd(m.from) != never && !r.isBest(m.from, m.to, true):
			found = r.at(m.event, BadJump{name, way, r.fact(m.to, true), r.fact(m.from, true).Path})
			found.Line = p.chooser(r, m)
		}
	}
	return found
}

// chooser returns the line that has chosen a move. For "here = pick", that is the test around the latest "pick = k".
func (p *position) chooser(r *run, m move) int {
	line := r.moments[m.event].Line
	for _, name := range p.rd.namesOn(line) {
		chosen := r.lastEvent(m.event-1, func(before moment) bool { return before.assigns(name) })
		if name == p.name || chosen < 0 {
			continue
		}
		source := r.moments[chosen].Line
		if guard := p.rd.guardOf(source); guard > 0 && p.rd.depth(source) > p.rd.depth(line) {
			return guard
		}
	}
	return line
}
