package meaning

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// skippedCell finds a run that ends without having read a cell of the shortest route.
func (rd *Reader) skippedCell(r *run) *Finding {
	path := r.fact(0, true).Path
	unread := slices.IndexFunc(path[:len(path)-1], r.neverReads)
	if unread < 0 || !rd.readsShow() {
		return nil
	}
	// If no cell at all is read, the loop that should read them has had no turn, as "range(left, right)" has none.
	ended := slices.IndexFunc(r.moments, rd.endsLoop)
	if ended >= 0 && r.moments[r.end()].cells == nil {
		return r.at(ended, SkippedCell{Cell: path[unread], Path: path, EndsLoop: true})
	}
	decided := rd.decider(r, r.end())
	if rd.endsLoop(r.moments[max(r.end()-1, 0)]) { // what a return computes after a loop is not what skips a cell
		decided = r.end() - 1
	}
	f := r.at(decided, SkippedCell{Cell: path[unread], Path: path, EndsLoop: rd.endsLoop(r.moments[decided])})
	if pop := rd.popOf(r, path[unread]); pop != nil && rd.problem.Counts {
		flaw := SkippedCell{Cell: path[unread], Path: path, WaitsIn: pop.Base.Base.Text}
		return &Finding{Flaw: flaw, Line: rd.Line(pop.Span), Event: r.end()}
	}
	f.Weak = !rd.trusts(f.Line) || !slices.ContainsFunc([]role{reach, goal, flag}, rd.hasRight) || rd.depth(f.Line) != 1
	return f
}

// readsShow reports whether the code has a loop, and the runs show each cell that it sees.
// They do not for Python's "nums.copy()", "nums.index(x)" and "nums + [0]".
func (rd *Reader) readsShow() bool {
	return len(rd.variables) > 0 && !slices.ContainsFunc(rd.Nodes, func(n *syntax.Node) bool {
		isMethod := n.Parent.Is(syntax.Member) && slices.Contains([]string{"copy", "index", "count"}, n.Parent.Word)
		return n.Text == rd.array && (isMethod || n.Parent.Is(syntax.Binary))
	})
}

// popOf returns a call such as "todo.pop()", if a cell still waits in its list at the end of a run; or nil.
// An entry is the cell, or a pair that begins with it.
func (rd *Reader) popOf(r *run, cell int) *syntax.Node {
	for _, n := range rd.Nodes {
		if !n.Calls(syntax.Pop) || len(n.Args) > 0 || n.Base.Kind != syntax.Member {
			continue
		}
		for _, entry := range r.moments[r.end()].variable(n.Base.Base.Text).Entries() {
			if first, _, _ := strings.Cut(strings.TrimLeft(entry, "(["), ","); first == strconv.Itoa(cell) {
				return n
			}
		}
	}
	return nil
}

// skippedWall finds an answer of true that is given without a look at the wall.
func (rd *Reader) skippedWall(r *run) *Finding {
	if !r.neverReads(r.wall()) || !rd.readsShow() {
		return nil
	}
	f := r.at(rd.decider(r, r.end()), SkippedCell{Cell: r.wall()})
	f.Weak = true
	return f
}
