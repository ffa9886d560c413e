// Package practice holds the exercises, makes puzzles and cards for them, and
// keeps the learner's record.
package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Practice is the state of the Practice view. Its array is not that of the other views.
type Practice struct {
	Mode     store.Mode
	Lesson   *lesson.Lesson // the approach to predict
	Cards    *Cards         // nil until they are first opened
	Selected int            // the cell that the keyboard is on, or -1

	BeforeReset *store.Progress // the record that was reset, while that can be undone

	array    *array.Array
	stage    *player.Stage
	store    *store.Store
	random   func() uint64
	exercise Exercise  // the jumps or the prediction; nil until it is needed
	unseen   bool      // no other view has shown the array since it came here
	note     text.Text // follows the exercise's feedback, until the next answer
	out      message.Outbox
}

// New returns the view before any exercise has started. Its seeds come from random.
func New(a *array.Array, stage *player.Stage, s *store.Store, random func() uint64) *Practice {
	return &Practice{Lesson: lesson.Default(), Selected: -1, array: a, stage: stage, store: s, random: random}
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
	switch {
	case p.Mode == store.Cards:
		return p.Cards
	case p.exercise != nil:
	case p.Mode == store.Predict:
		p.exercise = NewPredict(p.Lesson, p.array.Nums(), p.array.Truth)
	default:
		p.exercise = NewJumps(p.array.Nums(), p.array.Truth)
	}
	return p.exercise
}

// Status returns how the exercise stands, with anything that Practice adds to its feedback.
func (p *Practice) Status() Status {
	s := p.Exercise().Status()
	s.Feedback = slices.Concat(s.Feedback, p.note)
	return s
}

// VerdictHidden reports whether the page must not show the array's verdict.
func (p *Practice) VerdictHidden() bool { return !p.Status().Over }

// Reveal scrolls to the cells that the exercise names.
func (p *Practice) Reveal() {
	if named := p.Status().Named; len(named) > 0 {
		p.stage.RevealWith(named[0], named[len(named)-1])
	}
}

// Close ends the attempt, so that the next one starts afresh.
func (p *Practice) Close() {
	if p.exercise != nil {
		p.exercise.Close()
	}
	p.exercise, p.note, p.Selected = nil, nil, -1
}

func (p *Practice) restart() {
	p.Close()
	p.Reveal()
}

// ArrayChanged starts an attempt at the array. One that the learner brings in
// place of a card is for making the jumps.
func (p *Practice) ArrayChanged() {
	if p.Mode == store.Cards {
		if slices.Equal(p.Cards.Nums(), p.array.Nums()) {
			p.Selected = min(p.Selected, p.array.Len()-1)
			p.Reveal()
			return
		}
		p.Mode = store.Jumps
	}
	p.unseen = true
	p.restart()
}

// load asks for nums to become the array.
func (p *Practice) load(nums []int) {
	p.out.Send(message.Open{Array: &array.Spec{Nums: slices.Clone(nums)}})
}

// answered follows the exercise on the stage and in the storage.
func (p *Practice) answered() {
	p.note = nil
	if p.Mode != store.Cards {
		p.score(p.array.Nums(), p.Status())
	} else if p.store.SetRound(p.Cards.Round); !slices.Equal(p.Cards.Nums(), p.array.Nums()) {
		p.load(p.Cards.Nums())
		return
	}
	p.Reveal()
}
