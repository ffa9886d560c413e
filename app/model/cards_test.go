package model

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/link"
)

const deckLink = "view=practice&mode=cards&deck=52539"

func skipCards(m *Model, n int) {
	for range n {
		do(m, practice.GiveUp, practice.Continue)
	}
}

func TestALinksDeckOutlastsAnotherExercise(t *testing.T) {
	m := open(t, deckLink)
	do(m, practice.SetMode(link.Predict), practice.SetMode(link.Cards))
	wantIn(t, m.Hash(), "deck=52539")
}

func TestAFinishedRoundOutlastsNewCardsAndAnOlderTab(t *testing.T) {
	m := open(t, deckLink)
	older := openWith(t, m.env.Storage, deckLink)
	skipCards(m, practice.DeckSize)
	do(m, practice.NewDeck(7))
	wantIn(t, m.Practice.EarlierDecks()[0].Summary(), "0 of 10 right")
	do(older, practice.SayTrue)
	for _, tab := range []*Model{older, openWith(t, m.env.Storage, deckLink)} {
		wantIn(t, tab.Practice.Cards.Summary(), "0 of 10 right")
	}
}

func TestANumberOutsideTheArrayIsNoAnswer(t *testing.T) {
	m := open(t, deckLink)
	skipCards(m, 1)
	do(m, practice.PickTyped("6"))
	wantIn(t, m.Practice.Cards.Summary()+m.Practice.Status().Feedback.String(), "1 of 10 answered There is no index 6")
}

func TestASharedPuzzleCountsOnce(t *testing.T) {
	m := open(t, "nums=2,0,1&view=practice")
	do(m, practice.Pick(2))
	again := openWith(t, m.env.Storage, "nums=2,0,1&view=practice")
	do(again, practice.Pick(2))
	wantIn(t, again.Practice.Progress.String(), "1 of 1 puzzle")
}
