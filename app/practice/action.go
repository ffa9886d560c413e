package practice

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
)

// SetPredicting picks the exercise, and starts it afresh.
type SetPredicting bool

func (on SetPredicting) apply(p *Practice) {
	p.Predicting = bool(on)
	p.Reset()
}

// Choose picks the approach to predict, if it has values to predict.
type Choose string

func (c Choose) apply(p *Practice) {
	if l, ok := lesson.ByID(string(c)); ok && CanPredict(l) && l != p.Lesson {
		p.Lesson = l
		p.Reset()
	}
}

// NewPuzzle loads the puzzle with this seed, at the learner's level.
type NewPuzzle uint64

func (seed NewPuzzle) apply(p *Practice) {
	p.puzzle = Puzzle(p.store.Progress.Level, uint64(seed))
	p.out.Send(message.Open{Array: &array.Spec{Nums: slices.Clone(p.puzzle)}})
}

// Pick answers the exercise with a number.
type Pick int

func (n Pick) apply(p *Practice) {
	e := p.Exercise()
	before := e.Status().Focus
	e.Pick(int(n))
	if p.answered(); e.Status().Focus != before {
		p.stage.Animate()
	}
}

// PickTyped answers the exercise with what was typed.
type PickTyped string

func (typed PickTyped) apply(p *Practice) {
	if n, err := strconv.Atoi(string(typed)); err == nil && n >= 0 {
		Pick(n).apply(p)
	} else {
		p.out.Notify("Answer with a whole number, or pick a cell.")
	}
}

// A Button is one of an exercise's buttons. The other exercise ignores it.
type Button uint8

// The buttons.
const (
	TakeBack Button = iota
	ToggleImpossible
	AskHint
	GiveUp
	Continue
	SayTrue
	SayFalse
)

func (b Button) apply(p *Practice) {
	switch e := p.Exercise().(type) {
	case *Jumps:
		if b <= GiveUp {
			[...]func(){TakeBack: e.Back, ToggleImpossible: e.ToggleImpossible, AskHint: e.Hint, GiveUp: e.GiveUp}[b]()
		}
	case *Predict:
		if b == Continue {
			e.Continue()
		} else if b >= SayTrue {
			e.Conclude(b == SayTrue)
		}
	}
	p.answered()
}

// Select moves the keyboard to the nearest cell to this index.
type Select int

func (s Select) apply(p *Practice) {
	p.Selected = min(max(int(s), 0), p.array.Len()-1)
	p.stage.Reveal(p.Selected)
}

// EnterStage moves the keyboard to the cell that the exercise is about.
type EnterStage struct{}

func (EnterStage) apply(p *Practice) { Select(p.Exercise().Status().Focus).apply(p) }

// Deselect takes the keyboard off the cells.
type Deselect struct{}

func (Deselect) apply(p *Practice) { p.Selected = -1 }

// StageKey returns what a key does on the stage, or nil.
func (p *Practice) StageKey(name string) Action {
	to, moves := player.MoveSelection(name, p.Selected, p.array.Len())
	switch picks := name == "Enter" || name == " "; {
	case name == "Backspace":
		return TakeBack
	case p.Selected < 0 && (picks || moves):
		return EnterStage{}
	case picks:
		return Pick(p.Selected)
	case moves:
		return Select(to)
	}
	return nil
}

// SetLevel sets the level of the next puzzles.
type SetLevel int

func (l SetLevel) apply(p *Practice) {
	p.store.UpdateProgress(func(record *store.Progress) { record.Level = min(max(int(l), 1), store.Levels) })
}

// ResetProgress forgets the learner's record.
type ResetProgress struct{}

func (ResetProgress) apply(p *Practice) {
	p.store.UpdateProgress(func(record *store.Progress) {
		p.BeforeReset = new(*record)
		*record = store.Progress{Level: 1}
	})
}

// UndoReset brings back the record that was reset, and keeps what was solved since.
type UndoReset struct{}

func (UndoReset) apply(p *Practice) {
	if old := p.BeforeReset; old != nil {
		p.BeforeReset = nil
		p.store.UpdateProgress(func(record *store.Progress) {
			*record = store.Progress{Level: old.Level, Tried: old.Tried + record.Tried, Solved: old.Solved + record.Solved}
		})
	}
}
