package meaning

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A variable is one that changes in a loop, with how it does so in all runs.
type variable struct {
	name    string
	lines   []int // those in a loop that assign to it
	numeric bool  // it gets whole numbers there
	byOne   tally // of its changes from one number to another, those by 1 or -1
	atCell  tally // of the reads of one cell on lines that mention it, those of the cell whose index it holds
	fromEnd tally // of its values outside any loop, those at the last index or beyond
	carried bool  // it gets a value outside any loop too, so it lasts from turn to turn
}

func (rd *Reader) findVariables() (variables []*variable) {
	named := map[string]*variable{}
	for _, r := range rd.runs {
		for i := 1; i < len(r.moments); i++ {
			m := r.moments[i]
			for _, name := range rd.namesOn(m.Line) {
				if named[name] == nil {
					named[name] = &variable{name: name}
					variables = append(variables, named[name])
				}
				v := named[name]
				if m.assigns(name) || m.Kind == "" && rd.assignsOn(m.Line, name) {
					v.note(r, i, rd.depth(m.Line) > 0)
				}
				if len(m.Reads) == 1 {
					v.atCell.add(m.variable(name).Text == strconv.Itoa(m.Reads[0]))
				}
			}
		}
	}
	return slices.DeleteFunc(variables, func(v *variable) bool { return v.lines == nil })
}

// note takes in the assignment to the variable at an event.
func (v *variable) note(r *run, event int, inLoop bool) {
	after := r.moments[event]
	was, wasNumber := r.moments[event-1].number(v.name)
	now, isNumber := after.number(v.name)
	if !inLoop {
		v.fromEnd.add(now >= r.last())
		v.carried = true
		return
	}
	if !slices.Contains(v.lines, after.Line) {
		v.lines = append(v.lines, after.Line)
	}
	v.numeric = v.numeric || isNumber
	if wasNumber && isNumber && now != was {
		v.byOne.add(now == was+1 || now == was-1)
	}
}

// steps reports whether the variable only ever moves by 1.
func (v *variable) steps() bool { return v.byOne.total > 0 && v.byOne.holds == v.byOne.total }

// scans reports whether a variable only goes through the cells or through a range, and so claims nothing.
func (rd *Reader) scans(v *variable) bool {
	return v.steps() || !slices.ContainsFunc(v.lines, func(line int) bool { return !rd.isForVariable(line, v.name) })
}

// counts reports whether a variable is a counter whose value is the answer.
func (rd *Reader) counts(v *variable) bool {
	goesUp := slices.ContainsFunc(v.lines, func(line int) bool { return rd.countsOn(line, v.name) })
	return rd.problem.Counts && v.steps() && goesUp && rd.isReturned(v.name) && !rd.isIndex(v)
}

func (rd *Reader) isIndex(v *variable) bool { return slices.Contains(rd.indices, v.name) }

// isCursor reports whether a variable is the index of a cell of the array itself, and not of a slice of it.
// Code that gives up before its first read, as with "if i >= far", shows that only by its "nums[i]".
func (rd *Reader) isCursor(v *variable) bool {
	if v.atCell.total == 0 {
		return slices.ContainsFunc(rd.Nodes, func(n *syntax.Node) bool { return n.Text == rd.array+"["+v.name+"]" })
	}
	return rd.isIndex(v) && v.atCell.percent() >= half
}

// isLimit reports whether the code compares a variable with an index, and never uses it as one.
// The i of a "for x in nums" that counts along with "i += 1" is such an index too.
func (rd *Reader) isLimit(v *variable) bool {
	meetsCounter := func(other *variable) bool {
		return other.steps() && slices.ContainsFunc(rd.Nodes, func(n *syntax.Node) bool {
			return n.Compares() && n.Left.Text == other.name && n.Right.Text == v.name
		})
	}
	return slices.Contains(rd.limits, v.name) || !rd.isIndex(v) && slices.ContainsFunc(rd.variables, meetsCounter)
}

