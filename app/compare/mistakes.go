package compare

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/solver"
)

// An Outcome is what a mistaken rule does on the array.
type Outcome uint8

// The outcomes.
const (
	Untried Outcome = iota
	Right
	Fooled
	TooSlow
)

// Mistakes holds the outcome of each of [mistake.All], and which one is shown.
type Mistakes struct {
	Shown int

	array       *array.Array
	outcomes    []Outcome
	explanation *mistake.Explanation // of the one that is shown, once it is worked out
}

// Outcome returns the outcome of the mistake with this index.
func (s *Mistakes) Outcome(i int) Outcome {
	if i >= len(s.outcomes) {
		return Untried
	}
	return s.outcomes[i]
}

func (s *Mistakes) done() bool { return len(s.outcomes) == len(mistake.All()) }

// try runs the rules: all at once, or on a large array one at a time.
func (s *Mistakes) try() {
	for quota := player.StepsPerTick; quota > 0 && !s.done(); quota -= s.array.Len() {
		outcome := Right
		if answer, known := mistake.All()[len(s.outcomes)].Answer(s.array.Nums()); !known {
			outcome = TooSlow
		} else if answer != s.array.Truth.Reachable {
			outcome = Fooled
		}
		s.outcomes, s.explanation = append(s.outcomes, outcome), nil
	}
}

// Explanation shows where the shown mistake goes wrong: on the array if that
// fools it, and otherwise on its smallest counterexample.
func (s *Mistakes) Explanation() mistake.Explanation {
	const width = 7 // cells, which a phone can show
	if s.explanation == nil {
		shown, nums, truth := mistake.All()[s.Shown], s.array.Nums(), s.array.Truth
		if s.Outcome(s.Shown) != Fooled {
			nums = shown.Smallest()
			truth, _ = solver.Solve(nums)
		}
		s.explanation = new(shown.Explain(nums, truth, width))
	}
	return *s.explanation
}

// ShowMistake shows the mistake with this index.
type ShowMistake int

func (i ShowMistake) apply(c *Compare) {
	c.Mistakes.Shown, c.Mistakes.explanation = int(i), nil
	c.out.Send(message.ScrollToResult{})
}

// LoadCounterexample loads the smallest array that fools the shown mistake.
type LoadCounterexample struct{}

func (LoadCounterexample) apply(c *Compare) {
	c.out.Send(message.Open{Array: &array.Spec{Nums: mistake.All()[c.Mistakes.Shown].Smallest()}})
}
