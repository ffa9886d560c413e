package editor

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
)

// A typing is a run of keystrokes in the field, which may erase an array bit by bit.
type typing struct {
	whole    []int // the array at its longest; nil once it is kept, or if it need not be
	revision int   // of the array, after the latest keystroke
	shrinks  bool  // the array is being erased
}

// keepIfLost adds an array to the recent ones if new text puts another in its place, and
// does not just edit it: if a paste loses a cell, or keystrokes lose half of them.
func (e *Editor) keepIfLost(nums []int, keystroke bool) {
	now, t := e.Array.Nums(), &e.typing
	if !keystroke {
		if lostCells(now, nums) > 0 {
			e.KeepRecent()
		}
		*t = typing{}
		return
	}
	if t.revision != e.Array.Revision() || !t.shrinks && len(now) >= len(t.whole) {
		t.whole = nil
		if e.Array.UserMade() {
			t.whole = slices.Clone(now)
		}
	}
	t.shrinks = len(nums) < len(now) || t.shrinks && len(nums) == len(now) && t.whole == nil
	if lost := lostCells(t.whole, nums); lost > 1 && 2*lost >= len(t.whole) {
		e.addRecent(array.Spec{Nums: t.whole})
		t.whole, t.shrinks = nil, true
	}
}

// lostCells returns how many of the old cells are not in nums.
func lostCells(old, nums []int) int {
	head, tail := array.CommonEnds(old, nums)
	return len(old) - head - tail
}
