package picture

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
)

func concluded(nums []int, lo, hi int) Picture {
	truth, _ := solver.Solve(nums)
	p := Blank(nums, lo, hi)
	p.Prove(nums, truth)
	p.Conclude(nums, truth)
	return p
}

func TestTheBallStopsAtTheFirstWall(t *testing.T) {
	p := concluded([]int{2, 2, 0, 0, 1, 0, 1}, 0, 7)
	if !p.AtWall() || p.AtFlag() || !slices.Equal(p.Ball.Way, []Hop{{0, 1, 1}, {1, 3, 2}}) {
		t.Errorf("the ball is %+v", p.Ball)
	}
}

func TestAJoinedPictureLeavesOutTheGap(t *testing.T) {
	nums := slices.Repeat([]int{2}, 101)
	p := Join(concluded(nums, 0, 3), concluded(nums, 99, 101))
	var indices []int
	for i, c := range p.All() {
		if c != p.Cell(i) {
			t.Errorf("index %d has two cells", i)
		}
		indices = append(indices, i)
	}
	if !slices.Equal(indices, []int{0, 1, 2, 99, 100}) || p.Cell(3) != nil || p.Cell(98) != nil {
		t.Errorf("it has the cells %v", indices)
	}
	if !slices.Equal(p.Ball.Way, []Hop{{0, 2, 1}, {2, 4, 2}, {98, 100, 50}}) || len(p.Bands) != 1 {
		t.Errorf("it has the hops %v, and %d bands", p.Ball.Way, len(p.Bands))
	}
}
