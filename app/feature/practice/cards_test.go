package practice

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/jumpgame/jumpgame/app/problem"
)

// rightAnswer finds the answer to a card.
func rightAnswer(c card) []int {
	switch c := c.(type) {
	case rowCard:
		return c.row()
	case foolCard:
		nums := problem.Reach.Counterexample(c.rule)
		for len(nums) < cardCells {
			nums = append([]int{1}, nums...)
		}
		return nums
	}
	n := 0
	for n < cardCells && !c.accepts([]int{n}) {
		n++
	}
	return []int{n}
}

// Links depend on the decks, so this sum never changes.
func TestDecksArePinnedAndCanBeAnswered(t *testing.T) {
	sum := crc32.NewIEEE()
	for deck := 1; deck <= 200; deck++ {
		c := NewCards(Round{Deck: deck})
		for _, card := range c.cards {
			fmt.Fprintln(sum, c.Wait(), c.Nums(), rightAnswer(card))
			c.answer(rightAnswer(card))
			wantSaid(t, c, "Right.")
			c.Continue()
		}
	}
	if got, want := sum.Sum32(), uint32(1413040997); got != want {
		t.Errorf("the decks sum to %d, want %d", got, want)
	}
}
