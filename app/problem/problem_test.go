package problem

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/trace"
)

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		nums  []int
		jumps int
	}{{nil, 0}, {[]int{0}, 0}, {[]int{2, 3, 1, 1, 4}, 2}, {[]int{3, 2, 1, 0, 4}, -1}} {
		if got := Fewest.Answer(c.nums); got != trace.Int(c.jumps) {
			t.Errorf("%v takes %v jumps, want %d", c.nums, got, c.jumps)
		}
		if got := Reach.Answer(c.nums); got != trace.Bool(c.jumps >= 0) {
			t.Errorf("%v gives %v", c.nums, got)
		}
	}
}

func TestNames(t *testing.T) {
	previous := -1
	for _, c := range []struct {
		name string
		want *Problem
	}{{"Can_Jump", Reach}, {"jump", Fewest}, {"canJumpGreedy", Reach}, {"min_jumps", Fewest}, {"jumpGameII", Fewest}} {
		got, rank := Named(c.name)
		if got != c.want || rank <= previous {
			t.Errorf("%s suggests %+v with rank %d, after %d", c.name, got, rank, previous)
		}
		previous = rank
	}
	if got, _ := Named("jumper"); got != nil {
		t.Errorf("jumper suggests %s", got.Name)
	}
}

func TestTheArraysToTryKeepToTheLimits(t *testing.T) {
	for _, p := range All {
		cells, value := 0, 0
		for _, nums := range slices.Concat(p.Small(), p.Medium(), p.Long(), p.Large()) {
			cells, value = max(cells, len(nums)), max(value, slices.Max(nums))
			if p.OnlyReachable && !Prove(nums).Reachable {
				t.Fatalf("%s tries %v", p.Name, nums)
			}
		}
		if cells != p.MaxCells || value != p.MaxValue {
			t.Errorf("%s tries up to %d cells and values to %d", p.Name, cells, value)
		}
	}
}
