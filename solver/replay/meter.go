package replay

import (
	"iter"
	"math"

	"github.com/jumpgame/jumpgame/solver"
)

// A Meter runs an approach forward only, in slices, and keeps nothing but its
// latest step. It finds a run's length and totals more cheaply than a
// [Cursor]. The array must not change until the meter is closed.
type Meter struct {
	// OnRead, if not nil, is called with each cell that the approach reads.
	OnRead func(cell int)

	steps int
	last  solver.Step

	pause, reads int // the coroutine runs until steps or last.Reads gets here
	resume       func() (struct{}, bool)
	stop         func()
}

// NewMeter returns a meter before the first step of a's run on nums.
// The caller must close it.
func NewMeter(a solver.Approach, nums []int) *Meter {
	m := new(Meter)
	m.resume, m.stop = iter.Pull(func(yield func(struct{}) bool) {
		for s := range a.Steps(nums) {
			if m.OnRead != nil && s.Reads > m.last.Reads {
				m.OnRead(s.At)
			}
			m.last = s
			m.steps++
			if !m.last.Done() && (m.steps == m.pause || m.last.Reads >= m.reads) && !yield(struct{}{}) {
				return
			}
		}
	})
	return m
}

// Close ends the run. The totals stay readable.
func (m *Meter) Close() { m.stop() }

// Steps returns the number of steps taken.
func (m *Meter) Steps() int { return m.steps }

// Last returns the latest step, or the zero Step before the first.
func (m *Meter) Last() solver.Step { return m.last }

// Run takes up to quota more steps and reports whether the run has ended.
func (m *Meter) Run(quota int) bool { return m.RunTo(math.MaxInt, quota) }

// RunTo takes up to quota more steps, but none after the one that brings the
// cells read to reads. It reports whether it got there or the run has ended.
func (m *Meter) RunTo(reads, quota int) bool {
	if quota > 0 && m.last.Reads < reads {
		m.pause, m.reads = m.steps+min(quota, math.MaxInt-m.steps), reads
		m.resume()
	}
	return m.last.Done() || m.last.Reads >= reads
}
