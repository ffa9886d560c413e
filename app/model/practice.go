package model

import (
	"net/url"
	"strconv"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/practice"
)

// A Trainer is the state of the Practice view. Its puzzle is the app's array.
type Trainer struct {
	Predicting bool
	Exercise   practice.Exercise // nil in other views
	Progress   Progress

	puzzle int // the revision of the array that is a puzzle not yet counted
}

// A Progress is the learner's record on generated puzzles.
type Progress struct{ Level, Tried, Solved int }

// SolvesPerLevel is how many solved puzzles raise the level.
const SolvesPerLevel = 3

// noTimeline is the timeline of a view that has no player.
type noTimeline struct{ exercise practice.Exercise }

func (noTimeline) pos() int           { return 0 }
func (noTimeline) seek(_, _ int) bool { return true }
func (noTimeline) count(int)          {}
func (noTimeline) total() (int, bool) { return 0, true }
func (noTimeline) stride() float64    { return 1 }

func (n noTimeline) close() {
	if n.exercise != nil {
		n.exercise.Close()
	}
}

// startExercise begins an attempt at the array.
func (m *Model) startExercise() {
	t := &m.Trainer
	if t.Predicting {
		if !practice.CanPredict(m.Lesson) {
			m.Lesson = lesson.Default()
		}
		t.Exercise = practice.NewPredict(m.Lesson, m.Array.nums, m.Array.Truth)
	} else {
		t.Exercise = practice.NewJumps(m.Array.nums, m.Array.Truth)
	}
	m.Selected = -1
	m.Camera.reveal(t.Exercise.Status().Focus)
}

// SetPredicting picks the exercise, and starts it afresh.
type SetPredicting bool

func (p SetPredicting) apply(m *Model) {
	m.Trainer.Predicting = bool(p)
	m.restart()
}

// NewPuzzle loads the puzzle with this seed, at the learner's level.
type NewPuzzle uint64

func (seed NewPuzzle) apply(m *Model) {
	m.load(swap{nums: practice.Puzzle(m.Trainer.Progress.Level, uint64(seed))})
	m.Trainer.puzzle = m.Array.revision
}

// Pick answers the exercise with a number.
type Pick int

func (p Pick) apply(m *Model) {
	if e := m.Trainer.Exercise; e != nil {
		before := e.Status().Focus
		e.Pick(int(p))
		if m.answered(); e.Status().Focus != before {
			m.Player.phase = 0
		}
	}
}

// PickTyped answers the exercise with what was typed.
type PickTyped string

func (p PickTyped) apply(m *Model) {
	if n, err := strconv.Atoi(string(p)); err == nil && n >= 0 {
		Pick(n).apply(m)
	} else {
		m.confirm("Answer with a whole number, or pick a cell.")
	}
}

// A Turn is any other thing to do in an exercise.
type Turn uint8

// The turns. Each is ignored by the exercise that it does not belong to.
const (
	TakeBack Turn = iota
	Declare
	AskHint
	GiveUp
	Continue
	SayTrue
	SayFalse
)

func (t Turn) apply(m *Model) {
	switch e := m.Trainer.Exercise.(type) {
	case *practice.Jumps:
		if t <= GiveUp {
			[...]func(){TakeBack: e.Back, Declare: e.Declare, AskHint: e.Hint, GiveUp: e.GiveUp}[t]()
		}
	case *practice.Predict:
		if t == Continue {
			e.Continue()
		} else if t >= SayTrue {
			e.Conclude(t == SayTrue)
		}
	default:
		return
	}
	m.answered()
}

// answered follows the exercise with the camera, and counts a finished puzzle once.
func (m *Model) answered() {
	t := &m.Trainer
	s := t.Exercise.Status()
	m.Camera.reveal(s.Focus)
	if !s.Over || t.puzzle != m.Array.revision {
		return
	}
	t.puzzle = 0
	m.changeProgress(func(p *Progress) {
		if p.Tried++; s.Solved {
			if p.Solved++; p.Solved%SolvesPerLevel == 0 && p.Level < practice.Levels {
				p.Level++
				m.confirm("On to level " + strconv.Itoa(p.Level) + ".")
			}
		}
	})
}

// SetLevel sets the level of the next puzzles.
type SetLevel int

func (l SetLevel) apply(m *Model) {
	m.changeProgress(func(p *Progress) { p.Level = min(max(int(l), 1), practice.Levels) })
}

// ResetProgress forgets the learner's record.
type ResetProgress struct{}

func (ResetProgress) apply(m *Model) {
	m.changeProgress(func(p *Progress) { *p = Progress{Level: 1} })
	m.confirm("Your progress was reset.")
}

// changeProgress changes the stored record, which another tab may have added to.
func (m *Model) changeProgress(change func(*Progress)) {
	p := &m.Trainer.Progress
	if !m.store.warned {
		m.read(progressRecord, p.decode)
	}
	change(p)
	m.write(progressRecord, "level="+strconv.Itoa(p.Level)+"&tried="+strconv.Itoa(p.Tried)+"&solved="+strconv.Itoa(p.Solved))
}

func (p *Progress) decode(body string) bool {
	values, err := url.ParseQuery(body)
	ok := err == nil
	number := func(key string) int {
		n, err := strconv.Atoi(values.Get(key))
		ok = ok && err == nil && n >= 0
		return n
	}
	read := Progress{number("level"), number("tried"), number("solved")}
	if ok = ok && read.Level >= 1 && read.Level <= practice.Levels; ok {
		*p = read
	}
	return ok
}
