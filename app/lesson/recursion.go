package lesson

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

var recursion = Lesson{
	Approach:   approach("recursion"),
	Name:       "Recursion",
	Problem:    problem.Reach,
	Group:      Slow,
	Main:       true,
	Jumps:      true,
	Time:       "O(2ⁿ)",
	Space:      "O(n)",
	KnownAs:    "backtracking",
	Idea:       "Try each jump, shortest first, and do the same from where it lands.",
	Recurrence: reachRecurrence,
	Proof: proof(
		"On the last index, reach is true: there is nothing left to do.",
		"Any other route begins with one jump forward. All are tried, so reach(i) is right if the later calls are.",
		"So reach(0) is right, and it is the answer.",
	),
	WorstCase:  countdown,
	worstShape: gen.Descending,
	tooLong:    30,
	step:       recursionStep,
	state:      recursionState,
	draw:       recursionDraw,
	stack:      openCalls,
	marks:      jumpMarks,
}

const reachRecurrence = "reach(i) = i >= last or any(\n  reach(i + jump)\n  for jump in 1 to nums[i])"

// countdown is the worst case of both recursions.
var countdown = Example{Name: "values that count down to 0", Nums: []int{5, 4, 3, 2, 1, 0, 0}}

// call writes the call of the listing's function on a cell.
func call(cell int) string { return "reach(" + strconv.Itoa(cell) + ")" }

func recursionStep(f Frame) (trace.Line, text.Text) {
	switch {
	case f.Line == solver.Start:
		return "init",
			text.Say("The call {k reach(i)} will say whether index i leads to the last index, {p #}.", f.last())
	case f.Line == solver.Yes:
		return "succeed",
			text.Say("This call returns true, and so does each open call in turn: the answer is {r true}.")
	case f.Line == solver.No:
		return "fail", text.Say("No jump from {w index 0} leads to the end, so the answer is {w false}.")
	case f.Line == solver.Advance:
		return "try", text.Say("From {c index #}, try a jump of #, to index #.", f.At, f.To-f.At, f.To)
	case f.Line == solver.Retreat && f.Nums[f.At] == 0:
		return "fail", text.Say("{w Index #} holds 0, so it is a dead end. Return false to index #.", f.At, f.Was)
	case f.Line == solver.Retreat:
		return "fail", text.Say("Every jump from {w index #} has failed. Return false to index #.", f.At, f.Was)
	case f.At == f.last():
		return "test", text.Say("Enter {c " + call(f.At) + "}. This is the last index.")
	case f.CallsOn(f.At) > 1:
		return "test", text.Say("Enter {c "+call(f.At)+
			"} again: # calls so far. It has forgotten that this is a dead end.", f.CallsOn(f.At))
	}
	return "test", text.Say("Enter {c " + call(f.At) + "}. This is not the last index.")
}

func recursionState(f Frame, v *vars) text.Text {
	v.number("last", f.last(), text.Plain)
	addCallVars(f, v)
	return text.Say("The open calls are always a route that starts on index 0.")
}

// addCallVars adds the variables of the innermost call.
func addCallVars(f Frame, v *vars) {
	if f.Line == solver.Start {
		return
	}
	v.number("i", f.At, text.Current)
	jump := 0
	switch {
	case f.Line == solver.Advance:
		jump = f.To - f.At
	case f.Line == solver.Record, f.Line == solver.No, f.Line == solver.Retreat && !f.Holds:
		jump = f.Nums[f.At] // the loop has run out
	}
	if jump > 0 {
		v.number("jump", jump, text.Plain)
		v.number("to", f.At+jump, text.Plain)
	}
}

// stackLimit is the number of open calls, the innermost, that an event lists.
const stackLimit = 32

func openCalls(f Frame) (stack []trace.Call) {
	for cell := f.At; len(stack) < min(f.Count, stackLimit); {
		// The innermost call may have lost its mark, so the step names its caller.
		stack = append(stack, trace.Call{Text: call(cell), Cell: cell})
		if len(stack) == 1 {
			cell = f.Was
		} else {
			cell = f.MarkOn(cell).Note
		}
	}
	slices.Reverse(stack)
	return stack
}

func recursionDraw(f Frame, p *picture.Picture) {
	drawCalls(f, p)
	label := p.AddRow("calls")
	for i := range p.All() {
		if n := f.CallsOn(i); n == 1 {
			label(i, "×1", text.Plain)
		} else if n > 1 {
			label(i, "×"+text.Short(n), text.Wall)
		}
	}
}

// drawCalls draws the open calls as a chain of arcs with the ball at its end, and the dead ends.
func drawCalls(f Frame, p *picture.Picture) {
	state, tone, weight := picture.Reachable, text.Reach, picture.Faint
	if f.Line == solver.Yes {
		state, tone, weight = picture.OnPath, text.Path, picture.Strong
	}
	for i, c := range p.All() {
		switch m := f.MarkOn(i); m.Kind {
		case solver.Called:
			c.State = state
			p.Jump(m.Note, i, tone, weight)
		case solver.Dead:
			c.State = picture.Blocked
		}
	}
	p.PutBall(f.At)
	switch f.Line {
	case solver.Enter:
		p.PutBall(f.Was, f.At)
		fallthrough
	case solver.Check:
		p.Paint(f.At, f.At, picture.Active)
		p.Jump(f.Was, f.At, text.Current, picture.Strong)
	case solver.Advance:
		p.Paint(f.At, f.At, picture.Active)
		p.Jump(f.At, f.To, text.Current, picture.Dashed)
	case solver.Record, solver.Retreat:
		p.Jump(f.Was, f.At, text.Wall, picture.Dashed)
		p.Ball.Stuck = f.Nums[f.At] == 0
	}
}
