package solver

// A callStack holds the index of each open call of a recursion, the outermost
// first. Unlike Go's own stack, it cannot overflow on a long array.
type callStack []int

// top returns the index of the innermost call.
func (c callStack) top() int { return c[len(c)-1] }

// pop ends the innermost call and returns its index.
func (c *callStack) pop() int {
	i := c.top()
	*c = (*c)[:len(*c)-1]
	return i
}

// step returns a step of the innermost call, which gives its cell a mark of
// the kind, unless that is Unmarked.
func (c callStack) step(line Line, kind MarkKind) Step {
	s := Step{Line: line, At: c.top(), Was: c[max(len(c)-2, 0)], Count: len(c)}
	if kind != Unmarked {
		s.Mark = Mark{kind, s.At, s.Was}
	}
	return s
}

// try returns the step in which the innermost call picks its next landing.
func (c callStack) try(to int) Step {
	s := c.step(Advance, Unmarked)
	s.To = to
	return s
}
