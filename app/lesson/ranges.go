package lesson

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

var ranges = Lesson{
	Approach: approach("ranges"),
	Group:    OnePass,
	Time:     "O(n)",
	Space:    "O(1)",
	KnownAs:  "breadth-first levels",
	Idea:     "Scan a window of cells for the farthest landing, which ends the next window.",
	Proof: proof(
		"The window is index 0, the only cell that takes 0 jumps.",
		"One more jump adds exactly the cells after the window, up to its farthest landing.",
		"A window holds the last index, after the fewest jumps. Or a window adds nothing, and no route goes on.",
	),
	worstCase: twelveOnes,
	step:      rangesStep,
	state:     rangesState,
	draw:      rangesDraw,
}

func rangesStep(f Frame) (trace.Line, text.Text) {
	switch f.Line {
	case solver.Start:
		return "init", text.Say("Before any jump the window is just {r index 0}.")
	case solver.Yes:
		return "succeed", text.Say("The window holds the last index, so the answer is {r true}, in " + text.Count(f.Count, "jump") + ".")
	case solver.No:
		return "fail", text.Say("Nothing lands past index #. The next window is empty, so the answer is {w false}.", f.Hi)
	case solver.Window:
		return "window", text.Say("The window is used up. The next, {r # to #}, holds the cells that take "+
			text.Count(f.Count, "jump")+".", f.Lo, f.Hi)
	}
	was, landing := f.extension()
	if landing > was {
		return "extend", text.Say("From {c index #} a jump of # lands on "+landing.String()+", the {r farthest} so far.", f.At, f.Nums[f.At])
	}
	return "extend", text.Say("{c Index #} gets as far as "+landing.String()+", so {r farthest} stays {r "+was.String()+"}.", f.At)
}

func rangesState(f Frame, v *vars) text.Text {
	i := f.Lo - 1 // the cell that was scanned last
	if f.Line == solver.Advance || f.Line == solver.No {
		i = f.At
	}
	v.number("last", f.last(), text.Plain)
	v.number("start", f.Lo, text.Plain)
	v.number("end", f.Hi, text.Plain)
	v.sum("farthest", f.reach(i+1), text.Reach)
	v.number("jumps", f.Count, text.Plain)
	if i >= 0 {
		v.number("i", i, text.Current)
	}
	return text.Say("The cells from {r # to #} take exactly "+text.Count(f.Count, "jump")+" to reach.", f.Lo, f.Hi)
}

func rangesDraw(f Frame, p *picture.Picture) {
	p.Paint(0, f.Far, picture.Reachable)
	bracket := func(lo, hi, jumps int, tone text.Tone) picture.Band {
		label := text.Count(jumps, "jump")
		if hi == lo {
			label = text.Short(jumps)
		}
		return picture.Band{Lo: lo, Hi: hi, Was: hi, Label: label, Tone: tone, Bracket: true}
	}
	// An earlier window ends where the next one opens.
	lo := p.First - 1
	for i := range p.All() {
		if m := f.MarkOn(i); m.Kind == solver.Opened {
			if i > 0 {
				p.Bands = append(p.Bands, bracket(lo, i-1, m.Note-1, text.Plain))
			}
			lo = i
		}
	}
	window := bracket(f.Lo, f.Hi, f.Count, text.Reach)
	switch f.Line {
	case solver.Advance:
		f.drawMarker(p, "i", f.At-1)
		p.Fan(f.At, f.Nums[f.At], text.Current)
	case solver.Window:
		window.Was = f.Lo
	case solver.No:
		p.DrawWall(f.Nums, f.Hi)
	}
	p.Bands = append(p.Bands, window)
}
