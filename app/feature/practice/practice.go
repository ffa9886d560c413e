// Package practice holds the exercises, makes puzzles and cards for them, and
// keeps the learner's record.
package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Practice is the state of the Practice view. It is a [screen.Screen] with an array of
// its own, so that its puzzles leave the user's array alone.
type Practice struct {
	*screen.Base
	Mode       link.Mode
	Lesson     *lesson.Lesson // the approach to predict
	ShowsField bool           // the learner has asked for the array's field
	Cards      *Cards         // nil until they are first opened

	Progress    Progress
	BeforeReset *Progress // the record that was reset, while that can be undone

	records  records
	puzzles  []storedPuzzle // the latest first
	rounds   []Round        // the latest first
	random   func() uint64
	exercise Exercise  // the jumps or the prediction; nil until it is needed
	moves    []move    // the moves made in that exercise
	unseen   bool      // no other view has shown the array since it came here
	promoted bool      // the exercise has raised the level
	note     text.Text // follows the exercise's feedback, until the next answer
}

// New returns the view before any exercise has started. Its seeds come from random.
func New(b *screen.Base, s *store.Store, random func() uint64) *Practice {
	r := records{
		s.Record("jumpgame.progress"), s.Record("jumpgame.puzzles"), s.Record("jumpgame.cards"),
		s.Record("jumpgame.attempts"),
	}
	return &Practice{Base: b, Lesson: lesson.Default(), Progress: Progress{Level: 1}, records: r, random: random}
}

// An Action is something that the learner does in Practice.
type Action interface{ apply(*Practice) }

// Update applies an action.
func (p *Practice) Update(a Action) { a.apply(p) }

// Exercise returns the attempt at the array.
func (p *Practice) Exercise() Exercise {
	switch {
	case p.Mode == link.Cards:
		return p.Cards
	case p.exercise != nil:
		return p.exercise
	case p.Mode == link.Predict:
		p.exercise = NewPredict(p.Lesson, p.Array.Nums(), p.Array.Truth)
	default:
		p.exercise = NewJumps(p.Array.Nums(), p.Array.Truth)
	}
	p.resumeAttempt()
	return p.exercise
}

// Status returns how the exercise stands, with anything that Practice adds to its feedback.
func (p *Practice) Status() Status {
	s := p.Exercise().Status()
	s.Feedback = slices.Concat(s.Feedback, p.note)
	return s
}

func (p *Practice) HidesVerdict() bool     { return !p.Status().Over }
func (p *Practice) Cells() screen.CellMode { return screen.Clickable }

func (p *Practice) Picture(lo, hi int) picture.Picture {
	pic := picture.Blank(p.Array.Nums(), lo, hi)
	p.Exercise().Draw(&pic)
	return pic
}

func (p *Practice) Locate(place *link.Place) {
	place.View, place.Mode = link.Practice, p.Mode
	switch p.Mode {
	case link.Predict:
		place.Lesson = p.Lesson
	case link.Cards:
		place.Deck = p.Cards.Deck
	}
}

// Reveal scrolls to the cells that the exercise names.
func (p *Practice) Reveal() {
	if named := p.Status().Named; len(named) > 0 {
		p.Stage.RevealWith(named[0], named[len(named)-1])
	}
}

// Close frees the exercise. The next one starts from what is stored.
func (p *Practice) Close() {
	if prediction, ok := p.exercise.(*Predict); ok {
		prediction.Close()
	}
	p.exercise, p.moves, p.note, p.Stage.Selected = nil, nil, nil, -1
	p.promoted = false
}

func (p *Practice) restart() {
	p.Close()
	p.Reveal()
}

// ArrayChanged starts an attempt at the array. One that the learner brings in
// place of a card is for making the jumps.
func (p *Practice) ArrayChanged() {
	if p.Mode == link.Cards {
		if slices.Equal(p.Cards.Nums(), p.Array.Nums()) {
			p.Reveal()
			return
		}
		p.Mode = link.Jumps
	}
	p.unseen = true
	p.restart()
}

// load asks for nums to become the array.
func (p *Practice) load(nums []int) {
	p.Out.Send(message.Open{Array: &array.Spec{Nums: slices.Clone(nums)}})
}

// play makes a move in the exercise.
func (p *Practice) play(m move) {
	m.makeIn(p.Exercise())
	switch {
	case p.Mode == link.Cards:
	case p.Status().Over:
		p.dropAttempt()
	default:
		p.moves = append(p.moves, m)
		p.saveAttempt()
	}
	p.answered()
}

// answered updates the stage and the storage after an answer.
func (p *Practice) answered() {
	p.note = nil
	if p.Mode == link.Cards {
		p.saveRound()
		p.showCard()
	} else {
		p.score(p.Array.Nums(), p.Status())
		const seconds = 0.6 // a hop of the player's own is a little slower than a step of some code
		p.Stage.Animate(picture.Transition{Kind: picture.Step, Seconds: seconds})
	}
	p.Reveal()
}

// showCard puts the card's array on the stage.
func (p *Practice) showCard() {
	if nums := p.Cards.Nums(); !slices.Equal(nums, p.Array.Nums()) {
		p.load(nums)
	}
}
