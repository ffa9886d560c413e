package editor

import (
	"math"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// Select selects the nearest cell to this index, and brings it into view.
type Select int

func (s Select) apply(e *Editor) {
	e.Selected, e.entry = min(max(int(s), 0), e.array.Len()-1), entry{}
	e.out.Send(message.Pause{})
	e.stage.Reveal(e.Selected)
}

// EnterStage selects the first visible cell, unless one is selected already.
type EnterStage struct{}

func (EnterStage) apply(e *Editor) {
	if e.Selected >= 0 {
		Select(e.Selected).apply(e)
	} else if e.Editable() {
		Select(math.Ceil(e.stage.First)).apply(e)
	}
}

// Deselect ends the editing of a cell.
type Deselect struct{}

func (Deselect) apply(e *Editor) { e.Selected = -1 }

// raise returns v+by, kept within the values that a cell can hold.
func raise(v, by int) int { return max(v+min(by, math.MaxInt-v), 0) }

// Nudge adds to the selected cell's value.
type Nudge int

func (n Nudge) apply(e *Editor) {
	if e.Selected >= 0 {
		if old := e.array.Nums()[e.Selected]; raise(old, int(n)) != old {
			e.splice(e.Selected, 1, []int{raise(old, int(n))})
		}
		e.entry = entry{}
	}
}

// Insert adds a cell holding 1 at this index, and selects it.
type Insert int

func (i Insert) apply(e *Editor) {
	if e.array.Len() >= parse.MaxCells {
		e.out.Warn("An array holds at most " + text.Number(parse.MaxCells) + " cells.")
		return
	}
	at := min(max(int(i), 0), e.array.Len())
	e.splice(at, 0, []int{1})
	Select(at).apply(e)
}

// Remove deletes the selected cell.
type Remove struct{}

func (Remove) apply(e *Editor) {
	if e.Selected >= 0 {
		e.splice(e.Selected, 1, nil)
	}
}

func (e *Editor) splice(at, drop int, put []int) {
	e.array.Splice(at, drop, put)
	e.changedOutsideField()
}

// StageKey returns what a key does on the stage, or nil.
func (e *Editor) StageKey(name string) Action {
	switch name {
	case "+":
		if e.Selected < 0 {
			return Insert(e.array.Len())
		}
		return Insert(e.Selected + 1)
	case "Insert":
		return Insert(e.Selected)
	case "Enter":
		return EnterStage{}
	}
	if e.Selected < 0 {
		return nil
	}
	if a := e.entryKey(name); a != nil {
		return a
	}
	switch name {
	case "ArrowUp":
		return Nudge(1)
	case "ArrowDown":
		return Nudge(-1)
	case "Backspace", "Delete":
		return Remove{}
	}
	if to, moves := player.MoveSelection(name, e.Selected, e.array.Len()); moves {
		return Select(to)
	}
	return nil
}
