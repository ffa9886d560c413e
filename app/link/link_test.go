package link

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/solver/gen"
)

func TestLinksRoundTrip(t *testing.T) {
	for _, hash := range []string{
		"nums=2,3,1,1,4&algo=coverage&step=3&view=watch&lang=python&speed=1",
		"nums=1,100,0&view=watch&problem=fewest",
		"nums=&algo=goal&step=1&view=practice&mode=cards&deck=7&lang=cpp&speed=2&keys=0",
		"gen=random&n=5000&seed=9&algo=ranges&step=77&view=compare&mistake=no-max&lang=go&speed=1",
	} {
		l := Parse(hash + "&unknown=%")
		got := EncodeArray(*l.Array) + "&" + l.Place.Encode()
		if l.HasLanguage {
			got += "&" + l.Settings.Encode()
		}
		if got != hash || l.Errors != nil || l.BadOptions != nil {
			t.Errorf("%s became %s: %q", hash, got, l.Errors)
		}
	}
}

func TestAnArrayMayBeEscapedAndBracketed(t *testing.T) {
	if l := Parse("nums=%5B1%2C%202%2C%5D"); !slices.Equal(l.Array.Nums, []int{1, 2}) {
		t.Errorf("the array is %v: %q", l.Array, l.Errors)
	}
}

func TestDamagedLinks(t *testing.T) {
	for hash, want := range map[string]string{
		"nums=100%":                 "100%",
		"nums=1,2]junk[x":           "index 1",
		"nums=1,,2":                 "index 1",
		"nums=1 2":                  "index 0",
		"nums=1,-2":                 "-2",
		"step=-1":                   "“-1”",
		"step=99999999999999999999": "the step",
		"algo=<b>":                  "“<b>”",
		"view=x":                    "“x”",
		"mode=x":                    "no exercise",
		"deck=x":                    "the deck",
		"problem=x":                 "no problem",
		"mistake=x":                 "no mistake",
		"gen=ones&n=1000001":        "1,000,000",
		"gen=ones":                  "size",
		"gen=twos&n=4":              "“twos”",
		"gen=random&n=4&seed=x":     "seed",
		"v=2":                       "version",
	} {
		if l := Parse(hash); len(l.Errors) != 1 || !strings.Contains(l.Errors[0], want) || l.Array != nil {
			t.Errorf("%s gives the array %v and the errors %q", hash, l.Array, l.Errors)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for hash, want := range map[string]string{
		"lang=cobol":      "“cobol”",
		"lang=typescript": "no listings",
		"lang=":           "no listings",
		"embed=yes":       "embed is “yes”",
		"tab=2":           "tab is “2”",
		"deck=0":          "deck",
	} {
		l := Parse("embed=0&tab=0&" + hash)
		if len(l.BadOptions) != 1 || !strings.Contains(l.BadOptions[0], want) || l.Errors != nil {
			t.Errorf("%s gives the bad options %q and the errors %q", hash, l.BadOptions, l.Errors)
		}
	}
}

func TestOnlyALinkThatNamesCodeLeavesTheFirstScreen(t *testing.T) {
	for hash, first := range map[string]bool{
		"": true, "nums=1,0": true, "view=watch&problem=fewest": true,
		"algo=goal": false, "step=0": false, "lang=go": false, "embed=1": false, "view=check": false,
	} {
		if Parse(hash).FirstScreen != first {
			t.Errorf("%q opens the first screen: %t", hash, !first)
		}
	}
}

func TestAnApproachOrAMistakeImpliesItsProblem(t *testing.T) {
	for _, hash := range []string{"problem=fewest", "algo=levels", "mistake=from-last"} {
		if p := Parse(hash).Problem; p != problem.Fewest {
			t.Errorf("%s is about %s", hash, p.Name)
		}
	}
}

func TestOnlyALanguageWithListingsIsTaken(t *testing.T) {
	for _, l := range lang.All {
		if got := Parse("lang=" + l.ID); got.HasLanguage != l.HasListings() || !got.Language.HasListings() {
			t.Errorf("%s gives %v", l.ID, got.Language)
		}
	}
}

func TestALongArrayFitsALinkOnlyAsItsRecipe(t *testing.T) {
	recipe := gen.Recipe{Shape: gen.Ones, N: 5000}
	_, generatedFits := ArrayPart(array.Spec{Recipe: recipe})
	_, writtenFits := ArrayPart(array.Spec{Nums: recipe.Make()})
	if !generatedFits || writtenFits {
		t.Errorf("the recipe fits: %t, and the cells: %t", generatedFits, writtenFits)
	}
}
