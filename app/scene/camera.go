package scene

import (
	"math"

	"github.com/jumpgame/jumpgame/app/picture"
)

// planCamera moves the view with the ball in an opening, and otherwise from where it was.
func (m *motion) planCamera(from Layout) {
	switch {
	case m.transition.Kind == picture.Opening && m.extraLeft > 0:
		m.camera = m.followBall()
	case m.transition.Kind != picture.Cut && m.glidesFrom(from):
		m.camera = glide(0, min(m.seconds, 0.3), m.poseOf(from), Pose{})
	}
}

// followBall holds the view at the first cell until the ball is past its middle.
func (m *motion) followBall() Track {
	keepAt := min(m.Width*0.55, m.x(m.after.Ball.Cell))
	shiftFor := func(x float64) Pose { return Pose{X: clamp(keepAt-x, 0, m.extraLeft)} }
	track := Track{{m.departs, Pose{X: m.extraLeft}}}
	for _, f := range m.flights {
		const pieces = 3
		for k := 1.0; k <= pieces; k++ {
			x := lerp(m.x(f.From), m.x(f.To), k/pieces)
			track = append(track, Keyframe{f.start + f.seconds*k/pieces, shiftFor(x)})
		}
	}
	return append(track, Keyframe{m.arrives + 0.01, Pose{}})
}

// poseOf returns the pose that puts the row where another layout, without a gap, has it.
func (l Layout) poseOf(other Layout) Pose {
	if other.pitch == l.pitch {
		return Pose{X: other.left - l.left}
	}
	return stretched(l.left, l.left+l.pitch, other.left, other.left+other.pitch)
}

// glidesFrom reports whether the view moves smoothly from another layout. Across a long way it
// changes at once, since the motion would only blur.
func (l Layout) glidesFrom(other Layout) bool {
	return l.Size == other.Size && math.Abs(other.Slot(0)-l.Slot(0))*l.pitch <= l.Width
}

// framing returns the layout and the picture of all that the view shows on its way to l.
// draw returns the picture of the cells from lo up to hi.
func framing(t picture.Transition, from, l Layout, draw func(lo, hi int) picture.Picture) (Layout, picture.Picture) {
	lo, hi := l.Visible()
	switch {
	case t.Kind == picture.Opening && l.left < 0:
		return framingFromStart(l, draw)
	case t.Kind != picture.Cut && t.Kind != picture.Opening && l.glidesFrom(from):
		fromLo, fromHi := from.Visible()
		shift := (l.Slot(0) - from.Slot(0)) * l.pitch
		l.extraLeft, l.extraRight = max(shift, 0), max(-shift, 0)
		return l, draw(min(lo, fromLo), max(hi, fromHi))
	}
	return l, draw(lo, hi)
}

// framingFromStart is [framing] for a view that starts at the first cell. It draws only the ends of a long way.
func framingFromStart(l Layout, draw func(lo, hi int) picture.Picture) (Layout, picture.Picture) {
	lo, hi := l.Visible()
	_, startHi := l.Scrolled(0).Visible()
	var p picture.Picture
	const mostCells = 60 // a way of up to this many cells is drawn without a gap
	if hi > mostCells && lo > startHi+gapSlots {
		p = picture.Join(draw(0, startHi), draw(lo, hi))
	} else {
		p = draw(0, hi)
	}
	l.gap = p.Gap
	l.extraLeft = margin + l.pitch/2 - l.x(0)
	return l, p
}
