package mistake

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

func TestSmallestCounterexamples(t *testing.T) {
	want := [][]int{{2, 0, 1, 0}, {2, 0}, {2, 2, 0, 0}, {2, 0, 0}, {0}, {0, 1, 0}, {4, 2, 0, 0, 1, 0}, {2, 3, 1, 0, 0}, {1, 0}}
	for i, m := range All() {
		if got := m.Smallest(); !slices.Equal(got, want[i]) {
			t.Errorf("%s: %v, want %v", m.Idea, got, want[i])
		}
	}
}

func TestEveryFoolingIsExplained(t *testing.T) {
	longest, _ := solver.ByID("longest")
	for nums := range gen.All(5) {
		truth, _ := solver.Solve(nums)
		if answer, _ := longest.Run(nums); Longest.FooledBy(nums) != (answer != truth.Reachable) {
			t.Fatalf("the rule and the approach differ on %v", nums)
		}
		for _, m := range All() {
			if !m.FooledBy(nums) {
				continue
			}
			p := m.Explain(nums)
			if at := p.Picture.Bands[0].Lo - p.Picture.First; at < 0 || at >= len(p.Picture.Cells) || strings.Contains(p.Sentence.String(), "#") {
				t.Fatalf("%s on %v: %+v", m.Idea, nums, p)
			}
		}
	}
}

func TestAnExactJumpIsDrawnPastTheEnd(t *testing.T) {
	nums := []int{1, 5, 0}
	p := Exact.Explain(nums).Picture
	if last := p.Arcs[len(p.Arcs)-1]; last.From != 1 || last.To != 3 || p.Slots() != 4 {
		t.Errorf("the last arc is %+v, in %d slots", last, p.Slots())
	}
}
