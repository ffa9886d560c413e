package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
)

// Enter comes from another view, where the approach with this ID was chosen. It
// goes on with whatever is unfinished, or else opens a fresh puzzle.
type Enter string

func (e Enter) apply(p *Practice) {
	if p.Mode == store.Cards {
		return
	}
	_, isPuzzle := p.openPuzzle(p.array.Nums())
	unfinished := (p.unseen || isPuzzle) && !p.Status().Over
	if !unfinished || p.Mode != store.Predict {
		Choose(e).apply(p)
	}
	if !unfinished {
		p.loadPuzzle()
	}
}

// Follow opens the exercise of a link. The link's array, if any, is the model's to load.
type Follow store.Link

func (l Follow) apply(p *Practice) {
	Choose(l.Lesson.ID).apply(p)
	if l.Mode == store.Cards {
		p.openCards(l.Deck)
	} else if p.Mode = l.Mode; l.Array == nil {
		p.loadPuzzle()
	}
}

// loadPuzzle loads the latest puzzle if it is unfinished, or else a fresh one.
func (p *Practice) loadPuzzle() {
	if p.store.ReadPuzzles(); len(p.store.Puzzles) > 0 && !p.store.Puzzles[0].Counted {
		p.load(p.store.Puzzles[0].Nums)
	} else {
		NewPuzzle(p.random()).apply(p)
	}
}

// NewPuzzle loads the puzzle with this seed, at the learner's level.
type NewPuzzle uint64

func (seed NewPuzzle) apply(p *Practice) {
	nums := Puzzle(p.store.Progress.Level, uint64(seed))
	p.store.SetPuzzle(store.Puzzle{Nums: nums})
	p.load(nums)
}

// openCards goes on with a deck, or starts it. Deck 0 is the latest, if there is one.
func (p *Practice) openCards(deck int) {
	round := p.store.Round()
	if deck != 0 && deck != round.Deck {
		round = store.Round{Deck: deck}
	}
	if round.Deck == 0 {
		NewDeck(p.random()).apply(p)
		return
	}
	p.Close()
	p.Mode, p.Cards = store.Cards, NewCards(round)
	p.load(p.Cards.Nums())
}

// NewDeck starts the cards that this random number picks.
type NewDeck uint64

func (n NewDeck) apply(p *Practice) {
	const decks = 99_999 // few enough that a number can be written on a board
	p.store.SetRound(store.Round{Deck: 1 + int(n%decks)})
	p.openCards(1 + int(n%decks))
}

// SetMode picks the exercise.
type SetMode store.Mode

func (m SetMode) apply(p *Practice) {
	switch mode := store.Mode(m); {
	case mode == p.Mode:
	case mode == store.Cards:
		p.openCards(0)
	case p.Mode == store.Cards:
		p.Mode = mode
		p.loadPuzzle()
	default:
		p.Mode = mode
		p.restart()
	}
}

// Choose picks the approach to predict, if it has values to predict.
type Choose string

func (c Choose) apply(p *Practice) {
	if l, ok := lesson.ByID(string(c)); ok && CanPredict(l) && l != p.Lesson {
		if p.Lesson = l; p.Mode == store.Predict {
			p.restart()
		}
	}
}

// TryAgain starts the attempt afresh.
type TryAgain struct{}

func (TryAgain) apply(p *Practice) { p.restart() }

// OpenInWatch makes the array that of the other views, and shows it in Watch.
type OpenInWatch struct{}

func (OpenInWatch) apply(p *Practice) {
	open := message.Open{Array: &array.Spec{Nums: slices.Clone(p.array.Nums()), Recipe: p.array.Spec().Recipe}, InWatch: true}
	if p.Mode == store.Predict {
		open.Approach = p.Lesson.ID
	}
	p.out.Send(open)
}
