// Package replay moves back and forth through the steps of an approach
// without storing them.
//
// A [Cursor] runs the approach as a coroutine and folds its steps into one
// frame: the current step and a mark for each cell. It remembers a bounded
// number of recent steps, so that going back a little is cheap; further back,
// it runs the approach again. Every long operation takes a quota of steps, so
// that a caller can spread it over time or abandon it.
package replay

import (
	"iter"

	"github.com/jumpgame/jumpgame/solver"
)

// window is the number of recent steps that a cursor remembers.
const window = 1 << 12

// A label is a mark without its cell, packed to keep a frame small.
type label struct {
	note int32
	kind solver.MarkKind
}

// An entry is a remembered step and the label that it replaced.
type entry struct {
	step solver.Step
	was  label
}

// A Cursor is a position in a run. Position 0 is before the first step, and
// position k is just after the kth. The array must not change until the
// cursor is closed, and must have fewer than 2³¹ cells.
type Cursor struct {
	approach solver.Approach
	nums     []int

	pos    int     // the position that labels describes
	head   int     // steps that the coroutine has taken; pos <= head
	recent []entry // step k is at k%window, for head-window < k <= head
	labels []label
	calls  []int32 // the Called marks on each cell; nil before the first
	ended  bool    // head is the last step

	pause  int // the coroutine runs until head gets here
	resume func() (struct{}, bool)
	stop   func()
}

// New returns a cursor at position 0 of a's run on nums. It allocates nothing
// of size until it is moved. The caller must close it.
func New(a solver.Approach, nums []int) *Cursor {
	return &Cursor{approach: a, nums: nums}
}

// Close ends the run and puts c back at position 0.
func (c *Cursor) Close() {
	if c.stop != nil {
		c.stop()
	}
	c.resume, c.stop = nil, nil
	c.pos, c.head, c.ended = 0, 0, false
	clear(c.labels)
	clear(c.calls)
}

// Pos returns the position.
func (c *Cursor) Pos() int { return c.pos }

// Step returns the step that led to the position, or the zero Step at 0.
func (c *Cursor) Step() solver.Step {
	if c.pos == 0 {
		return solver.Step{}
	}
	return c.recent[c.pos%window].step
}

// Mark returns the latest mark on the cell, up to the position. A landing
// beyond the array is reported as its length.
func (c *Cursor) Mark(cell int) solver.Mark {
	if c.pos == 0 {
		return solver.Mark{Cell: cell}
	}
	l := c.labels[cell]
	return solver.Mark{Kind: l.kind, Cell: cell, Note: int(l.note)}
}

// Calls returns how many times the cell has been marked [solver.Called], up to
// the position.
func (c *Cursor) Calls(cell int) int {
	if c.calls == nil {
		return 0
	}
	return int(c.calls[cell])
}

// countCall adds change to the calls of m's cell, if m is a call.
func (c *Cursor) countCall(m *solver.Mark, change int32) {
	if m.Kind != solver.Called {
		return
	}
	if c.calls == nil {
		c.calls = make([]int32, len(c.nums))
	}
	c.calls[m.Cell] += change
}

// Seek moves toward position k, running at most quota new steps, and reports
// whether it has arrived. A k outside the run means its nearest end.
func (c *Cursor) Seek(k, quota int) bool {
	k = max(k, 0)
	if k < c.pos && k <= c.head-window {
		c.Close()
	}
	for ; c.pos > k; c.pos-- {
		if e := &c.recent[c.pos%window]; e.step.Mark.Kind != solver.Unmarked {
			c.labels[e.step.Mark.Cell] = e.was
			c.countCall(&e.step.Mark, -1)
		}
	}
	for c.pos < min(k, c.head) {
		c.pos++
		c.apply(&c.recent[c.pos%window])
	}
	if c.pos < k && !c.ended && quota > 0 {
		c.run(min(k-c.head, quota))
	}
	return c.pos == k || c.ended && c.pos == c.head
}

// apply folds the mark of e into the frame and remembers what it replaced.
func (c *Cursor) apply(e *entry) {
	if m := &e.step.Mark; m.Kind != solver.Unmarked {
		e.was = c.labels[m.Cell]
		c.labels[m.Cell] = label{int32(min(m.Note, len(c.nums))), m.Kind}
		c.countCall(m, 1)
	}
}

// run takes up to count new steps.
func (c *Cursor) run(count int) {
	if c.recent == nil {
		c.recent, c.labels = make([]entry, window), make([]label, len(c.nums))
	}
	if c.resume == nil {
		c.resume, c.stop = iter.Pull(c.fold)
	}
	c.pause = c.head + count
	c.resume()
	c.pos = c.head
}

// fold is the coroutine. It folds steps on its own side and switches only
// when it is told to pause, because a switch costs more than many steps.
func (c *Cursor) fold(yield func(struct{}) bool) {
	for s := range c.approach.Steps(c.nums) {
		c.head++
		e := &c.recent[c.head%window]
		e.step = s
		c.apply(e)
		c.ended = s.Done()
		if !c.ended && c.head == c.pause && !yield(struct{}{}) {
			return
		}
	}
}
