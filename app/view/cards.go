package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/practice"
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
		pips[i] = ps.button(class, model.ToPractice(practice.ShowCard(i)), face).TestID("card-"+number).Label("Card "+number+outcome).
			Attr("aria-current", pick(i == c.Card, "step", "")).Attr("disabled", pick(i > len(c.Answers), "true", ""))
	}
	return dom.El("div", "deck",
		prose("h2", "", title).TestID("deck-title").Attr("aria-live", "polite"),
		dom.El("div", "pips", pips...).Role("group").Label("Cards"))
}

// cardButtons returns the ways to answer a card, or to go on from it.
func (ps practiceScreen) cardButtons(c *practice.Cards) *dom.Node {
	var buttons []*dom.Node
	switch wait := c.Wait(); {
	case c.Finished():
		buttons = []*dom.Node{
			dom.When(c.Score() < practice.DeckSize, ps.answerButton("Review a miss", "next-miss", practice.Continue)),
			ps.button("btn primary", model.Send(message.Copy{Text: c.Result(), What: "your result"}), dom.Text("Copy result")).ID("answer").TestID("copy-result"),
		}
	case wait == practice.ForReading:
		buttons = []*dom.Node{ps.button("btn primary", model.ToPractice(practice.Continue), dom.Text("Next card")).ID("answer").TestID("continue")}
	case wait == practice.ForAnswer:
		buttons = []*dom.Node{ps.answerButton("Yes", "say-true", practice.SayTrue).ID("answer"), ps.answerButton("No", "say-false", practice.SayFalse)}
	case wait == practice.ForNumber:
		buttons = []*dom.Node{ps.guessForm()}
	default:
		buttons = []*dom.Node{ps.button("btn primary", model.ToPractice(practice.Submit), dom.Text("Check")).TestID("submit")}
	}
	asking := c.Wait() != practice.ForReading
	row := dom.El("div", "row", append(buttons, dom.When(asking, ps.answerButton("Skip", "pass", practice.GiveUp)))...)
	// Answering and going on have a place each, so the focus moves to the first control of the new row.
	return dom.El("div", "answers", dom.When(asking, row), dom.When(!asking, row))
}

// deckPanel names the deck, and at the end holds the result.
func (ps practiceScreen) deckPanel(c *practice.Cards) *dom.Node {
	return dom.El("section", "card card-body", dom.El("div", "row wraps",
		dom.El("p", "record",
			dom.Words("b", "", pick(c.Finished(), c.Result(), "Deck "+strconv.Itoa(c.Deck)+".")+" ").TestID("deck"),
			dom.Words("span", "hint", "Share gives a class the same ten cards.")),
		dom.Button("btn", dom.Text("New cards")).TestID("new-deck").On("click", func(app.Context, app.Event) {
			ps.do(model.ToPractice(practice.NewDeck(newSeed())))
			ps.do(model.Send(message.ScrollToTop{}))
		}),
	)).Label("Deck")
}
