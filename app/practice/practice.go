// Package practice holds the two exercises on the shared array, makes puzzles
// for them, and keeps the learner's record.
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

// A Practice is the state of the Practice view.
type Practice struct {
	Predicting bool           // the exercise is [Predict], not [Jumps]
	Lesson     *lesson.Lesson // the approach to predict
	Selected   int            // the cell that the keyboard is on, or -1

	BeforeReset *store.Progress // the record that was reset, while that can be undone

	array    *array.Array
	stage    *player.Stage
	store    *store.Store
	exercise Exercise // nil until it is needed
	puzzle   []int    // the latest puzzle, until it has been counted
	out      message.Outbox
}

// SolvesPerLevel is how many solved puzzles raise the level.
const SolvesPerLevel = 3

// New returns the view before any exercise has started.
func New(a *array.Array, stage *player.Stage, s *store.Store) *Practice {
	return &Practice{Lesson: lesson.Default(), Selected: -1, array: a, stage: stage, store: s}
}

// An Action is something that the learner does in Practice.
type Action interface{ apply(*Practice) }

// Update applies an action.
func (p *Practice) Update(a Action) []message.Message {
	a.apply(p)
	return p.out.Take()
}

// Exercise returns the attempt at the array.
func (p *Practice) Exercise() Exercise {
	if p.exercise == nil {
		if p.Predicting {
			p.exercise = NewPredict(p.Lesson, p.array.Nums(), p.array.Truth)
		} else {
			p.exercise = NewJumps(p.array.Nums(), p.array.Truth)
		}
		p.stage.Reveal(p.exercise.Status().Focus)
	}
	return p.exercise
}

// Reset ends the attempt, so that the next one starts afresh.
func (p *Practice) Reset() {
	if p.exercise != nil {
		p.exercise.Close()
	}
	p.exercise, p.Selected = nil, -1
}

// VerdictHidden reports whether the page must not show the array's verdict.
func (p *Practice) VerdictHidden() bool { return !p.Exercise().Status().Over }

// answered follows the exercise on the stage, and counts a finished puzzle once.
func (p *Practice) answered() {
	s := p.Exercise().Status()
	p.stage.Reveal(s.Focus)
	if !s.Over || p.puzzle == nil || !slices.Equal(p.puzzle, p.array.Nums()) {
		return
	}
	p.puzzle = nil
	p.store.UpdateProgress(func(record *store.Progress) {
		if record.Tried++; s.Solved {
			if record.Solved++; record.Solved%SolvesPerLevel == 0 && record.Level < store.Levels {
				record.Level++
				p.out.Notify("On to level " + strconv.Itoa(record.Level) + ".")
			}
		}
	})
}
