package meaning

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A moment is the state just after an event.
type moment struct {
	runner.Event
	vars  []runner.Var
	cells []int // those that the latest line to read any has read
}

// after returns the moment that follows m, on an array of so many cells.
func (m *moment) after(e runner.Event, cells int) *moment {
	m = &moment{e, m.vars, m.cells}
	if len(e.Reads) > 0 && slices.Max(e.Reads) < cells {
		m.cells = e.Reads
	}
	if len(e.Set)+len(e.Unset) > 0 {
		m.vars = slices.DeleteFunc(slices.Clone(m.vars), func(v runner.Var) bool {
			isSet := slices.ContainsFunc(e.Set, func(set runner.Var) bool { return set.Name == v.Name })
			return isSet || slices.Contains(e.Unset, v.Name)
		})
		m.vars = append(m.vars, e.Set...)
	}
	return m
}

// variable returns the variable of this name, which is the zero one if there is none.
func (m *moment) variable(name string) runner.Var {
	for _, v := range m.vars {
		if v.Name == name {
			return v
		}
	}
	return runner.Var{}
}

// number returns the value of a variable, if that is a whole number.
func (m *moment) number(name string) (int, bool) {
	n, err := strconv.Atoi(m.variable(name).Text)
	return n, err == nil
}

// assigns reports whether the line has changed a variable.
func (m *moment) assigns(name string) bool {
	return slices.ContainsFunc(m.Set, func(v runner.Var) bool { return v.Assigned && v.Name == name })
}

// cell returns the cell that was read last, or -1.
func (m *moment) cell() int {
	if len(m.cells) == 0 {
		return -1
	}
	return m.cells[len(m.cells)-1]
}

func (m *moment) test() Test {
	if m.Kind != runner.Test {
		return Test{}
	}
	return Test{m.Condition, m.Values, m.Text}
}

// evaluate returns the value of a number, a variable or a sum of those.
func (m *moment) evaluate(n *syntax.Node) (value int, ok bool) {
	switch {
	case n.Is(syntax.Name):
		return m.number(n.Text)
	case n.Is(syntax.Number):
		value, err := strconv.Atoi(n.Text)
		return value, err == nil
	case !n.Adds():
		return 0, false
	}
	left, hasLeft := m.evaluate(n.Left)
	right, hasRight := m.evaluate(n.Right)
	if n.Op == token.Minus {
		right = -right
	}
	return left + right, hasLeft && hasRight
}
