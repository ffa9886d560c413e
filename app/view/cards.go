package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// cardsHead says how far the round has come, and leads back to each answered card.
func (ps practiceScreen) cardsHead(c *practice.Cards) *dom.Node {
	title := text.Say("Card # of #", c.Card+1, practice.DeckSize)
	if c.Finished() {
		title = text.Say("Done: you got # of # right", c.Score(), practice.DeckSize)
	}
	pips := make([]*dom.Node, practice.DeckSize)
	for i := range pips {
		number := strconv.Itoa(i + 1)
		class, outcome, face := "pip", "", dom.Text(number)
		if c.Missed(i) {
			class, outcome, face = "pip wall", ", missed", icon(glyphCross)
		} else if i < len(c.Answers) {
			class, outcome, face = "pip reach", ", right", icon(glyphTick)
		}
		pips[i] = ps.button(class, model.ToPractice(practice.ShowCard(i)), face).
			TestID("card-"+number).Label("Card "+number+outcome).Attr("title", "Card "+number+outcome).
			Attr("aria-current", pick(i == c.Card, "step", "")).Attr("disabled", pick(i > len(c.Answers), "true", ""))
	}
	return dom.El("div", "deck",
		prose("h2", "", title).TestID("deck-title").Attr("aria-live", "polite"),
		dom.El("div", "pips", pips...).Group("Cards"))
}

// cardButtons returns the ways to answer a card, or to go on from it.
func (ps practiceScreen) cardButtons(c *practice.Cards) *dom.Node {
	asking, buttons := c.Wait() != practice.ForReading, ps.replies(c.Wait(), "Next card", "Yes", "No")
	if c.Finished() {
		copyResult := model.Send(message.Copy{Text: c.Result(), What: "your result"})
		buttons = []*dom.Node{
			dom.When(c.Score() < practice.DeckSize,
				ps.answerButton("See a wrong answer", "next-miss", practice.Continue)),
			ps.button("btn primary", copyResult, dom.Text("Copy result")).ID("answer").TestID("copy-result"),
		}
	} else if !asking {
		buttons[0].Attr("class", "primary")
	}
	skip := dom.When(asking, ps.answerButton("Skip", "pass", practice.GiveUp))
	row := dom.El("div", "row", append(buttons, skip)...)
	// Answering and going on have a place each, so the focus moves to the first control of the new row.
	return dom.El("div", "answers", dom.When(asking, row), dom.When(!asking, row))
}

// deckPanel names the deck, and at the end holds the result.
func (ps practiceScreen) deckPanel(c *practice.Cards) *dom.Node {
	return dom.El("section", "card card-body", dom.El("div", "row wraps",
		dom.Words("b", "record", pick(c.Finished(), c.Result(), "Deck "+strconv.Itoa(c.Deck))).TestID("deck"),
		ps.earlierDecks(),
		dom.Button("btn", dom.Text("New cards")).TestID("new-deck").OnClick(func() {
			ps.do(model.ToPractice(practice.NewDeck(newSeed())))
			ps.do(model.Send(message.ScrollToTop{}))
		}),
	)).Label("Deck")
}

// earlierDecks returns the menu of the other decks that the learner has begun, if there are any.
func (ps practiceScreen) earlierDecks() *dom.Node {
	decks := ps.practice.EarlierDecks()
	return dom.When(len(decks) > 0, ps.menu("decks", dropdown("Earlier decks"), func() []*dom.Node {
		return dom.Each(decks, func(_ int, c *practice.Cards) *dom.Node {
			return ps.item("Deck "+strconv.Itoa(c.Deck), c.Summary(), model.ToPractice(practice.OpenDeck(c.Deck))).
				TestID("earlier-deck")
		})
	}, nil))
}
