package editor

import (
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// Select selects the nearest cell to this index, and brings it into view.
type Select int

func (s Select) apply(e *Editor) {
	e.Selected, e.typing = min(max(int(s), 0), e.array.Len()-1), false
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

// setValue gives the selected cell a value, and reports whether that changed it.
func (e *Editor) setValue(v int, joined bool) bool {
	if e.Selected < 0 || e.array.Nums()[e.Selected] == v {
		return false
	}
	e.splice(e.Selected, 1, []int{v}, joined)
	return true
}

// raise returns v+by, kept within the values that a cell can hold.
func raise(v, by int) int { return max(v+min(by, math.MaxInt-v), 0) }

// Nudge adds to the selected cell's value.
type Nudge int

func (n Nudge) apply(e *Editor) {
	if e.Selected >= 0 {
		e.typing = false
		e.setValue(raise(e.array.Nums()[e.Selected], int(n)), false)
	}
}

// TypeValue gives the selected cell the value that was typed for it so far.
// Digits typed in a row are one step of undo.
type TypeValue string

func (t TypeValue) apply(e *Editor) {
	if t == "" || e.Selected < 0 {
		return
	}
	v, err := strconv.Atoi(string(t))
	if err != nil || v < 0 {
		e.out.Notify("Index " + text.Number(e.Selected) + " cannot hold " + text.Quote(string(t)) + ": a value is a whole number, 0 or more, below 2⁶³.")
		return
	}
	if !e.setValue(v, e.typing) && !e.typing {
		// The first digit changed nothing; the rest still need a step of their own.
		e.splice(0, 0, nil, false)
	}
	e.typing = true
}

// Insert adds a cell holding 1 at this index, and selects it.
type Insert int

func (i Insert) apply(e *Editor) {
	if e.array.Len() >= parse.MaxCells {
		e.out.Warn("An array holds at most " + text.Number(parse.MaxCells) + " cells.")
		return
	}
	at := min(max(int(i), 0), e.array.Len())
	e.splice(at, 0, []int{1}, false)
	Select(at).apply(e)
}

// Remove deletes the selected cell.
type Remove struct{}

func (Remove) apply(e *Editor) {
	if e.Selected >= 0 {
		e.typing = false
		e.splice(e.Selected, 1, nil, false)
	}
}

func (e *Editor) splice(at, drop int, put []int, joined bool) {
	e.array.Splice(at, drop, put, joined)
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
	value := e.array.Nums()[e.Selected]
	switch name {
	case "ArrowUp":
		return Nudge(1)
	case "ArrowDown":
		return Nudge(-1)
	case "Backspace", "Delete":
		if e.typing && name == "Backspace" {
			return TypeValue(strconv.Itoa(value / 10))
		}
		return Remove{}
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		if e.typing {
			return TypeValue(strconv.Itoa(value) + name)
		}
		return TypeValue(name)
	}
	if to, moves := player.MoveSelection(name, e.Selected, e.array.Len()); moves {
		return Select(to)
	}
	return nil
}
