// Package link reads and writes addresses. Stored records name arrays and places in the same form.
package link

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// version is that of links. One without v has version 1.
const version = "1"

// A Link is what an address asks for.
type Link struct {
	Array *array.Spec // nil if it names none
	Place
	Settings
	HasLanguage bool // it names the language of the listings
	InTab       bool // the array is too long for the address, and this tab keeps it
	Embed       bool
	Errors      []string // a sentence for each part of the array or the place that could not be read
	BadOptions  []string // one for each option that could not be read, which casts no doubt on the rest
}

// Parse reads as much of a hash, without its #, as it can.
func Parse(hash string) Link {
	l := Link{
		Place:    Place{Lesson: lesson.Default()},
		Settings: Settings{Language: lang.Default, Speed: player.NormalSpeed, CharacterKeys: true},
	}
	var recipe gen.Recipe
	recipeOK, namesCode := true, false
	for pair := range strings.SplitSeq(hash, "&") {
		key, value, _ := strings.Cut(pair, "=")
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		}
		namesCode = namesCode || key == "algo" || key == "step" || key == "lang"
		switch key {
		case "v":
			if value != version {
				l.addError("its version, " + text.Quote(value) + ", is not one that this app knows.")
			}
		case "nums":
			if nums, why := ParseNums(value); why != "" {
				l.addError("its array cannot be read: " + why)
			} else {
				l.Array = &array.Spec{Nums: nums}
			}
		case "gen":
			recipe.Shape = gen.Shape(value)
			if !slices.Contains(gen.Shapes(), recipe.Shape) {
				recipeOK = l.addUnknown("generator", value)
			}
		case "n":
			var ok bool
			recipe.N, ok = l.number("the size n", value, parse.MaxCells)
			recipeOK = recipeOK && ok
		case "seed":
			var err error
			recipe.Seed, err = strconv.ParseUint(value, 10, 64)
			if err != nil {
				recipeOK = l.addError("the seed " + text.Quote(value) + " is not a whole number.")
			}
		default:
			l.readSetting(key, value)
		}
	}
	l.FirstScreen = l.View == Watch && !namesCode && !l.Embed
	if l.Problem == nil {
		l.Problem = l.Lesson.Problem
	}
	if !slices.Contains(l.Problem.Mistakes, l.Mistake) {
		l.Mistake = nil
	}
	if recipe.Shape != "" && recipeOK && l.Array == nil {
		if recipe.N == 0 {
			l.addError("its generator needs a size n of 1 or more.")
		} else {
			l.Array = &array.Spec{Recipe: recipe}
		}
	}
	return l
}

func (l *Link) readSetting(key, value string) {
	switch key {
	case "algo":
		if found, ok := lesson.ByID(value); ok {
			l.Lesson = found
		} else {
			l.addUnknown("approach", value)
		}
	case "problem":
		if found, ok := problem.ByID(value); ok {
			l.Problem = found
		} else {
			l.addUnknown("problem", value)
		}
	case "mistake":
		l.readMistake(value)
	case "step":
		l.Step, _ = l.number("the step", value, 1<<31-1)
	case "view":
		l.View = View(l.oneOf("view", viewIDs, value))
	case "mode":
		l.Mode = Mode(l.oneOf("exercise", modeIDs, value))
	case "deck":
		deck, ok := l.number("the deck", value, 1<<31-1)
		l.Deck = deck
		if ok && deck == 0 {
			l.addBadOption("its deck needs a number of 1 or more.")
		}
	case "tab":
		l.InTab = l.isOn(key, value)
	case "embed":
		l.Embed = l.isOn(key, value)
	case "lang":
		if language, ok := lang.ByID(value); ok && language.HasListings() {
			l.Language, l.HasLanguage = language, true
		} else {
			l.addBadOption("there are no listings in a language called " + text.Quote(value) + ".")
		}
	case "speed":
		factor, _ := strconv.ParseFloat(value, 64)
		l.Speed = player.SpeedOf(factor)
	case "keys":
		l.CharacterKeys = value != "0"
	}
}

// readMistake reads the ID of a mistake, which stands for its view and its problem too.
func (l *Link) readMistake(id string) {
	l.View, l.Mistakes = Compare, true
	for _, p := range problem.All {
		for _, m := range p.Mistakes {
			if m.ID == id {
				l.Problem, l.Mistake = p, m
			}
		}
	}
	if l.Mistake == nil && id != noMistake {
		l.addUnknown("mistake", id)
	}
}

// oneOf returns the index of an ID, or else 0.
func (l *Link) oneOf(what string, ids []string, id string) int {
	i := slices.Index(ids, id)
	if i < 0 {
		l.addUnknown(what, id)
	}
	return max(i, 0)
}

// isOn reads an option that is 1 or 0.
func (l *Link) isOn(key, value string) bool {
	if value != "1" && value != "0" {
		l.addBadOption("its option " + key + " is " + text.Quote(value) + ", not 1 or 0.")
	}
	return value == "1"
}

func (l *Link) addBadOption(sentence string) { l.BadOptions = append(l.BadOptions, sentence) }

func (l *Link) number(what, value string, most int) (int, bool) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 0 || n > most {
		return 0, l.addError(what + " is " + text.Quote(value) +
			", not a whole number from 0 to " + text.Number(most) + ".")
	}
	return n, true
}

// addError records what could not be read, and returns false.
func (l *Link) addError(sentence string) bool {
	l.Errors = append(l.Errors, sentence)
	return false
}

// addUnknown is [Link.addError] for an ID that names nothing.
func (l *Link) addUnknown(what, id string) bool {
	return l.addError("there is no " + what + " called " + text.Quote(id) + ".")
}
