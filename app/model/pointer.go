package model

import (
	"math"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// A Point is a place on the stage.
type Point struct {
	Slot float64 // along the row: cell i runs from i to i+1
	Rise float64 // above the top of the cells, in the stage's pixels
}

func (p Point) cell() int     { return int(math.Floor(p.Slot)) }
func (p Point) onRow() bool   { return p.Rise <= 4 && p.Rise > -82 }
func (p Point) overRow() bool { return p.Rise > 4 && p.Rise < 56 }

// A grip is what a pointer that is down has hold of.
type grip uint8

const (
	released  grip = iota
	undecided      // it has not moved far enough to tell
	onValue        // up and down changes the selected cell
	onTip          // left and right moves the selected cell's landing
	onStage        // left and right scrolls
)

// A gesture is a press and the moves after it.
type gesture struct {
	grip   grip
	from   Point
	value  int  // of the pressed cell, at the press
	lifts  bool // a vertical drag is ours, not the page's
	edited bool
}

// Tip returns the cell over which the selected cell's arc ends, or -1.
func (m *Model) Tip() int {
	if m.Selected < 0 || m.Selected == m.Array.Len()-1 || !m.Editable() {
		return -1
	}
	return min(solver.Landing(m.Selected, m.Array.nums[m.Selected]), m.Array.Len()-1)
}

// Gripping reports whether the pointer that is down must not scroll the page.
func (m *Model) Gripping() bool { return m.gesture.lifts || m.gesture.grip == onTip }

// cellAt returns the cell under p that the user may pick, or -1.
func (m *Model) cellAt(p Point) int {
	if i := p.cell(); p.onRow() && i >= 0 && i < m.Array.Len() && m.pickable() {
		return i
	}
	return -1
}

// Editable reports whether the cells on the stage can be edited.
func (m *Model) Editable() bool { return m.View == Watch && !m.Embedded && !m.Presenting }

// pickable reports whether a cell can be picked, to edit it or as an answer.
func (m *Model) pickable() bool { return m.Editable() || m.View == Practice }

// Spotlight adds to a picture where the cell being pointed at can land.
func (m *Model) Spotlight(p *picture.Picture) {
	cell := m.Selected
	if cell < 0 {
		cell = m.hovered
	}
	if cell < 0 || m.Player.Playing || !m.Editable() {
		return
	}
	for i := range p.Arcs {
		p.Arcs[i].Weight = picture.Faint
	}
	p.Fan(cell, m.Array.nums[cell], text.Current)
}

// Press reports that a pointer went down. A finger drags only the cell that
// is already selected, so that it can scroll the page from any other.
type Press struct {
	Point
	Touch bool
}

func (p Press) apply(m *Model) {
	m.gesture = gesture{grip: undecided, from: p.Point}
	if i := m.cellAt(p.Point); i >= 0 {
		m.gesture.value, m.gesture.lifts = m.Array.nums[i], m.Editable() && (!p.Touch || i == m.Selected)
	} else if p.overRow() && m.Tip() >= 0 && p.cell() == m.Tip() {
		m.gesture.grip = onTip
	}
}

// Move reports where the pointer is now.
type Move Point

func (to Move) apply(m *Model) {
	const slack, pixelsPerUnit = 7, 16
	g := &m.gesture
	along, up := to.Slot-g.from.Slot, to.Rise-g.from.Rise
	if g.grip == undecided {
		switch {
		case g.lifts && math.Abs(up) > slack && m.cellAt(g.from) >= 0:
			g.grip, m.Selected, m.typing = onValue, g.from.cell(), false
		case math.Abs(along) > 0.2:
			g.grip = onStage
		}
	}
	switch g.grip {
	case released:
		m.hovered = m.cellAt(Point(to))
	case onValue:
		g.edited = m.setValue(raise(g.value, int(math.Round(up/pixelsPerUnit))), g.edited) || g.edited
	case onTip:
		if landing := min(max(Point(to).cell(), m.Selected), m.Array.Len()-1); landing != m.Tip() {
			m.typing = false
			g.edited = m.setValue(landing-m.Selected, g.edited) || g.edited
		}
	case onStage:
		Pan(-along).apply(m)
	}
}

// Hovered returns the cell under the mouse, or -1.
func (m *Model) Hovered() int { return m.hovered }

// Dragging reports whether a pointer is down on the stage.
func (m *Model) Dragging() bool { return m.gesture.grip != released }

// Release reports that the pointer went up. Without a drag, that is a click.
type Release struct{}

func (Release) apply(m *Model) {
	g := m.gesture
	m.gesture = gesture{}
	switch {
	case g.grip != undecided:
	case !m.Editable():
		if i := m.cellAt(g.from); i >= 0 {
			m.Selected = -1
			Pick(i).apply(m)
		}
	case m.cellAt(g.from) >= 0:
		// Not Select: the cell is under the pointer, and must stay there.
		m.Selected, m.typing, m.Player.Playing = g.from.cell(), false, false
	case g.from.onRow() && g.from.cell() == m.Array.Len():
		Insert(m.Array.Len()).apply(m)
	default:
		m.Selected = -1
	}
}

// Leave reports that the pointer left the stage, or the browser took it over.
type Leave struct{}

func (Leave) apply(m *Model) { m.gesture, m.hovered = gesture{}, -1 }
