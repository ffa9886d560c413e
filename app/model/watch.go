package model

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/replay"
)

// A run is the timeline of one approach: a position is a step.
type run struct {
	cursor *replay.Cursor
	meter  *replay.Meter
}

func newRun(a solver.Approach, nums []int) *run {
	return &run{replay.New(a, nums), replay.NewMeter(a, nums)}
}

// spent reports whether a meter's run has ended or has used up its budget.
func spent(m *replay.Meter) bool { return m.Last().Done() || m.Steps() == StepBudget }

// allowance cuts a quota of steps to what is left of a meter's budget.
func allowance(m *replay.Meter, quota int) int { return min(quota, StepBudget-m.Steps()) }

func (r *run) pos() int                 { return r.cursor.Pos() }
func (r *run) seek(pos, quota int) bool { return r.cursor.Seek(min(pos, StepBudget), quota) }
func (r *run) count(quota int)          { r.meter.Run(allowance(r.meter, quota)) }
func (r *run) stride() float64          { return 1.1 }

func (r *run) total() (int, bool) {
	if r.cursor.Step().Done() {
		return r.cursor.Pos(), true
	}
	return r.meter.Steps(), spent(r.meter)
}

func (r *run) close() {
	r.cursor.Close()
	r.meter.Close()
}

// Choose picks the approach with this ID.
type Choose string

func (c Choose) apply(m *Model) {
	if l, ok := lesson.ByID(string(c)); ok && l != m.Lesson && m.View != Compare {
		m.Lesson = l
		m.restart()
	}
}

// Frame returns the moment of the run that is shown, or false at rest.
func (m *Model) Frame() (lesson.Frame, bool) {
	r, watching := m.Player.line.(*run)
	if !watching {
		return lesson.Frame{}, false
	}
	c := r.cursor
	return lesson.Frame{Step: c.Step(), Nums: m.Array.nums, Truth: m.Array.Truth, MarkOn: c.Mark}, c.Pos() > 0
}

// Narration returns the sentence under the stage.
func (m *Model) Narration() text.Text {
	f, running := m.Frame()
	switch {
	case !running:
		return text.Say("Each cell holds the longest jump from it. Can you reach the flag? " + m.invitation())
	case m.Player.Pos() == StepBudget && !f.Done():
		return text.Say("Stopped at the budget of # steps, with no answer yet. This is what a judge's "+
			"{w “time limit exceeded”} means.", StepBudget)
	}
	return m.Lesson.Sentence(f)
}

// Answer returns the approach's own answer, once the step that is shown has one.
func (m *Model) Answer() (answer, known bool) {
	s, _ := m.Frame()
	return s.Line == solver.Yes, s.Done()
}

// Secret reports whether the verdict must not be shown.
func (m *Model) Secret() bool { return m.Trainer.Exercise != nil && !m.Trainer.Exercise.Status().Over }

// Picture returns what the stage shows of the cells from lo up to hi: an
// exercise, the truth at rest, and otherwise what the approach knows.
func (m *Model) Picture(lo, hi int) picture.Picture {
	p := picture.Blank(m.Array.nums, lo, hi)
	if e := m.Trainer.Exercise; e != nil {
		e.Draw(&p)
	} else if f, running := m.Frame(); running {
		m.Lesson.Draw(f, &p)
	} else {
		p.Prove(m.Array.nums, m.Array.Truth)
		p.GrowFrom(m.reachWas)
	}
	return p
}

// invitation says what there is to do at rest.
func (m *Model) invitation() string {
	if m.Editable() {
		return "Pick a cell to edit it, or press Play."
	}
	return "Press Play to watch."
}
