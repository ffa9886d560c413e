package lesson

import (
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// A Topic names a stop of the tour. It is stored, so it never changes.
type Topic string

// The topics that other screens lead to.
const (
	TheProblem  Topic = "problem"
	LongestJump Topic = "longest"
	Memo        Topic = "memo"
	NoGaps      Topic = "no-gaps"
	OneNumber   Topic = "one-number"
	Levels      Topic = "levels"
)

// TopicOf returns the topic that shows why a mistaken idea fails, or "" if the tour has none.
func TopicOf(m *mistake.Mistake) Topic {
	switch m {
	case mistake.Longest, mistake.Largest, mistake.BackOne:
		return LongestJump
	case mistake.Exact:
		return NoGaps
	case mistake.AnyZero:
		return TheProblem
	}
	return ""
}
