package report

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// drawFlaw adds to the picture of a run's step what its finding says.
func drawFlaw(p *picture.Picture, run *record.Run, flaw meaning.Flaw) {
	nums := run.Nums
	switch f := flaw.(type) {
	case meaning.BadIndex:
		drawBadIndex(p, run, f)
	case meaning.EndlessCalls:
		drawStuck(p, run, f.Cell)
	case meaning.EndlessLoop:
		drawStuck(p, run, f.Cell)
	case meaning.BadJump:
		drawWay(p, nums, f.Way)
		if f.Landing.Path == nil {
			mark(p, f.Landing.Cell, "dead end")
		}
		p.Suggest(f.Better)
	case meaning.LongJump:
		from, to := lastJump(f.Way)
		drawWay(p, nums, f.Way[:len(f.Way)-1])
		p.JumpPastEnd(from, to, text.Wall, picture.Dashed)
		drawReach(p, from, from+nums[from], "in reach")
	case meaning.Overshoot:
		from, to := lastJump(f.Way)
		drawWay(p, nums, f.Way[:len(f.Way)-1])
		p.JumpPastEnd(from, to, text.Wall, picture.Strong)
		p.Suggest([]int{from, p.Len - 1})
	case meaning.UntriedJump:
		drawUntried(p, nums, f)
	case meaning.DroppedResult:
		drawWay(p, nums, f.Way)
		p.Suggest(f.Truth.Path)
	case meaning.GivesUp:
		mark(p, f.Cell, "gives up")
		p.Suggest(f.Path)
	case meaning.SkippedCell:
		run.DrawBesideTruth(p)
		mark(p, f.Cell, "not read")
	case meaning.LostArrival:
		drawWay(p, nums, f.Way)
	case meaning.PassedWall:
		p.Paint(f.Wall+1, p.Len, picture.Unreachable)
		p.Conclude(nums, problem.Prove(nums))
		p.Jump(f.Cell, f.Cell+nums[f.Cell], text.Wall, picture.Dashed)
		p.Bands = append(p.Bands, picture.BracketOn(f.Cell, "never reached", text.Wall))
	case meaning.WrongReach:
		p.Jump(f.From, f.Far, text.Reach, picture.Strong)
		drawReach(p, 0, f.Far, "in reach")
	case meaning.WrongEdge:
		p.Suggest(f.Path)
		drawReach(p, 0, f.Far, "within "+text.Count(f.Jumps, "jump"))
	case meaning.WrongGoal:
		drawFact(p, nums, f.Truth)
	case meaning.WrongCount:
		drawFact(p, nums, f.Truth)
	case meaning.WrongEntry:
		drawFact(p, nums, f.Truth)
	case meaning.JumpFromEnd:
		run.DrawBesideTruth(p)
		mark(p, p.Len-1, "no jump")
	case meaning.UncountedJump:
		from, to := lastJump(f.Path)
		p.Suggest(f.Path[:len(f.Path)-1])
		p.Jump(from, to, text.Wall, picture.Strong)
	default:
		run.DrawBesideTruth(p)
	}
}

// mark marks the cell that a finding is about.
func mark(p *picture.Picture, cell int, label string) {
	p.Paint(cell, cell, picture.Blocked)
	p.Bands = append(p.Bands, picture.BracketOn(cell, label, text.Wall))
}

// drawWay sends the ball along the code's own jumps.
func drawWay(p *picture.Picture, nums, way []int) {
	p.Arcs = nil
	p.PutBall(way...)
	p.Follow(way, text.Current, picture.Strong)
	p.Ball.Stuck = p.Ball.Cell < p.Len-1 && nums[p.Ball.Cell] == 0
}

func drawReach(p *picture.Picture, first, last int, label string) {
	p.Bands = append(p.Bands, picture.Band{Lo: first, Hi: min(last, p.Len-1), Label: label, Tone: text.Reach})
}

// drawUntried sends the ball on to the farthest cell that the call has tried, beside the route that it has not.
func drawUntried(p *picture.Picture, nums []int, f meaning.UntriedJump) {
	from, way := f.Better[0], f.Way
	if len(f.Tried) > 0 && slices.Max(f.Tried) > from && slices.Max(f.Tried) < p.Len {
		way = append(slices.Clip(way), slices.Max(f.Tried))
	}
	drawWay(p, nums, way)
	for _, to := range f.Tried {
		if to != p.Ball.Cell {
			p.JumpPastEnd(from, to, text.Current, picture.Faint)
		}
	}
	p.Suggest(f.Better)
	p.Bands = append(p.Bands, picture.BracketOn(f.Better[1], "not tried", text.Path))
}

// drawFact shows the way that a cell has, or that it has none.
func drawFact(p *picture.Picture, nums []int, f meaning.Fact) {
	p.Arcs = nil
	p.Suggest(f.Path)
	switch {
	case f.Path != nil:
		p.Paint(f.Cell, f.Cell, picture.Active)
	case f.ToEnd:
		mark(p, f.Cell, "dead end")
	default:
		p.DrawWall(nums, problem.Prove(nums).Walls[0])
		p.Bands = append(p.Bands, picture.BracketOn(f.Cell, "never reached", text.Wall))
	}
}

// drawBadIndex shows the indices that exist, if the list has one for each cell, and a jump that leads beyond them.
func drawBadIndex(p *picture.Picture, run *record.Run, f meaning.BadIndex) {
	run.DrawRoute(p)
	position, err := strconv.Atoi(f.Values)
	if err != nil || f.Length != p.Len || position >= 0 && position < p.Len {
		return
	}
	label := text.Say("indices 0 to #, and no #", p.Len-1, position).String()
	p.Bands = append(p.Bands, picture.Band{Hi: p.Len - 1, Label: label, Tone: text.Wall, Bracket: true})
}

// drawStuck shows the cell on which the code stays for ever, if there is one.
func drawStuck(p *picture.Picture, run *record.Run, cell int) {
	run.DrawBesideTruth(p)
	if cell >= 0 {
		mark(p, cell, "stuck")
	}
}

func drawUnread(p *picture.Picture, run *record.Run, u *reason.UnreadCell) {
	for _, cell := range u.Reads {
		p.Paint(cell, cell, picture.Active)
	}
	run.DrawBesideTruth(p)
	mark(p, u.Cell, "never read")
}
