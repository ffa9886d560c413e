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
	lines   []int // those in a loop that change it
	numeric tally // of its changes, those to a whole number
	byOne   tally // of its changes from one number to another, those by 1 or -1
	carried bool  // it gets a value outside any loop too, so it lasts from turn to turn
}

func (rd *Reader) findVariables() (variables []*variable) {
	named := map[string]*variable{}
	for _, r := range rd.runs {
		for i, m := range r.moments {
			for _, set := range m.Set {
				if !set.Assigned || i == 0 {
					continue
				}
				if named[set.Name] == nil {
					named[set.Name] = &variable{name: set.Name}
					variables = append(variables, named[set.Name])
				}
				named[set.Name].note(r.moments[i-1], m, rd.depth(m.Line) > 0)
			}
		}
	}
	return slices.DeleteFunc(variables, func(v *variable) bool { return v.lines == nil })
}

// note takes in one change of the variable.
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
	v.numeric.add(isNumber)
	if wasNumber && isNumber {
		v.byOne.add(now == was+1 || now == was-1)
	}
}

func (v *variable) isNumber() bool { return v.numeric.holds > 0 }

// steps reports whether the variable only ever moves by 1.
func (v *variable) steps() bool { return v.byOne.total > 0 && v.byOne.holds == v.byOne.total }

// scans reports whether a variable only goes through the cells or through a range, and so claims nothing.
func (rd *Reader) scans(v *variable) bool {
	return v.steps() || !slices.ContainsFunc(v.lines, func(line int) bool { return rd.headOn(line, token.For) == nil })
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
// Only the lines in the variable's deepest loop count, and none that sets a constant:
// the "far = 0" before each window is a new start.
func (rd *Reader) updates(r *run, v *variable, declined bool) (found []update) {
	deepest := rd.depth(slices.MaxFunc(v.lines, func(a, b int) int { return rd.depth(a) - rd.depth(b) }))
	var lines, guards []int
	for _, line := range v.lines {
		if rd.depth(line) == deepest && !rd.setsConstant(line, v.name) {
			lines, guards = append(lines, line), append(guards, rd.guardOf(line))
		}
	}
	for i := 1; i < len(r.moments); i++ {
		m := r.moments[i]
		isSet := m.Kind == "" && slices.Contains(lines, m.Line)
		isDeclined := declined && m.Kind == runner.Test && m.Text == "false" && slices.Contains(guards, m.Line)
		if !isSet && !isDeclined || m.cells == nil {
			continue
		}
		was, _ := r.moments[i-1].number(v.name)
		if value, ok := m.number(v.name); ok {
			found = append(found, update{m, i, was, value})
		}
	}
	return found
}

func (rd *Reader) setsConstant(line int, name string) bool {
	return slices.ContainsFunc(rd.nodes[line], func(n *syntax.Node) bool {
		return n.Op == token.Assign && n.Left.Text == name && n.Right.Kind == syntax.Number && n.After != token.Comma
	})
}
