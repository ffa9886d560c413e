package player

import (
	"math"

	"github.com/jumpgame/jumpgame/app/picture"
)

// A Stage is the part of the row of cells that is in view, the cell that is selected, and
// how the next picture is to be reached. Positions are measured in cells. They are where
// any motion ends: the motion itself is no state of the model.
type Stage struct {
	First    float64 // the position at the left edge
	Selected int     // the cell that has a ring, or -1
	Speed    Speed   // the speed of every player on this stage

	span       float64 // how many cells a row that scrolls shows
	slots      int     // how many there are, the append button included
	revealed   []int   // the two cells to keep in view if the span changes; nil if the user has scrolled
	transition picture.Transition
}

// NewStage returns a stage that shows span cells.
func NewStage(span float64) *Stage { return &Stage{Selected: -1, Speed: NormalSpeed, span: span} }

// Span returns how many cells the stage shows of a row that scrolls.
func (s *Stage) Span() float64 { return s.span }

// Slots returns the length of the row: the cells, and any append button.
func (s *Stage) Slots() int { return s.slots }

// Scrolls reports whether the row is too long to be shown whole. One that is a little longer
// than the span gets narrower cells instead, so that twelve cells fit a phone.
func (s *Stage) Scrolls() bool { return float64(s.slots) > 1.6*s.span }

// Fit sets the span, and the length of the row.
func (s *Stage) Fit(span float64, slots int) {
	resized := span != s.span
	s.span, s.slots = span, slots
	s.First = s.clamp(s.First)
	if resized && s.revealed != nil {
		s.First = s.firstToShow(s.revealed[0], s.revealed[1])
	}
}

func (s *Stage) clamp(first float64) float64 {
	if !s.Scrolls() {
		return 0
	}
	return max(min(first, float64(s.slots)-s.span), 0)
}

// MoveTo scrolls at once, and ends any motion.
func (s *Stage) MoveTo(first float64) {
	s.First, s.revealed = s.clamp(first), nil
	s.Finish()
}

// Shows reports whether any part of a cell is in view.
func (s *Stage) Shows(cell int) bool {
	return !s.Scrolls() || s.First < float64(cell+1) && float64(cell) < s.First+s.span
}

// Reveal scrolls smoothly, just far enough that the cell is clear of both edges.
func (s *Stage) Reveal(cell int) { s.RevealWith(cell, cell) }

// RevealWith is like [Stage.Reveal], and keeps another cell in view too if both fit.
func (s *Stage) RevealWith(cell, other int) {
	first := s.firstToShow(cell, other)
	if first != s.First && s.transition.Kind == picture.Ongoing {
		s.transition.Kind = picture.Scroll
	}
	s.First, s.revealed = first, []int{cell, other}
}

// firstToShow returns where [Stage.RevealWith] scrolls to. A cell that is far away comes to the middle.
func (s *Stage) firstToShow(cell, other int) float64 {
	at, room := float64(cell), min(s.span*0.3, (s.span-1)/2)
	first := s.clamp(min(max(s.First, at+1+room-s.span), at-room))
	if math.Abs(first-s.First) > s.span {
		first = at + 0.5 - s.span/2
	}
	if also := float64(other); math.Abs(also-at)+1 <= s.span {
		first = min(max(first, also+1-s.span), also)
	}
	return s.clamp(first)
}

// Animate says how to get to the next picture.
func (s *Stage) Animate(t picture.Transition) { s.transition = t }

// Finish ends any motion, so that the next picture appears at once.
func (s *Stage) Finish() { s.Animate(picture.Transition{Kind: picture.Cut}) }

// Transition returns how to get to the next picture.
func (s *Stage) Transition() picture.Transition { return s.transition }

// TakeTransition returns the transition and clears it. The view calls it when it draws the picture.
func (s *Stage) TakeTransition() (t picture.Transition) {
	t, s.transition = s.transition, picture.Transition{}
	return t
}
