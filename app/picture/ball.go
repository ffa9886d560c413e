package picture

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// A Ball is the one thing on the stage that jumps.
type Ball struct {
	Shown bool
	Cell  int   // the cell on which it rests
	Way   []Hop // the hops that led there and touch the visible cells
	Final bool  // it has gone as far as any path goes: to the flag, or to the wall
	Stuck bool  // it rests on a 0 before the flag, which need not be a wall

	Playable bool // the user makes its jumps
	Miss     Miss // the jump that it has just tried in vain, if any
}

// A Miss is a jump that is too long for its cell. The zero Miss is none.
type Miss struct {
	Aim int // the cell that was out of reach
	Far int // the farthest cell in reach
}

// A Hop is one jump of the ball.
type Hop struct {
	From, To int
	Number   int // its place on the path, counted from 1
}

// PutBall puts the ball on the last cell of an ascending path, which it has come along.
func (p *Picture) PutBall(path ...int) {
	p.Ball = Ball{Shown: true, Cell: path[len(path)-1], Way: p.hopsOf(path)}
}

// ShowChoices marks the ball's cell as the current one, and the cells on which it can land.
func (p *Picture) ShowChoices(nums []int) {
	at := p.Ball.Cell
	p.Paint(at, at, Active)
	p.Paint(at+1, solver.Landing(at, nums[at]), InReach)
}

// hopsOf returns those jumps of an ascending path that touch the visible cells.
func (p *Picture) hopsOf(path []int) (hops []Hop) {
	k, _ := slices.BinarySearch(path, p.First)
	for k = max(k-1, 0); k+1 < len(path) && path[k] < p.First+len(p.Cells); k++ {
		if path[k] < path[k+1] {
			hops = append(hops, Hop{path[k], path[k+1], k + 1})
		}
	}
	return hops
}

// Conclude brings the ball to the flag or the wall by the fewest jumps, unless it is there
// already. The solution is that of nums.
func (p *Picture) Conclude(nums []int, truth solver.Solution) {
	path := truth.Path
	if !truth.Reachable {
		path = truth.PathToWall
		p.DrawWall(nums, truth.Walls[0])
	}
	if len(path) == 0 {
		return
	}
	if !p.Ball.Shown || p.Ball.Cell != path[len(path)-1] {
		p.PutBall(path...)
		p.Follow(path, text.Path, Strong)
	}
	p.Ball.Final, p.Flag = true, Pin{Cell: p.Len - 1}
}

// AtFlag reports whether the ball rests on the last cell.
func (p *Picture) AtFlag() bool { return p.Ball.Shown && p.Ball.Cell == p.Len-1 }

// AtWall reports whether the ball rests in front of a wall that it cannot pass.
func (p *Picture) AtWall() bool { return p.Ball.Final && !p.AtFlag() }
