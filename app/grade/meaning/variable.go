package meaning

import (
	"slices"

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
	carried bool  // it gets a value outside any loop too, so it lasts from turn to turn
}

func (rd *Reader) findVariables() (variables []*variable) {
	named := map[string]*variable{}
	for _, r := range rd.runs {
		for i := 1; i < len(r.moments); i++ {
			m := r.moments[i]
			// A variable that only comes back into view, as an outer one does after an inner block, is not on the line.
			for _, name := range rd.namesOn(m.Line) {
				if !m.assigns(name) && (m.Kind != "" || !rd.assignsOn(m.Line, name)) {
					continue
				}
				if named[name] == nil {
					named[name] = &variable{name: name}
					variables = append(variables, named[name])
				}
				named[name].note(r.moments[i-1], m, rd.depth(m.Line) > 0)
			}
		}
	}
	return slices.DeleteFunc(variables, func(v *variable) bool { return v.lines == nil })
}

// note takes in one assignment to the variable.
func (v *variable) note(before, after moment, inLoop bool) {
	if !inLoop {
		v.carried = true
		return
	}
	if !slices.Contains(v.lines, after.Line) {
		v.lines = append(v.lines, after.Line)
	}
	was, wasNumber := before.number(v.name)
	now, isNumber := after.number(v.name)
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
	return rd.problem.Counts && v.steps() && rd.isReturned(v.name) && !slices.Contains(rd.indices, v.name)
}

// countsDown reports whether the code takes 1 from a variable, as it does from the fuel that is left.
func (rd *Reader) countsDown(v *variable) bool {
	return slices.ContainsFunc(rd.Nodes, func(n *syntax.Node) bool {
		if counter := n.Counter(); counter != nil {
			return counter.Text == v.name
		}
		return n.Op == token.Minus && n.Kind == syntax.Binary && n.Left.Text == v.name && n.Right.Text == "1"
	})
}

// An update is a moment at which a variable has taken in what the code has read.
type update struct {
	moment
	event      int
	was, value int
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
		isDeclined := declined && m.Kind == runner.Test && m.Text == "false" && slices.Contains(guards, m.Line)
		if !isSet && !isDeclined {
			continue
		}
		was, _ := r.moments[i-1].number(v.name)
		if value, ok := m.number(v.name); ok {
			found = append(found, update{m, i, was, value})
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
	return slices.ContainsFunc(rd.nodes[line], func(n *syntax.Node) bool { return n.Counter() != nil && assigns(n, name) })
}
