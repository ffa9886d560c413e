// Package mistake holds the common wrong ideas about the jump game, each as a
// rule that can be run.
package mistake

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// A Mistake is one wrong idea.
type Mistake struct {
	ID          string // in links
	Title       string // what the code does wrong, in a few words
	Correction  string
	Explanation string // a pattern for text.Say, given the cell where the rule concludes

	rules  []rule // the ways to write the idea, the usual one first
	shared []rule // more ways, whose answers many unrelated slips give too
}

// Likeness says that some code answers like the mistake.
func (m *Mistake) Likeness() string {
	return "It answers like a common mistake: " + strings.ToLower(m.Title[:1]) + m.Title[1:] + "."
}

// A rule answers for the array of a walk. It gives no answer if it gets stuck where the
// idea does not say what to do.
type rule func(*walk) trace.Answer

// deciding returns the rules that answer true or false as these functions do.
func deciding(functions ...func(*walk) bool) (rules []rule) {
	for _, f := range functions {
		rules = append(rules, func(w *walk) trace.Answer { return trace.Bool(f(w)) })
	}
	return rules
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

// Run returns the mistake's answer for an array that is not empty, and the cell on which
// it concludes. It reports each jump to jumped, unless that is nil.
func (m *Mistake) Run(nums []int, jumped func(from, to int)) (answer trace.Answer, at int) {
	w := &walk{nums: nums, last: len(nums) - 1, jumped: jumped}
	answer = slices.Concat(m.rules, m.shared)[0](w)
	return answer, w.at
}

// A Match is how well some code's answers fit a mistake.
type Match uint8

const (
	No      Match = iota
	Perhaps       // the answers fit, but would fit other slips too
	Yes
)

// Match compares the mistake's answers with those of some code, in which a failed call has an
// unknown answer and counts as false. They must agree, and be wrong at least once. Arrays of
// one cell do not count, since they are often a slip of their own.
func (m *Mistake) Match(arrays [][]int, answers []trace.Answer, truth func([]int) trace.Answer) Match {
	fits := func(r rule) (fooled bool) {
		for i, nums := range arrays {
			want, given := r(&walk{nums: nums, last: len(nums) - 1}), answers[i]
			if len(nums) == 1 || !want.Known() {
				continue
			}
			if want != given && (given.Known() || want != trace.Bool(false)) {
				return false
			}
			fooled = fooled || want != truth(nums)
		}
		return fooled
	}
	switch {
	case slices.ContainsFunc(m.rules, fits):
		return Yes
	case slices.ContainsFunc(m.shared, fits):
		return Perhaps
	}
	return No
}
