package picture

import (
	"slices"
	"sort"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// LastReachable returns the last index that can be reached, or -1 if nums is
// empty. The solution is that of nums.
func LastReachable(nums []int, truth solver.Solution) int {
	if truth.Reachable {
		return len(nums) - 1
	}
	return truth.Walls[0]
}

// Prove draws the truth: the reachable cells, and the path or the walls.
func (p *Picture) Prove(nums []int, truth solver.Solution) {
	far := LastReachable(nums, truth)
	if far < 0 {
		return
	}
	p.Proved, p.Reach = true, far
	p.Paint(0, far, Reachable)
	p.Paint(far+1, p.Len, Unreachable)
	p.Bands = append(p.Bands, Band{Hi: far, Label: "in reach: 0 to " + text.Number(far), Tone: text.Reach})
	p.Follow(truth.Path, text.Path, Strong)
	for i, c := range p.All() {
		if _, wall := slices.BinarySearch(truth.Walls, i); wall {
			c.State, p.Walls = Blocked, append(p.Walls, i)
		}
	}
	if !truth.Reachable {
		p.DrawWall(nums, far)
	}
}

// ProveFewest is like [Picture.Prove], and shows the levels, which prove that no path is shorter.
func (p *Picture) ProveFewest(nums []int, truth solver.Solution) {
	p.Prove(nums, truth)
	if len(truth.Path) == 0 {
		return
	}
	// The path takes from each level the cell that lands farthest, which ends the next level.
	end := func(level int) int {
		if level <= 0 {
			return level
		}
		from := truth.Path[level-1]
		return min(solver.Landing(from, nums[from]), p.Len-1)
	}
	p.Bands = nil
	level := sort.Search(len(truth.Path), func(level int) bool { return end(level) >= p.First })
	for ; level < len(truth.Path) && end(level-1) < p.First+len(p.Cells); level++ {
		p.Bands = append(p.Bands, Level(end(level-1)+1, end(level), level, text.Plain))
	}
}

// DrawWall draws a wall, and the jumps that get as far as it and no farther.
func (p *Picture) DrawWall(nums []int, wall int) {
	p.Paint(wall, wall, Blocked)
	if !slices.Contains(p.Walls, wall) {
		p.Walls = append(p.Walls, wall)
	}
	for i := max(wall-8, 0); i < wall; i++ {
		if nums[i] == wall-i {
			p.Jump(i, wall, text.Reach, Faint)
		}
	}
}
