package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
)

// Enter comes from another view, where the approach with this ID was chosen. It
// goes on with whatever is unfinished, or else opens a fresh puzzle.
type Enter string

func (e Enter) apply(p *Practice) {
	if p.Mode == link.Cards {
		Sync{Shown: true}.apply(p)
		return
	}
	if attempts := p.attempts(); p.Array.Len() == 0 && len(attempts) > 0 { // it was left before a restart
		p.Mode, p.Lesson = attempts[0].mode, attempts[0].lesson
		p.load(attempts[0].nums)
		return
	}
	_, isPuzzle := p.openPuzzle(p.Array.Nums())
	unfinished := (p.unseen || isPuzzle) && !p.Status().Over
	if !unfinished || p.Mode != link.Predict {
		Choose(e).apply(p)
	}
	if !unfinished {
		p.loadPuzzle()
	}
}

// Follow opens the exercise of a link. The link's array, if any, is the model's to load.
type Follow link.Link

func (l Follow) apply(p *Practice) {
	Choose(l.Lesson.ID).apply(p)
	if l.Mode == link.Cards {
		p.openCards(l.Deck)
		return
	}
	p.Mode = l.Mode
	if l.Array == nil {
		p.loadPuzzle()
	} else {
		p.adoptPuzzle(l.Array.Nums)
	}
}

// adoptPuzzle makes a shared array count like a generated one, unless the learner has had it before.
func (p *Practice) adoptPuzzle(nums []int) {
	p.readPuzzles()
	known := slices.ContainsFunc(p.puzzles, func(old storedPuzzle) bool { return slices.Equal(old.Nums, nums) })
	if !known && len(nums) > 1 && len(nums) <= maxPredict {
		p.savePuzzle(storedPuzzle{Nums: slices.Clone(nums)})
	}
}

// loadPuzzle loads the latest attempt if it is at this exercise, or the latest puzzle if it
// is unfinished, or else a fresh one.
func (p *Practice) loadPuzzle() {
	p.readPuzzles()
	switch attempts := p.attempts(); {
	case len(attempts) > 0 && attempts[0].mode == p.Mode:
		p.load(attempts[0].nums)
	case len(p.puzzles) > 0 && !p.puzzles[0].Counted:
		p.load(p.puzzles[0].Nums)
	default:
		NewPuzzle(p.random()).apply(p)
	}
}

// NewPuzzle loads the puzzle with this seed, at the learner's level.
type NewPuzzle uint64

func (seed NewPuzzle) apply(p *Practice) {
	p.dropAttempt()
	nums := Puzzle(p.Progress.Level, uint64(seed))
	p.savePuzzle(storedPuzzle{Nums: nums})
	p.load(nums)
}

// openCards goes on with a deck, or starts it. Deck 0 is this tab's own, or else the latest.
func (p *Practice) openCards(deck int) {
	p.readRounds()
	switch {
	case deck != 0:
	case p.Cards != nil:
		deck = p.Cards.Deck
	case len(p.rounds) > 0:
		deck = p.rounds[0].Deck
	default:
		NewDeck(p.random()).apply(p)
		return
	}
	p.Close()
	p.Mode, p.Cards = link.Cards, NewCards(p.round(deck))
	p.saveRound()
	p.load(p.Cards.Nums())
}

// NewDeck starts the cards that this random number picks.
type NewDeck uint64

func (n NewDeck) apply(p *Practice) {
	const decks = 99_999 // few enough that a number can be written on a board
	p.openCards(1 + int(n%decks))
}

// SetMode picks the exercise.
type SetMode link.Mode

func (m SetMode) apply(p *Practice) {
	switch mode := link.Mode(m); {
	case mode == p.Mode:
	case mode == link.Cards:
		p.openCards(0)
	case p.Mode == link.Cards:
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
		p.Lesson = l
		if p.Mode == link.Predict {
			p.restart()
		}
	}
}

// TryAgain starts the attempt afresh.
type TryAgain struct{}

func (TryAgain) apply(p *Practice) {
	p.dropAttempt()
	p.restart()
}

// OpenInWatch makes the array that of the other views, and shows it in Watch.
type OpenInWatch struct{}

func (OpenInWatch) apply(p *Practice) {
	spec := array.Spec{Nums: slices.Clone(p.Array.Nums()), Recipe: p.Array.Spec().Recipe}
	open := message.Open{Array: &spec, InWatch: true}
	if p.Mode == link.Predict {
		open.Approach = p.Lesson.ID
	}
	p.Out.Send(open)
}

// ShowField shows or hides the array's field.
type ShowField bool

func (s ShowField) apply(p *Practice) { p.ShowsField = bool(s) }
