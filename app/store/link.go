package store

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Link is what an address asks for. Stored records have the same form.
type Link struct {
	Array *array.Spec // nil if it names none
	Place
	Settings
	HasLanguage bool // it names the language of the listings
	InTab       bool // the array is too long for the address, and this tab keeps it
	Embed       bool
	Problems    []string // a sentence for each part that could not be read

	name string // of a saved array
}

// ParseLink reads as much of a hash, without its #, as it can.
func ParseLink(hash string) Link {
	l := Link{Place: Place{Lesson: lesson.Default()}, Settings: Settings{Language: trace.Python, Speed: player.NormalSpeed, CharacterKeys: true}}
	var recipe gen.Recipe
	recipeOK := true
	for pair := range strings.SplitSeq(hash, "&") {
		key, value, _ := strings.Cut(pair, "=")
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		}
		switch key {
		case "v":
			if value != version {
				l.addProblem("its version, " + text.Quote(value) + ", is not one that this app knows.")
			}
		case "nums":
			l.readNums(value)
		case "gen":
			if recipe.Shape = gen.Shape(value); !slices.Contains(gen.Shapes(), recipe.Shape) {
				recipeOK = l.addProblem("there is no generator called " + text.Quote(value) + ".")
			}
		case "n":
			var ok bool
			recipe.N, ok = l.number("the size n", value, parse.MaxCells)
			recipeOK = recipeOK && ok
		case "seed":
			var err error
			if recipe.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
				recipeOK = l.addProblem("the seed " + text.Quote(value) + " is not a whole number.")
			}
		default:
			l.readSetting(key, value)
		}
	}
	if recipe.Shape != "" && recipeOK && l.Array == nil {
		if recipe.N == 0 {
			l.addProblem("its generator needs a size n of 1 or more.")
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
			l.addProblem("there is no approach called " + text.Quote(value) + ".")
		}
	case "step":
		l.Step, _ = l.number("the step", value, 1<<31-1)
	case "view":
		if i := slices.Index(viewIDs[:], value); i >= 0 {
			l.View = View(i)
		} else {
			l.addProblem("there is no view called " + text.Quote(value) + ".")
		}
	case "mode":
		if i := slices.Index(modeIDs[:], value); i >= 0 {
			l.Mode = Mode(i)
		} else {
			l.addProblem("there is no exercise called " + text.Quote(value) + ".")
		}
	case "deck":
		l.Deck, _ = l.number("the deck", value, 1<<31-1)
	case "tab":
		l.InTab = value == "1"
	case "embed":
		l.Embed = value == "1"
	case "lang":
		if i := slices.IndexFunc(listing.Languages(), func(l trace.Language) bool { return l.ID() == value }); i >= 0 {
			l.Language, l.HasLanguage = listing.Languages()[i], true
		}
	case "speed":
		factor, _ := strconv.ParseFloat(value, 64)
		l.Speed = player.SpeedOf(factor)
	case "name":
		l.name = value
	case "keys":
		l.CharacterKeys = value != "0"
	}
}

func (l *Link) readNums(value string) {
	if nums, problem := readList(value); problem != "" {
		l.addProblem("its array cannot be read: " + problem)
	} else {
		l.Array = &array.Spec{Nums: nums}
	}
}

func (l *Link) number(what, value string, most int) (int, bool) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 0 || n > most {
		return 0, l.addProblem(what + " is " + text.Quote(value) + ", not a whole number from 0 to " + text.Number(most) + ".")
	}
	return n, true
}

// addProblem records a problem, and returns false.
func (l *Link) addProblem(problem string) bool {
	l.Problems = append(l.Problems, problem)
	return false
}

// EncodeArray writes an array as the part of a link that names it.
func EncodeArray(spec array.Spec) string {
	nums, recipe := spec.Nums, spec.Recipe
	const plainCells = 200 // up to here, even a generated array is spelled out
	if recipe.Shape != "" && recipe.N > plainCells {
		s := "gen=" + string(recipe.Shape) + "&n=" + strconv.Itoa(recipe.N)
		if recipe.Seed != 0 {
			s += "&seed=" + strconv.FormatUint(recipe.Seed, 10)
		}
		return s
	}
	b := append(make([]byte, 0, 2*len(nums)+5), "nums="...)
	for i, v := range nums {
		if i > 0 {
			b = append(b, ',')
		}
		if v < 10 {
			b = append(b, '0'+byte(v)) // a million of these are worth the shortcut
		} else {
			b = strconv.AppendInt(b, int64(v), 10)
		}
	}
	return string(b)
}

// LinkTo returns the part of a link that names an array, if it fits one.
func LinkTo(spec array.Spec) (part string, fits bool) {
	const most = 8000 // characters; servers, mail and chat programs cut longer addresses
	if !spec.Generated() && 2*len(spec.Nums) > most {
		return "", false
	}
	part = EncodeArray(spec)
	return part, len(part) <= most
}
