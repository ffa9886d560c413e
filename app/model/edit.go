package model

import (
	"math"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// changed brings everything that depends on the array up to date.
func (m *Model) changed() {
	a := &m.Array
	a.revision++
	a.Truth, _ = solver.Solve(a.nums) // no edit lets a negative value in
	m.Selected, m.hovered = min(m.Selected, a.Len()-1), -1
	m.Field.burstEnd = 0
	m.Mistakes = Mistakes{Shown: m.Mistakes.Shown}
	m.restart()
	m.Player.phase = 0
}

// alter lets f change the cells, with no run looking at them meanwhile.
func (m *Model) alter(f func()) {
	m.Player.close()
	m.reachWas = max(picture.LastReachable(m.Array.nums, m.Array.Truth), 0)
	f()
	m.changed()
}

// edit makes a change that did not come from the field, and shows it there.
func (m *Model) edit(c change, joined bool) {
	m.alter(func() {
		m.Array.do(c, joined)
		if _, whole := c.(swap); !whole {
			m.Array.dropProof()
		}
	})
	m.showArray()
}

// load replaces the array, and shows it from its start.
func (m *Model) load(s swap) {
	m.Selected, m.Popup = -1, NoPopup
	m.Camera.moveTo(0)
	switch {
	case s.recipe.Shape != "" && s.recipe != m.Array.recipe:
		m.edit(s, false)
	case s.recipe.Shape == "" && !slices.Equal(s.nums, m.Array.nums):
		m.edit(m.Array.rewrite(s.nums), false)
	default:
		m.restart()
		m.showArray()
	}
}

// Undo takes back the latest edit.
type Undo struct{}

func (Undo) apply(m *Model) { m.travel(&m.Array.undo, &m.Array.redo) }

// Redo makes the latest undone edit again.
type Redo struct{}

func (Redo) apply(m *Model) { m.travel(&m.Array.redo, &m.Array.undo) }

func (m *Model) travel(from, to *[]edit) {
	if len(*from) > 0 {
		m.typing, m.gesture = false, gesture{}
		m.alter(func() { m.Array.travel(from, to) })
		m.showArray()
	}
}

// Repair raises every wall to 1.
type Repair struct{}

func (Repair) apply(m *Model) {
	if walls := m.Array.Truth.Walls; len(walls) > 0 {
		m.typing = false
		m.edit(bump{walls, 1}, false)
	}
}

// LoadExample loads the example with this index in [lesson.Examples].
type LoadExample int

func (i LoadExample) apply(m *Model) {
	e := lesson.Examples()[i]
	if l, ok := lesson.ByID(e.Approach); ok {
		m.Lesson = l
	}
	if e.Recipe.Shape != "" {
		m.load(swap{recipe: e.Recipe})
	} else {
		m.load(swap{nums: e.Nums()})
	}
}

// SetRandomCells sets the size of the next random array from what was typed.
// Anything but a number leaves the size at 0, which [LoadRandom] refuses.
type SetRandomCells string

func (s SetRandomCells) apply(m *Model) { m.RandomCells, _ = strconv.Atoi(string(s)) }

// LoadRandom loads a random array.
type LoadRandom struct {
	Shape gen.Shape
	Seed  uint64
}

func (r LoadRandom) apply(m *Model) {
	if m.RandomCells < 2 || m.RandomCells > parse.MaxCells {
		m.warn("The number of cells must be a whole number from 2 to " + text.Number(parse.MaxCells) + ".")
		return
	}
	m.load(swap{recipe: gen.Recipe{Shape: r.Shape, N: m.RandomCells, Seed: r.Seed}})
}

// Select selects the nearest cell to this index, and brings it into view.
type Select int

func (s Select) apply(m *Model) {
	m.Selected, m.typing = min(max(int(s), 0), m.Array.Len()-1), false
	m.Player.Playing = false
	m.Camera.reveal(m.Selected)
}

// EnterStage selects the first visible cell, unless one is selected already.
type EnterStage struct{}

func (EnterStage) apply(m *Model) {
	switch {
	case !m.pickable():
	case m.Selected < 0 && m.Trainer.Exercise != nil:
		Select(m.Trainer.Exercise.Status().Focus).apply(m)
	case m.Selected >= 0:
		Select(m.Selected).apply(m)
	default:
		Select(math.Ceil(m.Camera.First)).apply(m)
	}
}

// Deselect ends the editing of a cell.
type Deselect struct{}

func (Deselect) apply(m *Model) { m.Selected = -1 }

// setValue gives the selected cell a value, and reports whether that changed it.
func (m *Model) setValue(v int, joined bool) bool {
	if m.Selected < 0 || m.Array.nums[m.Selected] == v {
		return false
	}
	m.edit(splice{m.Selected, 1, []int{v}}, joined)
	return true
}

// raise returns v+by, kept within the values that a cell can hold.
func raise(v, by int) int { return max(v+min(by, math.MaxInt-v), 0) }

// Nudge adds to the selected cell's value.
type Nudge int

func (n Nudge) apply(m *Model) {
	if m.Selected >= 0 {
		m.typing = false
		m.setValue(raise(m.Array.nums[m.Selected], int(n)), false)
	}
}

// TypeValue gives the selected cell the value that was typed for it so far.
// One spell of typing is one step of undo.
type TypeValue string

func (t TypeValue) apply(m *Model) {
	if t == "" || m.Selected < 0 {
		return
	}
	v, err := strconv.Atoi(string(t))
	if err != nil || v < 0 {
		m.confirm("Index " + text.Number(m.Selected) + " cannot hold " + text.Quote(string(t)) + ": a value is a whole number, 0 or more, below 2⁶³.")
		return
	}
	if !m.setValue(v, m.typing) && !m.typing {
		// The first digit changed nothing; the rest still need a step of their own.
		m.edit(splice{}, false)
	}
	m.typing = true
}

// Insert adds a cell holding 1 at this index, and selects it.
type Insert int

func (i Insert) apply(m *Model) {
	if m.Array.Len() >= parse.MaxCells {
		m.warn("An array holds at most " + text.Number(parse.MaxCells) + " cells.")
		return
	}
	at := min(max(int(i), 0), m.Array.Len())
	m.edit(splice{at, 0, []int{1}}, false)
	Select(at).apply(m)
}

// Remove deletes the selected cell.
type Remove struct{}

func (Remove) apply(m *Model) {
	if m.Selected >= 0 {
		m.typing = false
		m.edit(splice{at: m.Selected, drop: 1}, false)
	}
}
