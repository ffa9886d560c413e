package problem

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Fools reports whether a mistake answers wrongly for nums.
func (p *Problem) Fools(m *mistake.Mistake, nums []int) bool {
	if !p.Takes(nums) {
		return false
	}
	answer, _ := m.Run(nums, nil)
	return answer.Known() && answer != p.Answer(nums)
}

// counterexamples holds those that have been searched for.
var counterexamples = map[*mistake.Mistake][]int{}

// Counterexample returns the first of the [Problem.Small] arrays that fools a mistake, which is
// the one that a check of the mistake's code finds. The caller must not change it.
func (p *Problem) Counterexample(m *mistake.Mistake) []int {
	if counterexamples[m] == nil {
		arrays := p.Small()
		for _, each := range p.Mistakes {
			first := slices.IndexFunc(arrays, func(nums []int) bool { return p.Fools(each, nums) })
			counterexamples[each] = arrays[first]
		}
	}
	return counterexamples[m]
}

// Explain says and shows how a short array fools a mistake.
func (p *Problem) Explain(m *mistake.Mistake, nums []int) (text.Text, picture.Picture) {
	truth, pic := Prove(nums), picture.Blank(nums, 0, len(nums))
	pic.Prove(nums, truth)
	answer, at := m.Run(nums, func(from, to int) { pic.JumpPastEnd(from, to, text.Current, picture.Dashed) })
	pic.Paint(at, at, picture.Active)
	pic.Bands = []picture.Band{picture.BracketOn(at, "says "+answer.String(), text.Current)}

	but := " But the path {p " + text.Route(truth.Path) + "} gets there."
	if !truth.Reachable {
		but = " But nothing jumps past {w index " + text.Number(truth.Walls[0]) + "}."
	} else if len(nums) > 1 && answer != trace.Bool(false) {
		but = " It says " + answer.String() + ", but the fewest jumps are " + p.AnswerOf(truth).String() +
			", by {p " + text.Route(truth.Path) + "}."
	} else if len(nums) == 1 {
		but = " But the first cell is the last already."
	}
	return text.Say(m.Explanation+but, at), pic
}
