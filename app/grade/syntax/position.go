package syntax

import (
	"slices"
	"strings"
)

// Positions returns the variables that the code uses as positions in an array: the indices
// of lists, and then the goals and limits that go with those. Counters are left out.
func (c *Code) Positions() (indices, limits []string) {
	var related [][]string // names that are compared with each other, or assigned from each other
	counters := map[string]bool{}
	for _, n := range c.Nodes {
		indices = append(indices, c.indicesIn(n)...)
		switch {
		case c.Counts(n):
			counters[c.Source(n.Parts[0].Span)] = true
		case c.Compares(n), n.Kind == Assign:
			related = append(related, slices.Concat(c.leading(n.Parts[0]), c.leading(n.Parts[1])))
		case c.Callee(n) == "range" && c.At(n.First-1) == "in":
			names := []string{c.At(n.First - 2)}
			for _, bound := range n.Parts[1:] {
				names = append(names, c.leading(bound)...)
			}
			related = append(related, names)
		}
	}
	slices.Sort(indices)
	indices = slices.DeleteFunc(slices.Compact(indices), func(name string) bool { return name == length })
	isPosition := func(name string) bool {
		return name == length || slices.Contains(indices, name) || slices.Contains(limits, name)
	}
	for range 2 { // a limit may be compared only with another limit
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

// length stands for the length of a list among the names of positions.
const length = "length of a list"

// Counts reports whether a node raises or lowers a variable by 1.
func (c *Code) Counts(n *Node) bool {
	operator := c.Operator(n)
	if n.Kind != Assign {
		return n.Kind == Unary && Among(operator, "++ --")
	}
	target, value := c.Source(n.Parts[0].Span), strings.ReplaceAll(c.Source(n.Parts[1].Span), " ", "")
	return Among(operator, "+= -=") && value == "1" || value == target+"+1" || value == target+"-1"
}

// indicesIn returns the variables that a node uses as an index, or that get one from it.
func (c *Code) indicesIn(n *Node) (names []string) {
	switch callee := c.Callee(n); {
	case n.Kind == Index && !Among(c.Source(n.Parts[0].Span), "List list Optional"), callee == "get":
		for _, index := range n.Parts[1:] {
			names = append(names, c.leading(index)...)
		}
	case callee == "enumerate" && c.At(n.First-3) == ",":
		names = append(names, c.At(n.First-4))
	case callee == "entries" && c.At(n.First-2) == "]":
		names = append(names, c.At(n.First-5))
	case Among(callee, "forEach map some every filter findIndex") && len(n.Parts) > 1 && len(n.Parts[1].Parts) > 1:
		names = c.leading(n.Parts[1].Parts[1])
	}
	return names
}

// leading returns the variables that an expression starts from: i for i + step - 1, and both
// far and i for max(far, i + step).
func (c *Code) leading(n *Node) (names []string) {
	for c.Adds(n) || n.Kind == Unary && c.Counts(n) {
		n = n.Parts[0]
	}
	switch callee := c.Callee(n); {
	case n.Kind == Name:
		return []string{c.Source(n.Span)}
	case callee == "len" || callee == "size" || n.Kind == Member && c.Operator(n) == "length":
		return []string{length}
	case callee == "max" || callee == "min":
		for _, argument := range n.Parts[1:] {
			names = append(names, c.leading(argument)...)
		}
	}
	return names
}

// OnLine returns the expressions that start on a line.
func (c *Code) OnLine(line int) []*Node {
	return slices.DeleteFunc(slices.Clone(c.Nodes), func(n *Node) bool { return c.Line(n.Span) != line })
}
