package editor

import (
	"math"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// Select selects the nearest cell to this index, and brings it into view.
type Select int

func (s Select) apply(e *Editor) {
	e.Stage.Selected, e.entry = min(max(int(s), 0), e.Array.Len()-1), entry{}
	e.Out.Send(message.Pause{})
	e.Stage.Reveal(e.Stage.Selected)
}

// Deselect ends the selection.
type Deselect struct{}

func (Deselect) apply(e *Editor) { e.Stage.Selected = -1 }

// raise returns v+by, kept within the values that a cell can hold.
func raise(v, by int) int { return max(v+min(by, math.MaxInt-v), 0) }

// Nudge adds to the selected cell's value.
type Nudge int

func (n Nudge) apply(e *Editor) {
	if e.Stage.Selected >= 0 {
		if old := e.Array.Nums()[e.Stage.Selected]; raise(old, int(n)) != old {
			e.splice(e.Stage.Selected, 1, []int{raise(old, int(n))})
		}
		e.entry = entry{}
	}
}

// Insert adds a cell holding 1 at this index, and selects it.
type Insert int

func (i Insert) apply(e *Editor) {
	if e.Array.Len() >= parse.MaxCells {
		e.Out.Warn("An array holds at most " + text.Number(parse.MaxCells) + " cells.")
		return
	}
	at := min(max(int(i), 0), e.Array.Len())
	e.splice(at, 0, []int{1})
	Select(at).apply(e)
}

// Remove deletes the selected cell.
type Remove struct{}

func (Remove) apply(e *Editor) {
	if e.Stage.Selected >= 0 {
		e.splice(e.Stage.Selected, 1, nil)
	}
}

func (e *Editor) splice(at, drop int, put []int) {
	e.Array.Splice(at, drop, put)
	e.changedOutsideField()
}
