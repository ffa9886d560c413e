package model

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// linkVersion is the version of links and of what is stored in their format.
// A link without v has version 1.
const linkVersion = 1

// A link is what an address, or a stored session, asks for.
type link struct {
	array   *swap // nil if it names none
	lesson  *lesson.Lesson
	step    int
	view    View
	embed   bool
	predict bool

	// Only stored records have these.
	name      string
	language  listing.Language
	speed     Speed
	plainKeys bool

	problems []string // a sentence for each part that could not be read
}

// parseLink reads as much of a hash, without its #, as it can.
func parseLink(hash string) link {
	l := link{lesson: lesson.Default(), speed: normalSpeed, plainKeys: true}
	var recipe gen.Recipe
	recipeOK := true
	for pair := range strings.SplitSeq(hash, "&") {
		key, value, _ := strings.Cut(pair, "=")
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		}
		switch key {
		case "v":
			if value != strconv.Itoa(linkVersion) {
				l.complain("its version, " + text.Quote(value) + ", is not one that this app knows.")
			}
		case "nums":
			l.readNums(value)
		case "gen":
			if recipe.Shape = gen.Shape(value); !slices.Contains(gen.Shapes(), recipe.Shape) {
				recipeOK = l.complain("there is no generator called " + text.Quote(value) + ".")
			}
		case "n":
			var ok bool
			recipe.N, ok = l.number("the size n", value, parse.MaxCells)
			recipeOK = recipeOK && ok
		case "seed":
			var err error
			if recipe.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
				recipeOK = l.complain("the seed " + text.Quote(value) + " is not a whole number.")
			}
		default:
			l.readSetting(key, value)
		}
	}
	if recipe.Shape != "" && recipeOK && l.array == nil {
		if recipe.N == 0 {
			l.complain("its generator needs a size n of 1 or more.")
		} else {
			l.array = &swap{recipe: recipe}
		}
	}
	return l
}

func (l *link) readSetting(key, value string) {
	switch key {
	case "algo":
		if found, ok := lesson.ByID(value); ok {
			l.lesson = found
		} else {
			l.complain("there is no approach called " + text.Quote(value) + ".")
		}
	case "step":
		l.step, _ = l.number("the step", value, 1<<31-1)
	case "view":
		if i := slices.Index(viewIDs[:], value); i >= 0 {
			l.view = View(i)
		} else {
			l.complain("there is no view called " + text.Quote(value) + ".")
		}
	case "mode":
		if l.predict = value == "predict"; !l.predict && value != "jumps" {
			l.complain("there is no exercise called " + text.Quote(value) + ".")
		}
	case "embed":
		l.embed = value == "1"
	case "lang":
		if i := slices.IndexFunc(listing.Languages(), func(l listing.Language) bool { return l.ID() == value }); i >= 0 {
			l.language = listing.Languages()[i]
		}
	case "speed":
		if times, err := strconv.ParseFloat(value, 64); err == nil && slices.Contains(speeds[:], times) {
			l.speed = Speed(slices.Index(speeds[:], times))
		}
	case "name":
		l.name = value
	case "keys":
		l.plainKeys = value != "0"
	}
}

func (l *link) readNums(value string) {
	// The space after each comma keeps 1,100 from looking like a thousand.
	result, err := parse.Text("[" + strings.ReplaceAll(strings.Trim(value, "[]"), ",", ", ") + "]")
	if bad, ok := errors.AsType[*parse.Error](err); ok {
		l.complain("its array cannot be read: " + bad.Cause)
		return
	}
	l.array = &swap{nums: result.Nums}
}

func (l *link) number(what, value string, most int) (int, bool) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 0 || n > most {
		return 0, l.complain(what + " is " + text.Quote(value) + ", not a whole number from 0 to " + text.Number(most) + ".")
	}
	return n, true
}

// complain records a problem, and returns false.
func (l *link) complain(problem string) bool {
	l.problems = append(l.problems, problem)
	return false
}

// encodeArray writes an array as the part of a link that names it.
func encodeArray(nums []int, recipe gen.Recipe) string {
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
