package editor

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/text"
)

// Pan scrolls the stage by a number of cells.
type Pan float64

func (p Pan) apply(e *Editor) { e.Stage.MoveTo(e.Stage.First + float64(p)) }

// ScrollTo scrolls the stage so that it starts at this position in the row.
type ScrollTo float64

func (s ScrollTo) apply(e *Editor) { e.Stage.MoveTo(float64(s)) }

// LookAt centres the stage on this fraction of the array's length.
type LookAt float64

func (l LookAt) apply(e *Editor) {
	e.Stage.MoveTo(float64(l)*float64(e.Array.Len()) - e.Stage.Span()/2)
}

// GoTo selects the cell whose index was typed.
type GoTo string

func (g GoTo) apply(e *Editor) {
	i, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(string(g)))
	if err != nil || i < 0 || i >= e.Array.Len() {
		e.Out.Notify("There is no index " + text.Quote(string(g)) + ". The indices run from 0 to " +
			text.Number(e.Array.Len()-1) + ".")
		return
	}
	Select(i).apply(e)
}

// NextWall selects the first wall after the selected cell, or else the first
// that is not left of the stage. After the last wall it starts over.
type NextWall struct{}

func (NextWall) apply(e *Editor) {
	walls, from := e.Array.Truth.Walls, int(e.Stage.First)
	if e.Stage.Selected >= 0 {
		from = e.Stage.Selected + 1
	}
	if k, _ := slices.BinarySearch(walls, from); len(walls) > 0 {
		e.Out.Send(message.Rewind{}) // walls show at step 0
		Select(walls[k%len(walls)]).apply(e)
	}
}
