package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var goal = Lesson{
	Approach: approach("goal"),
	Name:     "Greedy from the back",
	Problem:  problem.Reach,
	Group:    OnePass,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "backward greedy",
	Idea:     "Walk back from the end. A cell that can land on the goal becomes the goal.",
	Proof: proof(
		"The goal is the last index, which needs no jump.",
		"A cell that can land beyond the goal can also land on it, "+
			"so a cell leads to the end exactly if it gets to the goal.",
		"The goal is the first cell that leads to the end, so the answer is whether it is index 0.",
	),
	WorstCase: twelveOnes,
	step:      goalStep,
	state:     goalState,
	draw:      goalDraw,
	marks:     goalMarks,
}

func goalStep(f Frame) (trace.Line, text.Text) {
	switch f.Line {
	case solver.Start:
		return "init", text.Say("The {p goal} starts on the last index, {p #}.", f.Far)
	case solver.Yes:
		return "answer", text.Say("The {p goal} has arrived on index 0, so the answer is {r true}.")
	case solver.No:
		return "answer",
			text.Say("The {p goal} stopped on {p #}: nothing before it lands there, so the answer is {w false}.", f.Far)
	case solver.Advance:
		return "move",
			text.Say("It is now enough to reach index #, so the {p goal} moves from # to {p #}.", f.At, f.Was, f.Far)
	}
	return "test", f.sayTest("{p goal #}", f.Far)
}

// goalMarks ends with the cell that the sentence is about: the current one, and in the end the goal.
func goalMarks(f Frame) []trace.Mark {
	if f.Done() {
		return []trace.Mark{{Cell: f.Far}}
	}
	return withFar("goal")(f)
}

func goalState(f Frame, v *vars) text.Text {
	v.number("goal", f.Far, text.Path)
	if f.Line != solver.Start && len(f.Nums) > 1 {
		v.number("i", f.At, text.Current)
	}
	return text.Say("From {p index #} the last index can be reached.", f.Far)
}

func goalDraw(f Frame, p *picture.Picture) {
	p.Paint(f.At, f.last(), picture.Neutral)
	for i, c := range p.All() {
		if i == f.last() || f.MarkOn(i).Kind == solver.Jumped {
			c.State = picture.OnPath
		}
	}
	f.drawJumps(p, text.Path)
	p.Flag = picture.Pin{Cell: f.Far, Tone: text.Path}
	p.Bands = append(p.Bands, picture.BracketOn(f.Far, "goal = "+text.Number(f.Far), text.Path))
	switch f.Line {
	case solver.Check:
		f.drawMarker(p, "i")
		f.drawTest(p, f.Far)
	case solver.Advance:
		p.Marker = picture.Index("i", f.At)
		p.Jump(f.At, f.Was, text.Path, picture.Strong)
	}
}
