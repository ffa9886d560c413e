package editor

import (
	"math"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/screen"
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

// A drag is what a pointer that is down changes as it moves.
type drag uint8

const (
	released  drag = iota
	undecided      // it has not moved far enough to tell
	onValue        // up and down changes the selected cell
	onTip          // left and right moves the selected cell's landing
	onStage        // left and right scrolls
)

// A gesture is a press and the moves after it.
type gesture struct {
	drag         drag
	from         Point
	value        int  // of the pressed cell, at the press
	changesValue bool // a vertical move changes the value, and does not scroll the page
}

// Tip returns the cell over which the selected cell's arc ends, or -1.
func (e *Editor) Tip() int {
	if e.Stage.Selected < 0 || e.Stage.Selected == e.Array.Len()-1 || !e.Editable() {
		return -1
	}
	return min(solver.Landing(e.Stage.Selected, e.Array.Nums()[e.Stage.Selected]), e.Array.Len()-1)
}

// BlocksScrolling reports whether the pointer that is down must not scroll the page.
func (e *Editor) BlocksScrolling() bool { return e.gesture.changesValue || e.gesture.drag == onTip }

// cellAt returns the cell under p that the user may pick, or -1.
func (e *Editor) cellAt(p Point) int {
	if i := p.cell(); p.onRow() && i >= 0 && i < e.Array.Len() && e.mode != screen.ReadOnly {
		return i
	}
	return -1
}

// DrawLandings adds to a picture where the cell being pointed at can land.
func (e *Editor) DrawLandings(p *picture.Picture) {
	cell := e.Stage.Selected
	if cell < 0 {
		cell = e.Hovered
	}
	if cell < 0 || !e.Editable() {
		return
	}
	for i := range p.Arcs {
		p.Arcs[i].Weight = picture.Faint
	}
	p.Fan(cell, e.Array.Nums()[cell], text.Current)
}

// Press reports that a pointer went down. A finger drags only the cell that
// is already selected, so that it can scroll the page from any other.
type Press struct {
	Point
	Touch bool
}

func (p Press) apply(e *Editor) {
	e.gesture, e.entry = gesture{drag: undecided, from: p.Point}, entry{}
	if i := e.cellAt(p.Point); i >= 0 {
		e.gesture.value, e.gesture.changesValue = e.Array.Nums()[i], e.Editable() && (!p.Touch || i == e.Stage.Selected)
	} else if p.overRow() && e.Tip() >= 0 && p.cell() == e.Tip() {
		e.gesture.drag = onTip
	}
}

// Move reports where the pointer is now.
type Move Point

func (to Move) apply(e *Editor) {
	const slack, pixelsPerUnit = 7, 16
	g := &e.gesture
	along, up := to.Slot-g.from.Slot, to.Rise-g.from.Rise
	if g.drag == undecided {
		switch {
		case g.changesValue && math.Abs(up) > slack && e.cellAt(g.from) >= 0:
			g.drag, e.Stage.Selected = onValue, g.from.cell()
		case math.Abs(along) > 0.2:
			g.drag = onStage
		}
	}
	switch g.drag {
	case released:
		e.Hovered = e.cellAt(Point(to))
	case onValue:
		e.drag(raise(g.value, int(math.Round(up/pixelsPerUnit))))
	case onTip:
		if landing := min(max(Point(to).cell(), e.Stage.Selected), e.Array.Len()-1); landing != e.Tip() {
			e.drag(landing - e.Stage.Selected)
		}
	case onStage:
		Pan(-along).apply(e)
	}
}

// Dragging reports whether a pointer is down on the stage.
func (e *Editor) Dragging() bool { return e.gesture.drag != released }

// Release reports that the pointer went up. Without a drag, that is a click.
type Release struct{}

func (Release) apply(e *Editor) {
	g := e.gesture
	e.gesture, e.entry = gesture{}, entry{}
	switch {
	case g.drag != undecided:
	case !e.Editable():
		if i := e.cellAt(g.from); i >= 0 {
			e.Out.Send(message.CellClicked(i))
		}
	case e.cellAt(g.from) >= 0:
		// Not Select: the cell is under the pointer, and must stay there.
		e.Stage.Selected = g.from.cell()
		e.Out.Send(message.Pause{})
	case g.from.onRow() && g.from.cell() == e.Array.Len():
		Insert(e.Array.Len()).apply(e)
	default:
		e.Stage.Selected = -1
	}
}

// Leave reports that the pointer left the stage, or the browser took it over.
type Leave struct{}

func (Leave) apply(e *Editor) { e.gesture, e.Hovered = gesture{}, -1 }
