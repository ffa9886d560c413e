package editor

import (
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Point is a place on the stage.
type Point struct {
	X, Y   float64 // in the window, in pixels
	Slot   float64 // along the row: cell i runs from i to i+1
	OnRow  bool    // it is at the height of the cells
	OnBall bool    // it is on, above or below a ball that the user plays
	Arrow  int     // what a click here adds to the cell: 1 or -1 on one of its arrows
}

func (p Point) cell() int { return int(math.Floor(p.Slot)) }

// A drag is what a pointer that is down changes as it moves.
type drag uint8

const (
	released  drag = iota
	undecided      // it has not moved far enough to tell
	onValue        // up and down changes the pressed cell
	onStage        // left and right scrolls
	onBall         // left and right aims a jump
)

// A gesture is a press and the moves after it.
type gesture struct {
	drag     drag
	from     Point
	onCell   bool // the press was on a cell that can be edited
	value    int  // that cell's value at the press
	selected bool // that cell was selected already, and so stays selected
}

// BlocksScrolling reports whether the pointer that is down must not scroll the page.
func (e *Editor) BlocksScrolling() bool { return e.gesture.onCell || e.gesture.from.OnBall }

// Aiming reports whether the ball is being dragged.
func (e *Editor) Aiming() bool { return e.gesture.drag == onBall }

// cellAt returns the cell under p that the user may pick, or -1.
func (e *Editor) cellAt(p Point) int {
	if i := p.cell(); p.OnRow && i >= 0 && i < e.Array.Len() && e.mode != screen.ReadOnly {
		return i
	}
	return -1
}

// DrawLandings adds to a picture where the cell being pointed at can land or, in a game, the jump to that cell.
func (e *Editor) DrawLandings(p *picture.Picture) {
	cell := e.Stage.Selected
	if cell < 0 || e.Aiming() {
		cell = e.Hovered
	}
	switch {
	case cell < 0:
	case e.Editable():
		p.Fan(cell, e.Array.Nums()[cell], text.Current)
	case p.Ball.Playable && cell != p.Ball.Miss.Aim:
		p.Jump(p.Ball.Cell, cell, text.Current, picture.Dashed)
	}
}

// Press reports that a pointer went down.
type Press Point

func (p Press) apply(e *Editor) {
	g := gesture{drag: undecided, from: Point(p)}
	if i := e.cellAt(g.from); i >= 0 && e.Editable() {
		g.onCell, g.value, g.selected = true, e.Array.Nums()[i], i == e.Stage.Selected
	}
	e.gesture, e.entry = g, entry{}
}

// Move reports where the pointer is now.
type Move Point

func (to Move) apply(e *Editor) {
	const slack, pixelsPerUnit = 7, 28
	g := &e.gesture
	along, up := to.X-g.from.X, g.from.Y-to.Y
	if g.drag == undecided && math.Hypot(along, up) > slack {
		g.drag = onStage
		pans := e.Stage.Scrolls() && math.Abs(along) > math.Abs(up)
		switch {
		case g.from.OnBall && along > -slack: // a drag to the left still scrolls toward the flag
			g.drag = onBall
		case g.onCell && !pans && e.cellAt(g.from) >= 0:
			g.drag, e.Stage.Selected = onValue, g.from.cell()
		}
	}
	switch g.drag {
	case released:
		e.Hovered = e.cellAt(Point(to))
	case onBall:
		e.Hovered = -1
		if to.Slot >= float64(g.from.cell()+1) {
			e.Hovered = min(Point(to).cell(), e.Array.Len()-1)
		}
	case onValue:
		if e.Stage.Selected >= 0 { // a key may have ended the selection during the drag
			v := raise(g.value, int(math.Round(up/pixelsPerUnit)))
			e.enter(v, strconv.Itoa(v))
		}
	case onStage:
		if e.Stage.Scrolls() {
			Pan(g.from.Slot - to.Slot).apply(e)
		}
	}
}

// Dragging reports whether a pointer is down on the stage.
func (e *Editor) Dragging() bool { return e.gesture.drag != released }

// ShowsTools reports whether the selected cell's tools are shown, which they are not while it is dragged.
func (e *Editor) ShowsTools() bool {
	return e.Editable() && e.Stage.Selected >= 0 && e.Stage.Shows(e.Stage.Selected) && e.gesture.drag != onValue
}

// Release reports that the pointer went up. Without a drag, that is a click. So is dropping the ball on a later cell.
type Release struct{}

func (Release) apply(e *Editor) {
	g := e.gesture
	e.endGesture()
	switch {
	case g.drag == onBall && e.Hovered >= 0:
		e.Out.Send(message.CellClicked(e.Hovered))
	case g.drag != undecided:
	case !e.Editable():
		if i := e.cellAt(g.from); i >= 0 {
			e.Out.Send(message.CellClicked(i))
		}
	case e.cellAt(g.from) >= 0:
		// Not Select: the cell is under the pointer, and must stay there.
		e.Stage.Selected = g.from.cell()
		e.Out.Send(message.Pause{})
		Nudge(g.from.Arrow).apply(e)
	case g.from.OnRow && g.from.cell() == e.Array.Len():
		Insert(e.Array.Len()).apply(e)
	default:
		e.Stage.Selected = -1
	}
}

// endGesture lets go of a cell that only the drag had selected.
func (e *Editor) endGesture() {
	if e.gesture.drag == onValue && !e.gesture.selected {
		e.Stage.Selected = -1
	}
	if e.Dragging() {
		e.gesture, e.entry = gesture{}, entry{}
	}
}

// Leave reports that the pointer left the stage, or the browser took it over.
type Leave struct{}

func (Leave) apply(e *Editor) {
	e.endGesture()
	e.Hovered = -1
}
