package practice

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// Cards is the exercise of answering a deck of quick questions, once each and in order.
type Cards struct {
	Round

	cards []card
	draft []int // the row or the array that the learner is building
}

// NewCards goes on with a round.
func NewCards(r Round) *Cards {
	r.Answers = r.Answers[:min(len(r.Answers), DeckSize)]
	c := &Cards{Round: r, cards: deal(r.Deck)}
	c.Show(min(r.Card, DeckSize-1))
	return c
}

// Finished reports whether every card has been answered.
func (c *Cards) Finished() bool { return len(c.Answers) == DeckSize }

// Missed reports whether the card at index i has been answered wrongly, or passed.
func (c *Cards) Missed(i int) bool { return i < len(c.Answers) && !c.cards[i].accepts(c.Answers[i]) }

// Score returns the number of right answers.
func (c *Cards) Score() (right int) {
	for i := range c.Answers {
		if !c.Missed(i) {
			right++
		}
	}
	return right
}

// Summary says how far the round has come.
func (c *Cards) Summary() string {
	if c.Finished() {
		return text.Say("# of # right", c.Score(), DeckSize).String()
	}
	return text.Say("# of # answered", len(c.Answers), DeckSize).String()
}

// Result says how the round went, for the learner to pass on.
func (c *Cards) Result() string {
	marks := ""
	for i := range c.Answers {
		if c.Missed(i) {
			marks += "✗"
		} else {
			marks += "✓"
		}
	}
	return "Jump Game, deck " + strconv.Itoa(c.Deck) + ": " + c.Summary() + " " + marks
}

// Wait returns what the card waits for.
func (c *Cards) Wait() Wait {
	if c.Card < len(c.Answers) {
		return ForReading
	}
	_, wait := c.cards[c.Card].ask()
	return wait
}

// Show turns to the card at index i, if it has been answered or is the next.
func (c *Cards) Show(i int) {
	if i < 0 || i > min(len(c.Answers), DeckSize-1) {
		return
	}
	c.Card, c.draft = i, nil
	switch c.Wait() {
	case ForRow:
		c.draft = make([]int, cardCells)
		c.draft[0] = 1
	case ForArray:
		c.draft = c.cards[i].cells()
	}
}

// Continue turns to the next card to answer or, after the last, to the next miss.
func (c *Cards) Continue() {
	if c.Wait() != ForReading {
		return
	}
	for k := 1; k <= DeckSize && c.Finished(); k++ {
		if i := (c.Card + k) % DeckSize; c.Missed(i) {
			c.Show(i)
			return
		}
	}
	c.Show(len(c.Answers))
}

// Pick answers with a number, or changes that cell of the row or the array.
func (c *Cards) Pick(n int) {
	switch wait := c.Wait(); {
	case n < 0 || n >= cardCells:
	case wait == ForNumber:
		c.answer([]int{n})
	case wait == ForRow:
		c.draft[n] = 1 - c.draft[n]
	case wait == ForArray:
		c.draft[n] = (c.draft[n] + 1) % (largestDraft + 1)
	}
}

// Conclude answers a question of yes or no.
func (c *Cards) Conclude(yes bool) {
	switch {
	case c.Wait() != ForAnswer:
	case yes:
		c.answer([]int{1})
	default:
		c.answer([]int{0})
	}
}

// answer gives the card its answer, unless it has one.
func (c *Cards) answer(a []int) {
	if c.Wait() != ForReading {
		c.Answers, c.draft = append(c.Answers, a), nil
	}
}

// adoptAnswers replaces the first answers with those that are stored.
func (c *Cards) adoptAnswers(stored [][]int) {
	stored = stored[:min(len(stored), DeckSize)]
	c.Answers = slices.Concat(stored, c.Answers[min(len(stored), len(c.Answers)):])
	if c.Wait() == ForReading {
		c.draft = nil
	}
}

// Nums returns the array that belongs on the stage.
func (c *Cards) Nums() (nums []int) {
	switch c.Wait() {
	case ForArray:
		return c.draft
	case ForReading:
		_, p := c.cards[c.Card].explain(c.Answers[c.Card])
		for _, cell := range p.Cells {
			nums = append(nums, cell.Value)
		}
		return nums
	}
	return c.cards[c.Card].cells()
}

// Status returns how the card stands. It is over once it has an answer.
func (c *Cards) Status() (s Status) {
	s.Prompt, _ = c.cards[c.Card].ask()
	switch c.Wait() {
	case ForArray:
		s.Feedback = text.Say("Pick a cell to raise it. After # comes 0.", largestDraft)
	case ForReading:
		verdict := "{r Right.} "
		if len(c.Answers[c.Card]) == 0 {
			verdict = "{w Skipped.} "
		} else if c.Missed(c.Card) {
			verdict = "{w Not quite.} "
		}
		why, _ := c.cards[c.Card].explain(c.Answers[c.Card])
		s.Feedback, s.Over = slices.Concat(text.Say(verdict), why), true
	}
	return s
}

// Draw shows the question or, once it has an answer, the explanation.
func (c *Cards) Draw(p *picture.Picture) {
	if c.Wait() == ForReading {
		_, *p = c.cards[c.Card].explain(c.Answers[c.Card])
		return
	}
	p.Paint(0, p.Len, picture.Neutral)
	c.cards[c.Card].pose(p, c.draft)
}

// ShowCard turns to the card at this index, to review it.
type ShowCard int

func (i ShowCard) apply(p *Practice) {
	if p.Mode == link.Cards && int(i) != p.Cards.Card {
		p.Cards.Show(int(i))
		p.answered()
	}
}

// Building reports whether picking a cell changes a draft, and gives no answer yet.
func (p *Practice) Building() bool { return p.Mode == link.Cards && p.Cards.draft != nil }
