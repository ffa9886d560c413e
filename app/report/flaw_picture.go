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
	p.Paint(0, p.Len, picture.Neutral) // the cell that the line has read need not be the one in the sentence
	switch f := flaw.(type) {
	case meaning.BadIndex:
		drawBadIndex(p, run, f)
	case meaning.EndlessCalls:
		run.DrawBesideTruth(p)
		if f.Cell >= 0 {
			mark(p, f.Cell, "again")
		}
	case meaning.EndlessLoop:
		drawEndlessLoop(p, run, f)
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
		p.Paint(from+1, from+nums[from], picture.InReach)
		if to < p.Len {
			mark(p, to, "too far")
		}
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
		label(p, f.Cell, "not reached", text.Wall)
	case meaning.WrongReach:
		p.Jump(f.From, f.Far, text.Reach, picture.Strong)
		drawReach(p, f.Far, "farthest")
	case meaning.WrongEdge:
		p.Suggest(f.Path)
		drawReach(p, f.Far, text.Count(f.Jumps, "jump"))
	case meaning.WrongGoal:
		drawFact(p, nums, f.Truth)
	case meaning.WrongFlag:
		drawFact(p, nums, f.Truth)
	case meaning.WrongCount:
		p.Suggest(f.Truth.Path)
		p.Paint(f.Cell, f.Cell, picture.Active)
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

// label puts a word under a cell. It takes the place of a marker there if need be, so that nothing below moves.
func label(p *picture.Picture, cell int, word string, tone text.Tone) {
	room := p.PointerLines - 1
	markers := slices.DeleteFunc(p.Pointers, func(pin picture.Pin) bool {
		if pin.Cell == cell {
			room--
		}
		return pin.Cell == cell && room < 0
	})
	p.Pointers = append(markers, picture.Pin{Cell: cell, Label: word, Tone: tone})
}

// mark marks the cell at which the code goes wrong.
func mark(p *picture.Picture, cell int, word string) {
	p.Paint(cell, cell, picture.Blocked)
	label(p, cell, word, text.Wall)
}

// drawWay sends the ball along the code's own jumps.
func drawWay(p *picture.Picture, nums, way []int) {
	p.Arcs = nil
	p.PutBall(way...)
	p.Follow(way, text.Current, picture.Strong)
	p.Ball.Stuck = p.Ball.Cell < p.Len-1 && nums[p.Ball.Cell] == 0
}

// drawReach shows the cells up to an index as those that can be reached.
func drawReach(p *picture.Picture, far int, word string) {
	far = min(far, p.Len-1)
	p.Paint(0, far, picture.Reachable)
	p.Paint(far+1, p.Len, picture.Unknown)
	label(p, far, word, text.Reach)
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
	label(p, f.Better[1], "not tried", text.Path)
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
		label(p, f.Cell, "not reached", text.Wall)
	}
}

// drawBadIndex shows an index beyond a list that has an entry for each cell, with a jump that leads there.
func drawBadIndex(p *picture.Picture, run *record.Run, f meaning.BadIndex) {
	run.DrawRoute(p)
	position, err := strconv.Atoi(f.Values)
	if err != nil || f.Length != p.Len || position < p.Len {
		return
	}
	for _, pin := range p.Pointers {
		if pin.Tone == text.Current && pin.Cell+run.Nums[pin.Cell] >= position {
			p.JumpPastEnd(pin.Cell, position, text.Wall, picture.Strong)
		}
	}
	label(p, p.Len-1, "last index", text.Wall)
}

// drawEndlessLoop sends the ball along the jumps that lead to the 0 on which the loop is stuck, if there are any.
func drawEndlessLoop(p *picture.Picture, run *record.Run, f meaning.EndlessLoop) {
	if f.Way == nil {
		run.DrawBesideTruth(p)
		return
	}
	drawWay(p, run.Nums, f.Way)
	p.Suggest(problem.Prove(run.Nums).Path)
	mark(p, f.Cell, "stuck")
}

func drawUnread(p *picture.Picture, run *record.Run, u *reason.UnreadCell) {
	for _, cell := range u.Reads {
		p.Paint(cell, cell, picture.Active)
	}
	run.DrawBesideTruth(p)
	mark(p, u.Cell, "never read")
}
