package mend

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// editIndex turns a value into the place where it lands, and keeps an index within the array.
func (e *editor) editIndex(n *syntax.Node) {
	if len(n.Parts) != 2 {
		return
	}
	isTarget := n.Parent != nil && n.Parent.Kind == syntax.Assign && n.Parent.Parts[0] == n
	list, index := e.Source(n.Parts[0].Span), e.Source(n.Parts[1].Span)
	e.swapList(n.Parts[0])
	if e.isCell(n) && n.Parent != nil && e.Compares(n.Parent) && e.Source(n.Parent.Parts[1].Span) == "0" {
		e.testReachInstead(n.Parent, index)
	} else if e.isCell(n) && !isTarget {
		e.add(Other, typical, e.landing(n))
		e.replace(unusual, n.Span, index)
		e.keyByIndex(n)
	}
	if syntax.Among(index, "0 -1") {
		e.replace(common, n.Parts[1].Span, e.lastIndex(list))
	}
	if e.At(n.First-1) == "return" && n.Parent == nil && !e.problem.OnlyReachable {
		e.replace(lastResort, n.Span, e.spell("all("+list+")", list+".every(Boolean)"))
	}
	if e.Adds(n.Parts[1]) {
		e.replace(unusual+slightly, n.Parts[1].Span, e.best("min", index, e.length(list)+" - 1"))
	}
}

// swapList puts the array or a table in the place of a list. A list that is neither is replaced everywhere.
func (e *editor) swapList(list *syntax.Node) {
	known, name := append(e.tables(), e.array), e.Source(list.Span)
	if list.Kind != syntax.Name {
		return
	}
	for _, other := range known {
		var splices []splice
		for _, n := range e.Nodes {
			if n == list || !slices.Contains(known, name) && e.Source(n.Span) == name {
				splices = append(splices, e.over(n.Span, other))
			}
		}
		e.add(Other, plausible+slightly, splices...)
	}
}

// testReachInstead turns the test for a 0 into one for a reach that ends at the cell.
func (e *editor) testReachInstead(test *syntax.Node, index string) {
	for _, name := range e.numbersAt(test.Span) {
		if name != index {
			e.replace(plausible, test.Span, name+" <= "+index)
		}
	}
}

// isCell reports whether a node is the array's value at a variable.
func (e *editor) isCell(n *syntax.Node) bool {
	return n.Kind == syntax.Index && len(n.Parts) == 2 && n.Parts[1].Kind == syntax.Name &&
		syntax.Among(e.At(n.Parts[0].Last), e.array+" nums arr")
}

// landing returns the splice that adds its index to a cell's value.
func (e *editor) landing(cell *syntax.Node) splice {
	return e.over(cell.Span, e.Source(cell.Parts[1].Span)+" + "+e.Source(cell.Span))
}

// keyByIndex makes a cache that goes by a cell's value go by its index, wherever it is used.
func (e *editor) keyByIndex(cell *syntax.Node) {
	var splices []splice
	for _, n := range e.Nodes {
		isKey := n.Parent != nil && n.Parent.Kind == syntax.Index || syntax.Among(e.At(n.Last+1), "in not") ||
			syntax.Among(e.Callee(n.Parent), "has get set add")
		if isKey && e.Source(n.Span) == e.Source(cell.Span) {
			splices = append(splices, e.over(n.Span, e.Source(cell.Parts[1].Span)))
		}
	}
	if len(splices) > 1 {
		e.add(Other, plausible, splices...)
	}
}
