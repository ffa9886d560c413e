package syntax

import "slices"

// length stands for the length of a list among the names of positions. No variable can have this name.
const length = "length of a list"

// Positions returns the variables that the code uses as positions in an array: the indices
// of lists, and then the goals and limits that go with those. Counters are left out.
func (c *Code) Positions() (indices, limits []string) {
	var related [][]string // each holds names that are compared with each other, or assigned from each other
	counters := map[string]bool{}
	for _, n := range c.Nodes {
		indices = append(indices, indicesIn(n)...)
		switch counter := n.Counter(); {
		case counter != nil:
			counters[counter.Text] = true
		case n.Compares(), n.Kind == Assign:
			related = append(related, bases(n.Left, n.Right))
		case n.Calls(Range) && n.IteratedBy != nil:
			related = append(related, append([]string{n.IteratedBy.Var}, bases(n.Args...)...))
		case n.IteratedBy != nil && n.IteratedBy.Counts:
			related = append(related, []string{n.IteratedBy.Var, length}) // Go's "for i := range a"
		}
	}
	slices.Sort(indices)
	indices = slices.DeleteFunc(slices.Compact(indices), func(name string) bool { return name == length })
	isPosition := func(name string) bool {
		return name == length || slices.Contains(indices, name) || slices.Contains(limits, name)
	}
	// With "end = far" before "i == end", far is found only in a second round.
	for range 2 {
		for _, names := range related {
			for _, name := range names {
				if !isPosition(name) && !counters[name] && slices.ContainsFunc(names, isPosition) {
					limits = append(limits, name)
				}
			}
		}
	}
	return indices, limits
}

// genericTypes are those of Python's annotations: the int of List[int] is no index.
var genericTypes = []string{"List", "list", "Optional"}

// indicesIn returns the variables that a node uses as an index, or that get one from it.
func indicesIn(n *Node) []string {
	switch {
	case n.IteratedBy != nil && n.IteratedBy.Enumerates:
		// The i of "for i, x in enumerate(a)" is an index.
		return []string{n.IteratedBy.Var}
	case n.Kind == Index && !slices.Contains(genericTypes, n.Base.Text), n.Calls(Get):
		return bases(n.Args...)
	case n.Calls(ForEach, WithCallback, All) && n.Base.Kind == Member && len(n.Args) > 0 && len(n.Args[0].Args) > 1:
		// So is the i of "a.forEach((x, i) => ...)".
		return bases(n.Args[0].Args[1])
	}
	return nil
}

// bases returns the variables that expressions start from: i for i + step - 1, and both
// far and i for max(far, i + step).
func bases(nodes ...*Node) (names []string) {
	for _, n := range nodes {
		for n.Adds() {
			n = n.Left
		}
		switch {
		case n.Kind == Name:
			names = append(names, n.Text)
		case n.Kind == Unary && n.Counter() != nil:
			names = append(names, bases(n.Base)...)
		case n.Builtin() == Length:
			names = append(names, length)
		case n.Calls(Max, Min):
			names = append(names, bases(n.Args...)...)
		}
	}
	return names
}
