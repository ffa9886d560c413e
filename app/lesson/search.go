package lesson

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

var search = Lesson{
	Approach: approach("search"),
	Name:     "DFS from the back",
	Problem:  problem.Reach,
	Group:    Slow,
	Time:     "O(n²)",
	Space:    "O(n)",
	KnownAs:  "depth-first search",
	Idea:     "Search back from the last index, each time to a cell that can land on the current one.",
	Proof: proof(
		"The stack holds only the last index, so it is a route to the end.",
		"A cell is pushed only if it lands on the top, and popped only when no new cell lands on it.",
		"With index 0 on top the route is whole. An empty stack means that every cell that leads to the end was tried.",
	),
	WorstCase:  Example{Name: "a 0, and then 11 cells that hold 1", Recipe: gen.Recipe{Shape: gen.ZeroOnes, N: 12}},
	worstShape: gen.ZeroOnes,
	step:       searchStep,
	state:      searchState,
	draw:       searchDraw,
	marks:      searchMarks,
}

func searchStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Start:
		return "init", text.Say("Put the last index, {p #}, on the stack, and look for a way onto it.", f.To)
	case f.Line == solver.Yes:
		return "succeed", text.Say("{p Index 0} is on top: the stack is a whole route, so the answer is {r true}.")
	case f.Line == solver.No:
		return "fail", text.Say("The stack is empty and index 0 was never on it, so the answer is {w false}.")
	case f.Line == solver.Advance:
		return "push", text.Say("Push {p index #}, and look for a way onto that.", f.At)
	case f.Line == solver.Retreat:
		return "pop", text.Say("Nothing new lands on {w index #}. It is a dead end: pop it.", f.At)
	case !f.Holds && f.Landing(f.At) >= f.To:
		return "test", text.Say("{c Index #} could land on {p index #}, but is a known dead end.", f.At, f.To)
	}
	return "test", f.sayTest("{p index #}", f.To)
}

func searchState(f Frame, v *vars) text.Text {
	const shown = 8 // how many entries of the stack are listed
	depth := f.Count
	if len(f.Nums) == 0 {
		depth = 1 // the listing takes an empty array for a single cell
	}
	var stack []string // from the top
	for cell := f.To; len(stack) < min(depth, shown); {
		stack = append(stack, strconv.Itoa(cell))
		if len(stack) < depth {
			cell = f.MarkOn(cell).Note
		}
	}
	if depth > shown {
		stack = append(stack, "…")
	}
	slices.Reverse(stack)
	v.number("t", f.At, text.Current)
	v.add("stack", "["+strings.Join(stack, ", ")+"]", text.Path)
	v.dead(f)
	// The listing reads the top again only on its next turn.
	switch f.Line {
	case solver.Start:
	case solver.Advance:
		v.number("top", f.Was, text.Path)
	case solver.Retreat:
		v.number("top", f.At, text.Path)
	default:
		v.number("top", f.To, text.Path)
	}
	return text.Say("Read from its top, the {p stack} is a route to the last index.")
}

// searchMarks ends with the cell that the sentence is about: the target, or the dead end.
func searchMarks(f Frame) []trace.Mark {
	if f.Line == solver.Retreat {
		return []trace.Mark{{Cell: f.To}, {Cell: f.At}}
	}
	return []trace.Mark{{Cell: f.At}, {Cell: f.To}}
}

func searchDraw(f Frame, p *picture.Picture) {
	label := p.AddRow("")
	for i, c := range p.All() {
		switch m := f.MarkOn(i); m.Kind {
		case solver.Dead:
			c.State = picture.Blocked
			label(i, "dead", text.Wall)
		case solver.Stacked:
			c.State = picture.OnPath
			label(i, "stack", text.Path)
			weight := picture.Faint
			if i == f.To {
				weight = picture.Strong
			}
			p.Jump(i, m.Note, text.Path, weight)
		}
	}
	if f.Line == solver.Check {
		f.drawMarker(p, "t")
		f.drawTest(p, f.To)
	}
}