// currentCell returns the cell that the loop around a moment's line is at, or -1 if that is not clear.
// It is in the one cursor that this loop itself sets, as i is in "for i in range(n)" and in "i = queue.pop()".
func (rd *Reader) currentCell(r *run, m *moment) int {
	loop := rd.loopAround(m.Line)
	setsIt := func(line int) bool { return rd.loopAround(line) == loop }
	var cells []int
	for _, v := range rd.variables {
		if cell, ok := m.number(v.name); ok && rd.isCursor(v) && slices.ContainsFunc(v.lines, setsIt) {
			cells = append(cells, cell)
		}
	}
	// A loop over the values, as in "for x in nums", is at the cell that it has read last.
	if loop != nil && cells == nil && loop.Loop != nil && rd.Mentions(loop.Head, rd.array) && loop.Kind == token.For {
		cells = m.cells
	}
	if loop == nil || len(slices.Compact(slices.Clone(cells))) != 1 || !r.has(cells[0]) {
		return -1
	}
	return cells[0]
}

// countsDown reports whether the code takes 1 from a variable, as it does from the fuel that is left.
func (rd *Reader) countsDown(v *variable) bool {
	return slices.ContainsFunc(rd.Nodes, func(n *syntax.Node) bool {
		if !n.Assigns(v.name) {
			return false
		}
		return n.Op.Is(token.Decrement, token.SubtractAssign) ||
			strings.Contains(strings.ReplaceAll(n.Text, " ", ""), v.name+"-1")
	})
}

// An update is a moment at which a variable has taken in what the code has read.
type update struct {
	*moment
	Change
	event int
}

// previous returns the event at which a variable got the value that it had before an update.
func (u update) previous(r *run, v *variable) int {
	return max(r.lastEvent(u.event-1, func(m *moment) bool { return m.assigns(v.name) }), 0)
}

// updates returns the moments at which a line that sets a variable has run, whether or not that changed it.
// With declined, they include those at which the test around such a line was false.
//
// Only the lines in the variable's deepest loop count. Left out are the "far = 0" that starts a window,
// and the "fuel -= 1" that comes before or after the line that refills.
func (rd *Reader) updates(r *run, v *variable, declined bool) (found []update) {
	deepest := rd.depth(slices.MaxFunc(v.lines, func(a, b int) int { return rd.depth(a) - rd.depth(b) }))
	var lines, guards []int
	for _, line := range v.lines {
		onlyCounts := len(v.lines) > 1 && !v.steps() && rd.countsOn(line, v.name)
		if rd.depth(line) == deepest && !rd.setsConstant(line, v.name) && !onlyCounts {
			lines, guards = append(lines, line), append(guards, rd.guardOf(line))
		}
	}
	for i := 1; i < len(r.moments); i++ {
		m := r.moments[i]
		isSet := m.Kind == "" && slices.Contains(lines, m.Line)
		isDeclined := declined && m.Kind == runner.Test && m.Text == "false" && slices.Contains(guards, m.Line) &&
			!rd.comparesWithNumber(m.Line)
		if !isSet && !isDeclined || !m.assigns(v.name) && !r.leaves(i, v.name) {
			continue
		}
		// The moment just before may be that of a call which the line has made.
		before := r.lastEvent(i-1, func(other *moment) bool { return other.Depth <= m.Depth })
		was, wasNumber := r.moments[max(before, 0)].number(v.name)
		if value, ok := m.number(v.name); ok {
			found = append(found, update{m, Change{v.name, was, value, !wasNumber}, i})
		}
	}
	return found
}

// readings returns those of a variable's updates that come after a read of a cell.
func (rd *Reader) readings(r *run, v *variable, declined bool) []update {
	return slices.DeleteFunc(rd.updates(r, v, declined), func(u update) bool { return u.cells == nil })
}

func (rd *Reader) setsConstant(line int, name string) bool {
	return slices.ContainsFunc(rd.nodes[line], func(n *syntax.Node) bool {
		return n.Op == token.Assign && n.Left.Text == name && n.Right.Kind == syntax.Number && n.After != token.Comma
	})
}

func (rd *Reader) countsOn(line int, name string) bool {
	return slices.ContainsFunc(rd.nodes[line], func(n *syntax.Node) bool {
		return n.Counter() != nil && n.Assigns(name)
	})
}

// comparesWithNumber tells "if fuel == 0", which only says when to refill, from "if nums[i] > fuel".
func (rd *Reader) comparesWithNumber(line int) bool {
	return slices.ContainsFunc(rd.nodes[line], func(n *syntax.Node) bool {
		return n.Compares() && n.Right.Is(syntax.Number)
	})
}
