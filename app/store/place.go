package store

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/trace"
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

var viewIDs = [...]string{"watch", "compare", "practice", "check"}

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

var modeIDs = [...]string{"jumps", "predict", "cards"}

// ID returns the mode's name in links.
func (m Mode) ID() string { return modeIDs[m] }

// A Place says what is done with an array.
type Place struct {
	View   View
	Lesson *lesson.Lesson
	Step   int
	Mode   Mode // in Practice
	Deck   int  // the seed of the cards, or 0
}

// Encode returns the place as a part of a link.
func (p Place) Encode() string {
	s := "algo=" + p.Lesson.ID + "&step=" + strconv.Itoa(p.Step) + "&view=" + p.View.ID()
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
	Language      trace.Language // of the listings
	Speed         player.Speed
	CharacterKeys bool // the shortcuts that are a single character are on
}

func (s Settings) encode() string {
	body := "lang=" + s.Language.ID() + "&speed=" + strconv.FormatFloat(s.Speed.Factor(), 'f', -1, 64)
	if !s.CharacterKeys {
		body += "&keys=0"
	}
	return body
}
