package link

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// A View is one of the app's tabs.
type View uint8

// The views, in the order of their tabs.
const (
	Watch View = iota
	Compare
	Practice
	Check
)

var viewIDs = []string{"watch", "compare", "practice", "check"}

// ID returns the view's name in links.
func (v View) ID() string { return viewIDs[v] }

// A Mode is one of the exercises in Practice.
type Mode uint8

// The modes, in the order of their buttons.
const (
	Jumps Mode = iota
	Predict
	Cards
)

var modeIDs = []string{"jumps", "predict", "cards"}

// ID returns the mode's name in links.
func (m Mode) ID() string { return modeIDs[m] }

// A Place says what is done with an array.
type Place struct {
	View    View
	Problem *problem.Problem
	Lesson  *lesson.Lesson // it may be about another problem
	Step    int
	Mode    Mode // in Practice
	Deck    int  // the seed of the cards, or 0

	FirstScreen bool // Watch shows only the array, so the lesson and the step do not count

	Mistakes bool             // Compare shows the common mistakes
	Mistake  *mistake.Mistake // the one of them that is open, if any
}

// noMistake stands in a link for the list of mistakes with none of them open.
const noMistake = "none"

// Encode returns the place as a part of a link.
func (p Place) Encode() string {
	s := "view=" + p.View.ID()
	if !p.FirstScreen {
		s = "algo=" + p.Lesson.ID + "&step=" + strconv.Itoa(p.Step) + "&" + s
	}
	if p.Problem != problem.Default {
		s += "&problem=" + p.Problem.ID
	}
	if p.Mistake != nil {
		s += "&mistake=" + p.Mistake.ID
	} else if p.Mistakes {
		s += "&mistake=" + noMistake
	}
	if p.View == Practice && p.Mode != Jumps {
		s += "&mode=" + p.Mode.ID()
	}
	if p.Deck != 0 {
		s += "&deck=" + strconv.Itoa(p.Deck)
	}
	return s
}

// Settings are the user's preferences.
type Settings struct {
	Language      *lang.Language // of the listings
	Speed         player.Speed
	CharacterKeys bool // the shortcuts that are a single character are on
}

// Encode returns the settings as a part of a link.
func (s Settings) Encode() string {
	body := "lang=" + s.Language.ID + "&speed=" + strconv.FormatFloat(s.Speed.Factor(), 'f', -1, 64)
	if !s.CharacterKeys {
		body += "&keys=0"
	}
	return body
}
