package meaning

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// A position is a variable that goes from cell to cell by jumps.
type position struct {
	*variable
	rd       *Reader
	kind     JumperKind
	legality tally
}

// A move takes a position from one index to another.
type move struct{ event, from, to int }

// findPosition returns the variable whose moves are most often legal jumps, or nil.
func (rd *Reader) findPosition() (best *position) {
	for _, v := range rd.variables {
		p := &position{variable: v, rd: rd}
		switch {
		case rd.counts(v):
			p.kind = ByCounter
		case !v.numeric:
			p.kind = BySlice
		case !rd.isIndex(v):
			continue
		}
		if p.jumps() && (best == nil || p.legality.percent() > best.legality.percent()) {
			best = p
		}
	}
	return best
}

// jumps reports whether the variable behaves like a position.
func (p *position) jumps() bool {
	var long, visited tally
	if p.kind == BySlice && !p.isAlwaysSuffix() {
		return false
	}
	for _, r := range p.rd.runs {
		for _, m := range p.moves(r) {
			p.legality.add(m.from < m.to && m.to <= r.landing(m.from))
			long.add(m.to > m.from+1)
			next := slices.IndexFunc(r.Events[m.event+1:], func(e runner.Event) bool { return len(e.Reads) > 0 })
			if p.kind == BySlice {
				visited.add(true) // its reads are not those of the array
			} else if next >= 0 {
				cell := r.Events[m.event+1+next].Reads[0]
				visited.add(cell == m.to || cell == m.to+1 || slices.Contains(r.Events[m.event].Reads, m.to))
			}
		}
	}
	// The left end of a window, as in "left = right + 1", often moves as a legal jump would.
	hasWindow := slices.ContainsFunc(p.rd.quantities, func(q quantity) bool {
		return (q.role == reach || q.role == edge) && q.variable != p.variable
	})
	// So does the cell that a search takes from its queue.
	hasCollection := slices.ContainsFunc(p.rd.Nodes, func(n *syntax.Node) bool { return n.Calls(syntax.Store) })
	least := likely
	if hasWindow || hasCollection || p.kind != ByIndex {
		least = 100
	}
	const fewestLong = 20 // a variable that nearly always moves by 1 is a scan
	return p.legality.percent() >= least && long.percent() >= fewestLong && visited.percent() >= likely &&
		(!hasWindow || p.kind == ByIndex)
}

// moves returns those of a run, which start on index 0 and end once the position has left the array.
func (p *position) moves(r *run) (moves []move) {
	at, started := 0, p.kind == BySlice
	for i, m := range r.moments {
		if !m.assigns(p.name) {
			continue
		}
		to, ok := m.number(p.name)
		switch {
		case p.kind == BySlice:
			to, ok = r.suffixAt(m.variable(p.name))
		case r.modified:
			ok = false
		case p.kind == ByCounter && started:
			to = p.rd.currentCell(r, m)
			ok = to >= 0
		}
		if !ok || !r.has(at) || !started && to != 0 {
			break
		}
		if to != at {
			moves = append(moves, move{i, at, to})
		}
		at, started = to, true
	}
	return moves
}

// isAlwaysSuffix tells the rest of the array from a window, which only happens to end with it at times.
func (p *position) isAlwaysSuffix() bool {
	for _, r := range p.rd.runs {
		for _, m := range r.moments {
			v := m.variable(p.name)
			if _, ok := r.suffixAt(v); !ok && v.Items != "" {
				return false
			}
		}
	}
	return true
}

// suffixAt returns the cell at which a list begins, if it holds the array's cells from there on.
func (t truth) suffixAt(v runner.Var) (cell int, ok bool) {
	entries := v.Entries()
	cell = len(t) - len(entries)
	if v.Kind != runner.List || !t.has(cell) {
		return 0, false
	}
	for i, entry := range entries {
		if entry != strconv.Itoa(t[cell+i]) {
			return 0, false
		}
	}
	return cell, true
}

// check returns the move that costs a run its answer, or nil. p may be nil.
func (p *position) check(r *run) *Finding {
	if p == nil {
		return nil
	}
	jumper := Jumper{p.kind, p.name}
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
				return r.at(m.event, LongJump{jumper, way})
			}
		case m.from < r.last() && m.to > r.last() && r.bias > 0 && !r.problem.Counts:
			found = r.at(m.event, Overshoot{jumper, way})
		case r.bias != 0 && m.from < r.last() && r.toEnd(m.from) != never && !r.isBest(m.from, m.to, true):
			found = p.badJump(r, m, way)
		}
	}
	return found
}

// badJump returns the finding for a move that loses, on the line that has chosen it.
func (p *position) badJump(r *run, m move, way []int) *Finding {
	flaw := BadJump{Jumper{p.kind, p.name}, way, r.fact(m.to, true), r.fact(m.from, true).Path}
	line := r.moments[m.event].Line
	if chooser := p.chooser(line); chooser > 0 {
		flaw.Kind, line = ByChoice, chooser
	}
	return &Finding{Flaw: flaw, Line: line, Event: m.event}
}

// chooser returns the line that chooses the moves of another, or 0.
// For "here = pick", that is the test around "pick = k".
func (p *position) chooser(line int) int {
	for _, v := range p.rd.variables {
		if v == p.variable || !slices.Contains(p.rd.namesOn(line), v.name) {
			continue
		}
		for _, source := range v.lines {
			if guard := p.rd.guardOf(source); guard > 0 && p.rd.depth(source) > p.rd.depth(line) {
				return guard
			}
		}
	}
	return 0
}
