package player

import "math"

// A Stage is the part of the row of cells that is in view, the cell that is selected,
// and how far the latest animation has come. Positions are measured in cells.
type Stage struct {
	First    float64 // the position at the left edge
	Phase    float64 // of the animation: from 0 to 1, where it is at rest
	Selected int     // the cell that has a ring, or -1
	Speed    Speed   // at which every player on this stage plays

	goal     float64 // where First is moving to
	span     float64 // how many cells fit
	slots    int     // how many there are, the append button included
	duration float64 // of the animation, in seconds
}

// NewStage returns a stage at rest on which span cells fit.
func NewStage(span float64) *Stage {
	return &Stage{Phase: 1, Selected: -1, Speed: NormalSpeed, span: span}
}

// Span returns how many cells fit the stage.
func (s *Stage) Span() float64 { return s.span }

// Slots returns the length of the row: the cells, and any append button.
func (s *Stage) Slots() int { return s.slots }

// Scrolls reports whether the row is wider than the stage.
func (s *Stage) Scrolls() bool { return float64(s.slots) > s.span }

// Fit sets how many cells fit, and the length of the row.
func (s *Stage) Fit(span float64, slots int) {
	s.span, s.slots = span, slots
	s.First, s.goal = s.clamp(s.First), s.clamp(s.goal)
}

func (s *Stage) clamp(first float64) float64 { return max(min(first, float64(s.slots)-s.span), 0) }

// MoveTo scrolls at once.
func (s *Stage) MoveTo(first float64) {
	s.goal = s.clamp(first)
	s.First = s.goal
}

// Reveal scrolls smoothly, just far enough that the cell is clear of both
// edges. Across a long way it scrolls at once, since the motion would only blur.
func (s *Stage) Reveal(cell int) {
	room := min(s.span*0.3, (s.span-1)/2)
	s.goal = s.clamp(min(max(s.goal, float64(cell)+1+room-s.span), float64(cell)-room))
	if math.Abs(s.goal-s.First) > s.span {
		s.MoveTo(float64(cell) + 0.5 - s.span/2)
	}
}

// RevealWith is like [Stage.Reveal], and keeps another cell in view too if both fit.
func (s *Stage) RevealWith(cell, other int) {
	s.Reveal(cell)
	if at := float64(other); math.Abs(at-float64(cell))+1 <= s.span {
		s.goal = s.clamp(min(max(s.goal, at+1-s.span), at))
	}
}

// animationSeconds is how long an animation takes, unless fast play shortens it.
const animationSeconds = 0.4

// Animate starts the animation of a change.
func (s *Stage) Animate() { s.Phase, s.duration = 0, animationSeconds }

// AnimateSlowly starts an animation that is the point of what is shown.
func (s *Stage) AnimateSlowly() { s.Phase, s.duration = 0, 5*animationSeconds }

// Moving reports whether the stage needs [Stage.Advance].
func (s *Stage) Moving() bool { return s.Phase < 1 || s.First != s.goal }

// Finish ends the animation and the scrolling at once.
func (s *Stage) Finish() { s.Phase, s.First = 1, s.goal }

// FinishScrolling ends the scrolling at once.
func (s *Stage) FinishScrolling() { s.First = s.goal }

// Advance lets time pass.
func (s *Stage) Advance(seconds float64) {
	if s.Phase < 1 {
		s.Phase = min(s.Phase+seconds/s.duration, 1)
	}
	s.First += (s.goal - s.First) * min(12*seconds, 1)
	if math.Abs(s.goal-s.First) < 0.01 {
		s.First = s.goal
	}
}
