package practice

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Round is how far a learner has come in a deck of cards.
type Round struct {
	Deck    int     // the seed of the cards; 0 stands for no round
	Card    int     // the index of the card that is shown
	Answers [][]int // the answers so far, in order; an empty one is a pass
}

// maxRounds is the number of decks whose rounds are kept.
const maxRounds = 20

func (r Round) encode() string {
	line := "deck=" + strconv.Itoa(r.Deck) + "&card=" + strconv.Itoa(r.Card)
	for _, answer := range r.Answers {
		line += "&" + link.EncodeArray(array.Spec{Nums: answer})
	}
	return line
}

func decodeRound(line string) (r Round, ok bool) {
	values, err := url.ParseQuery(line)
	card, cardErr := strconv.Atoi(values.Get("card"))
	r = Round{Deck: link.Parse(line).Deck, Card: card}
	for _, list := range values["nums"] {
		answer, problem := link.ParseNums(list)
		if problem != "" {
			return r, false
		}
		r.Answers = append(r.Answers, answer)
	}
	return r, err == nil && cardErr == nil && r.Deck != 0 && card >= 0 && card <= len(r.Answers)
}

// readRounds brings the rounds up to date. The cards on the screen take up the answers that another
// tab has given, since the first answer to a card is the one that counts.
func (p *Practice) readRounds() {
	p.rounds = store.ReadLines(p.records.cards, decodeRound)
	if p.Cards != nil {
		p.Cards.adoptAnswers(p.round(p.Cards.Deck).Answers)
	}
}

// round returns the stored round of a deck, or else a new one.
func (p *Practice) round(deck int) Round {
	if i := slices.IndexFunc(p.rounds, func(r Round) bool { return r.Deck == deck }); i >= 0 {
		return p.rounds[i]
	}
	return Round{Deck: deck}
}

// saveRound stores the round on the screen as the latest. Of the others it keeps those that have an answer.
func (p *Practice) saveRound() {
	p.readRounds()
	others := p.otherRounds()
	p.rounds = append([]Round{p.Cards.Round}, others[:min(len(others), maxRounds-1)]...)
	store.WriteLines(p.records.cards, p.rounds, Round.encode)
}

func (p *Practice) otherRounds() []Round {
	return slices.DeleteFunc(slices.Clone(p.rounds), func(r Round) bool {
		return r.Deck == p.Cards.Deck || len(r.Answers) == 0
	})
}

// EarlierDecks returns the other decks that the learner has begun, the latest first.
func (p *Practice) EarlierDecks() (decks []*Cards) {
	for _, r := range p.otherRounds() {
		decks = append(decks, NewCards(r))
	}
	return decks
}

// OpenDeck goes on with the deck that has this number.
type OpenDeck int

func (deck OpenDeck) apply(p *Practice) { p.openCards(int(deck)) }
