// Package mistake holds the common wrong ideas about the jump game, each as a
// rule that can be run.
package mistake

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Mistake is one wrong idea.
type Mistake struct {
	Idea       string // in a few words
	Correction string

	rule        func(*walk) bool
	variant     func(*walk) bool // another way to write the same idea, if any
	explanation string           // a pattern for [text.Say], given the cell where the rule concludes
	smallest    []int
}

// A walk is the state of a rule as it runs on a non-empty array.
type walk struct {
	nums   []int
	last   int
	at     int                // where the rule stands, and in the end where it concluded
	jumped func(from, to int) // called for each jump, if not nil
}

func (w *walk) landing(i int) int { return solver.Landing(i, w.nums[i]) }

// aim reports a jump without making it.
func (w *walk) aim(to int) {
	if w.jumped != nil {
		w.jumped(w.at, to)
	}
}

func (w *walk) jump(to int) {
	w.aim(to)
	w.at = to
}

func run(rule func(*walk) bool, nums []int, jumped func(from, to int)) (answer bool, w *walk) {
	w = &walk{nums: nums, last: len(nums) - 1, jumped: jumped}
	return len(nums) == 0 || rule(w), w
}

// FooledBy reports whether the rule answers wrongly for nums.
func (m *Mistake) FooledBy(nums []int) bool {
	answer, _ := run(m.rule, nums, nil)
	return answer != solver.CanJump(nums)
}

// Smallest returns a copy of the first array of [gen.All] that fools the rule.
func (m *Mistake) Smallest() []int {
	if m.smallest == nil {
		m.smallest, _ = gen.Smallest(6, m.FooledBy)
	}
	return slices.Clone(m.smallest)
}

// Matching returns the mistakes that give these answers for these small arrays.
func Matching(arrays [][]int, answers []bool) (matches []*Mistake) {
	gives := func(rule func(*walk) bool) bool {
		return rule != nil && slices.EqualFunc(arrays, answers, func(nums []int, want bool) bool {
			answer, _ := run(rule, nums, nil)
			return answer == want
		})
	}
	for _, m := range mistakes {
		if gives(m.rule) || gives(m.variant) {
			matches = append(matches, m)
		}
	}
	return matches
}

// An Explanation shows where a rule goes wrong on some array.
type Explanation struct {
	Picture  picture.Picture
	Sentence text.Text
}

// Explain shows how a short array fools the rule.
func (m *Mistake) Explain(nums []int) Explanation {
	answer, w := run(m.rule, nums, nil)
	truth, _ := solver.Solve(nums)
	p := picture.Blank(nums, 0, len(nums))
	p.Prove(nums, truth)
	run(m.rule, nums, func(from, to int) { p.JumpPastEnd(from, to, text.Current, picture.Dashed) })
	p.Paint(w.at, w.at, picture.Active)
	says, but := "says false", " But the path {p "+text.Route(truth.Path)+"} gets there."
	if answer {
		says, but = "says true", " But nothing jumps past {w index "+text.Number(truth.Walls[0])+"}."
	} else if len(nums) == 1 {
		but = " But we stand on it already."
	}
	p.Bands = []picture.Band{{Lo: w.at, Hi: w.at, Was: w.at, Label: says, Tone: text.Current, Bracket: true}}
	return Explanation{p, text.Say(m.explanation+but, w.at)}
}
