package problem

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

func TestSmallestCounterexamples(t *testing.T) {
	want := [][]int{{2, 0, 1, 0}, {2, 0}, {2, 2, 0, 0}, {2, 0, 0}, {0}, {0, 1, 0}, {4, 2, 0, 0, 1, 0},
		{2, 3, 1, 0, 0}, {1, 0}}
	for i, m := range Reach.Mistakes {
		if got := Reach.Counterexample(m); !slices.Equal(got, want[i]) {
			t.Errorf("%s: %v, want %v", m.Title, got, want[i])
		}
	}
}

func TestEveryFoolingIsExplained(t *testing.T) {
	longest, _ := solver.ByID("longest")
	for nums := range gen.All(5) {
		truth, _ := solver.Solve(nums)
		if answer, _ := longest.Run(nums); Reach.Fools(mistake.Longest, nums) != (answer != truth.Reachable) {
			t.Fatalf("the rule and the approach differ on %v", nums)
		}
		for _, m := range Reach.Mistakes {
			if !Reach.Fools(m, nums) {
				continue
			}
			why, p := Reach.Explain(m, nums)
			if at := p.Bands[0].Lo - p.First; at < 0 || at >= len(p.Cells) || strings.Contains(why.String(), "#") {
				t.Fatalf("%s on %v: %+v", m.Title, nums, p)
			}
		}
	}
}

func TestAnExactJumpIsDrawnPastTheEnd(t *testing.T) {
	nums := []int{1, 5, 0}
	_, p := Reach.Explain(mistake.Exact, nums)
	if last := p.Arcs[len(p.Arcs)-1]; last.From != 1 || last.To != 3 || p.Slots() != 4 {
		t.Errorf("the last arc is %+v, in %d slots", last, p.Slots())
	}
}
