package scene

import (
	"math"
	"slices"
)

// Handles are the controls for editing that are drawn on a stage.
type Handles struct {
	Editable bool // arrows on each cell, and a plus after the last
	Selected int  // the cell with a ring, or -1
}

// With returns a scene that [Animator.Draw] has just returned, with handles on top.
func (a *Animator) With(s Scene, h Handles) Scene {
	m := a.motion
	var shapes []Shape
	if h.Editable {
		shapes = append(m.plus(), m.arrows())
	}
	if m.after.Cell(h.Selected) != nil {
		ring := m.Box(h.Selected)
		ring.X, ring.Y, ring.W, ring.H, ring.R = ring.X-2, ring.Y-2, ring.W+4, ring.H+4, ring.R+2
		ring.Stroke, ring.Thick = Ink, 2.5
		shapes = append(shapes, ring)
	}
	s.Parts = append(slices.Clip(s.Parts), part(nil, shapes...))
	return s
}

// arrows shows on each cell that it can be dragged up and down.
func (m *motion) arrows() Shape {
	size := clamp(m.cellHeight()/16, 2.6, 5)
	inset, d := m.cellHeight()*0.08, ""
	for i := range m.after.All() {
		d += pathCommand("M", m.x(i), m.top()+inset) + pathCommand("l", size, 1.4*size, -2*size, 0) + "z"
		d += pathCommand("M", m.x(i), m.bottom()-inset) + pathCommand("l", size, -1.4*size, -2*size, 0) + "z"
	}
	return Shape{Kind: Curve, D: d, Fill: Dim, Fade: 0.4}
}

// ArrowAt returns 1 if a point is on the upper arrow of a cell, -1 if it is on the lower one, and otherwise 0.
func (l Layout) ArrowAt(x, y float64) int {
	const halfWidth = 12
	height, fromMiddle := l.cellHeight()*0.22, math.Abs(x-l.x(int(l.Slot(x))))
	switch {
	case fromMiddle > halfWidth || y < l.top() || y > l.bottom():
		return 0
	case y < l.top()+height:
		return 1
	case y > l.bottom()-height:
		return -1
	}
	return 0
}

// plus draws the button that appends a cell, if it is in view.
func (m *motion) plus() []Shape {
	r := min(m.pitch/2-2, 16)
	x, y := m.x(m.after.Len)-max(m.pitch/2-r-8, 0), m.top()+m.cellHeight()/2
	if x-r > m.Width {
		return nil
	}
	button := disc(x, y, r, Panel)
	button.Stroke, button.Thick = Dim, 1.2
	return []Shape{button, stroke(pathCommand("M", x-5, y)+"h10m-5-5v10", Ink, 1.8)}
}
