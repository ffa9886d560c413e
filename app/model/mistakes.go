package model

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/solver"
)

// A Fate is how a mistake fares on the current array.
type Fate uint8

// The fates.
const (
	Untried Fate = iota // not yet
	Survives
	Fooled
	TooSlow
)

// Mistakes holds how each of [mistake.All] fares, and which one is shown.
type Mistakes struct {
	Shown int

	fates       []Fate
	explanation *mistake.Explanation // of the one that is shown, once it is worked out
}

// Fate returns the fate of the mistake with this index.
func (s *Mistakes) Fate(i int) Fate {
	if i >= len(s.fates) {
		return Untried
	}
	return s.fates[i]
}

func (s *Mistakes) done() bool { return len(s.fates) == len(mistake.All()) }

// try runs the rules on a: all at once, or on a large array one at a time.
func (s *Mistakes) try(a *Array) {
	for quota := sliceSteps; quota > 0 && !s.done(); quota -= a.Len() {
		fate := Survives
		if answer, known := mistake.All()[len(s.fates)].Answer(a.nums); !known {
			fate = TooSlow
		} else if answer != a.Truth.Reachable {
			fate = Fooled
		}
		s.fates, s.explanation = append(s.fates, fate), nil
	}
}

// Explanation shows where the shown mistake goes wrong: on the current array if
// that fools it, and otherwise on its smallest counterexample.
func (m *Model) Explanation() mistake.Explanation {
	const width = 7 // cells, which a phone can show
	s := &m.Mistakes
	if s.explanation == nil {
		shown, nums, truth := mistake.All()[s.Shown], m.Array.nums, m.Array.Truth
		if s.Fate(s.Shown) != Fooled {
			nums = shown.Smallest()
			truth, _ = solver.Solve(nums)
		}
		s.explanation = new(shown.Explain(nums, truth, width))
	}
	return *s.explanation
}

// ShowMistake shows the mistake with this index.
type ShowMistake int

func (i ShowMistake) apply(m *Model) {
	m.Mistakes.Shown, m.Mistakes.explanation = int(i), nil
	m.emit(ShowResult)
}

// LoadCounterexample loads the smallest array that fools the shown mistake.
type LoadCounterexample struct{}

func (LoadCounterexample) apply(m *Model) {
	m.load(swap{nums: mistake.All()[m.Mistakes.Shown].Smallest()})
}

// WatchLongestFail plays the longest jump on the smallest array that fools it.
type WatchLongestFail struct{}

func (WatchLongestFail) apply(m *Model) {
	m.Lesson, _ = lesson.ByID("longest")
	SetView(Watch).apply(m)
	m.load(swap{nums: mistake.Longest.Smallest()})
	PlayPause{}.apply(m)
}
