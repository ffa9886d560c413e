package lesson

import (
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/replay"
)

// StepBudget is the number of steps after which a run is stopped. Work is
// counted in steps, not in time, so that it is the same on every device.
const StepBudget = 10_000_000

// A Meter is a [replay.Meter] that stops at [StepBudget].
type Meter struct{ *replay.Meter }

// NewMeter returns a meter before the first step. The caller must close it.
func (l *Lesson) NewMeter(nums []int) Meter { return Meter{replay.NewMeter(l.Approach, nums)} }

// Ended reports whether the run has answered or has used up its budget.
func (m Meter) Ended() bool { return m.Last().Done() || m.Steps() == StepBudget }

// Run takes up to quota more steps.
func (m Meter) Run(quota int) { m.RunTo(math.MaxInt, quota) }

// RunTo takes up to quota more steps toward a number of cells read, and reports
// whether it got there or has ended.
func (m Meter) RunTo(reads, quota int) bool {
	return m.Meter.RunTo(reads, min(quota, StepBudget-m.Steps())) || m.Ended()
}

// A Run is the [trace.Source] of a built-in approach. It stores no trace: it
// replays the approach, and describes only the step that is asked for.
type Run struct {
	Lesson *Lesson

	nums   []int
	truth  *solver.Solution
	cursor *replay.Cursor
	peak   peak
	meter  Meter // runs ahead to find the total

	// The latest event, which each frame asks for several times.
	event    trace.Event
	eventPos int
}

// NewRun returns a run at position 0. The caller must close it, and must not
// use it once nums or its solution has changed.
func (l *Lesson) NewRun(nums []int, truth *solver.Solution) *Run {
	cursor := replay.New(l.Approach, nums)
	return &Run{Lesson: l, nums: nums, truth: truth, cursor: cursor, meter: l.NewMeter(nums), eventPos: -1}
}

func (r *Run) Name() string                     { return r.Lesson.Name }
func (r *Run) Code(l *lang.Language) trace.Code { return listing.For(r.Lesson.ID, l) }
func (r *Run) Pos() int                         { return r.cursor.Pos() }
func (r *Run) Seek(pos, quota int) bool         { return r.cursor.Seek(min(pos, StepBudget), quota) }
func (r *Run) Count(quota int)                  { r.meter.Run(quota) }
func (r *Run) Draw(p *picture.Picture)          { r.Lesson.Draw(r.Frame(), p) }

func (r *Run) Total() (int, bool) {
	if r.cursor.Step().Done() {
		return r.Pos(), true
	}
	return r.meter.Steps(), r.meter.Ended()
}

func (r *Run) Close() {
	r.cursor.Close()
	r.meter.Close()
}

// Frame returns the current step with its context.
func (r *Run) Frame() Frame {
	return Frame{r.cursor.Step(), r.nums, *r.truth, r.cursor.Mark, r.cursor.Calls, &r.peak}
}

func (r *Run) Event() trace.Event {
	if r.eventPos != r.Pos() {
		r.event, r.eventPos = r.describe(), r.Pos()
	}
	return r.event
}

func (r *Run) Vars(l *lang.Language) []trace.Var {
	e := r.Event()
	if len(e.Vars) == 0 {
		return e.Vars
	}
	code := r.Code(l)
	return vars(e.Vars).in(code, code.Find(e.Line))
}

func (r *Run) describe() (e trace.Event) {
	f, l := r.Frame(), r.Lesson
	if r.Pos() == 0 {
		return e
	}
	e.Line, e.Sentence = l.step(f)
	invariant := l.state(f, (*vars)(&e.Vars))
	if len(r.nums) == 0 {
		e.Sentence = text.Say("There are no cells to cross, so the answer is {r " +
			l.Problem.Answer(nil).String() + "}.")
	} else {
		e.Invariant, e.Marks = invariant, slices.Compact(l.marks(f))
		if l.stack != nil {
			e.Stack = l.stack(f)
		}
	}
	e.Reads, e.Answer = f.Reads, l.AnswerAt(f.Step)
	if !f.Done() && r.Pos() == StepBudget {
		e.Sentence = text.Say("Stopped at the budget of # steps, with no answer yet. This is what a judge's "+
			"{w “time limit exceeded”} means.", StepBudget)
	}
	return e
}
