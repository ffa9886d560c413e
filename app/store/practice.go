package store

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
)

// A Puzzle is a generated array, and how it stands in the learner's record.
type Puzzle struct {
	Nums    []int
	Helped  bool // the learner has slipped, taken a hint or seen the verdict
	Counted bool // it is in the [Progress]
}

// maxPuzzles is how many are kept, so that each of several tabs can have its own.
const maxPuzzles = 8

// ReadPuzzles brings [Store.Puzzles] up to date.
func (s *Store) ReadPuzzles() {
	s.read(&s.puzzles, func(body string) bool {
		var puzzles []Puzzle
		for line := range strings.FieldsSeq(body) {
			spec := ParseLink(line).Array
			if spec == nil || len(spec.Nums) < 2 {
				return false
			}
			puzzles = append(puzzles, Puzzle{spec.Nums, strings.Contains(line, "&helped=1"), strings.Contains(line, "&counted=1")})
		}
		s.Puzzles = puzzles
		return true
	})
}

// SetPuzzle stores a puzzle as the latest, in place of any with the same cells.
func (s *Store) SetPuzzle(p Puzzle) {
	s.ReadPuzzles()
	puzzles, body := []Puzzle{p}, p.encode()
	for _, old := range s.Puzzles {
		if len(puzzles) < maxPuzzles && !slices.Equal(old.Nums, p.Nums) {
			puzzles, body = append(puzzles, old), body+"\n"+old.encode()
		}
	}
	s.Puzzles = puzzles
	s.write(&s.puzzles, body)
}

func (p Puzzle) encode() string {
	line := EncodeArray(array.Spec{Nums: p.Nums})
	if p.Helped {
		line += "&helped=1"
	}
	if p.Counted {
		line += "&counted=1"
	}
	return line
}

// A Round is how far a learner has come in a deck of cards.
type Round struct {
	Deck    int     // the seed of the cards; 0 stands for no round
	Card    int     // the index of the one that is shown
	Answers [][]int // to the first cards; an empty one is a pass
}

// Round returns the latest round of cards.
func (s *Store) Round() (round Round) {
	s.read(&s.cards, func(body string) bool {
		values, err := url.ParseQuery(body)
		card, cardErr := strconv.Atoi(values.Get("card"))
		r := Round{Deck: ParseLink(body).Deck, Card: card}
		for _, list := range values["nums"] {
			answer, problem := readList(list)
			if problem != "" {
				return false
			}
			r.Answers = append(r.Answers, answer)
		}
		if err != nil || cardErr != nil || r.Deck == 0 || card < 0 || card > len(r.Answers) {
			return false
		}
		round = r
		return true
	})
	return round
}

// SetRound stores the latest round of cards.
func (s *Store) SetRound(r Round) {
	body := "deck=" + strconv.Itoa(r.Deck) + "&card=" + strconv.Itoa(r.Card)
	for _, answer := range r.Answers {
		body += "&" + EncodeArray(array.Spec{Nums: answer})
	}
	s.write(&s.cards, body)
}
