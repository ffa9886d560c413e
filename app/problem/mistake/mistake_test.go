package mistake

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

func TestARuleReportsItsJumpsAndWhereItEnds(t *testing.T) {
	var jumps [][2]int
	answer, at := Longest.Run([]int{1, 2, 2, 0, 0}, func(from, to int) { jumps = append(jumps, [2]int{from, to}) })
	if answer != trace.Bool(false) || at != 3 || !slices.Equal(jumps, [][2]int{{0, 1}, {1, 3}}) {
		t.Errorf("it answers %v on index %d, after %v", answer, at, jumps)
	}
}

func TestAnswersMatchOnlyTheirOwnMistake(t *testing.T) {
	truth := func(nums []int) trace.Answer { return trace.Bool(solver.CanJump(nums)) }
	match := func(m *Mistake, code func([]int) trace.Answer) Match {
		var arrays [][]int
		var answers []trace.Answer
		for nums := range gen.All(4) {
			if len(nums) > 0 {
				arrays, answers = append(arrays, slices.Clone(nums)), append(answers, code(nums))
			}
		}
		return m.Match(arrays, answers, truth)
	}
	like := func(m *Mistake) func([]int) trace.Answer {
		return func(nums []int) trace.Answer {
			answer, _ := m.Run(nums, nil)
			return answer
		}
	}
	got := []Match{
		match(Longest, like(Longest)), match(Exact, like(Longest)),
		match(AnyZero, like(AnyZero)), match(Longest, truth),
	}
	if want := []Match{Yes, No, Perhaps, No}; !slices.Equal(got, want) {
		t.Errorf("the matches are %v, want %v", got, want)
	}
}

func TestEveryMistakeHasItsFaultAndItsFixInEveryLanguage(t *testing.T) {
	ids := map[string]bool{}
	for _, m := range slices.Concat(OfReach, OfFewest) {
		if ids[m.ID] {
			t.Errorf("two mistakes are called %s", m.ID)
		}
		ids[m.ID] = true
		for _, l := range lang.Where((*lang.Language).HasListings) {
			if faulty := m.Code(l, Faulty); faulty == m.Code(l, Fix) || lang.Detect(faulty, nil).Language != l {
				t.Errorf("%s in %s is\n%s", m.ID, l, faulty)
			}
		}
	}
}
