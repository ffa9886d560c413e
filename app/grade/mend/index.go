package mend

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// editIndex changes which entry of which list is meant, and turns a cell's value into the place where it lands.
func (p *proposer) editIndex(n *syntax.Node) {
	index := n.Subscript()
	if index == nil {
		return
	}
	p.swapList(n.Base)
	switch {
	case index.Text == "0" || index.Text == "-1":
		p.replace(UseLastEntry, index.Span, p.lastEntry(n.Base.Text))
	case !p.isCell(n) || n.IsTarget():
	case n.Parent.Compares() && n.Parent.Right.Text == "0": // "nums[i] == 0" is about the value
	default:
		p.add(AddIndex, p.landing(n))
	}
}

// swapList puts the array or a table in the place of a list. A list that is neither,
// such as the nums of a function whose parameter is arr, is replaced everywhere.
func (p *proposer) swapList(list *syntax.Node) {
	if list.Kind != syntax.Name {
		return
	}
	known := append(p.tables(), p.array)
	for _, other := range known {
		var splices []splice
		for _, n := range p.Nodes {
			if n == list || n.Text == list.Text && !slices.Contains(known, list.Text) {
				splices = append(splices, p.over(n.Span, other))
			}
		}
		p.add(SwapList, splices...)
	}
}

// landing returns the splice that adds its index to a cell's value.
func (p *proposer) landing(cell *syntax.Node) splice {
	return p.before(cell.Span, cell.Subscript().Text+" + ")
}
