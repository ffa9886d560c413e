package token

import (
	"slices"
	"strings"
	"testing"
)

var (
	indented = &Lexicon{Keywords: []string{"def", "and", "pass"}, LineComments: []string{"#"},
		LongQuotes: []string{"'''"}}
	braced = &Lexicon{LineComments: []string{"//"}, BlockComments: true, RawStrings: true, Directives: "#"}
)

func TestScan(t *testing.T) {
	for _, c := range []struct {
		lexicon     *Lexicon
		code, texts string
		kinds       []Kind
	}{
		{indented, "def f(): pass # x", "def|f|(|)|:|pass",
			[]Kind{Function, Name, OpenParen, CloseParen, Colon, Keyword}},
		{indented, "a and b // 2", "a|and|b|//|2", []Kind{Name, And, Name, Divide, Number}},
		{indented, "'''a\n'b''' true", "'''a\n'b'''|true", []Kind{String, True}},
		{braced, "def && b // 2", "def|&&|b", []Kind{Name, And, Name}},
		{braced, "a!==b/* c */<=~", "a|!==|b|<=|~", []Kind{Name, NotEqual, Name, LessEqual, Symbol}},
		{braced, `# define N 1'000`, "# define|N|1'000", []Kind{Directive, Name, Number}},
		{braced, `R"x(a)")x" "b\"" 'c`, `R"x(a)")x"|"b\""|'c`, []Kind{String, String, String}},
	} {
		var texts []string
		var kinds []Kind
		for _, token := range c.lexicon.Scan(c.code) {
			texts, kinds = append(texts, token.Text), append(kinds, token.Kind)
		}
		if strings.Join(texts, "|") != c.texts || !slices.Equal(kinds, c.kinds) {
			t.Errorf("%q gives %q of the kinds %v", c.code, texts, kinds)
		}
	}
}

func TestPositions(t *testing.T) {
	want := []Token{{Name, "a", 0, 1, 0, true}, {Name, "b", 5, 2, 1, false}, {Name, "c", 13, 3, 2, true}}
	if got := indented.Scan("a \\\n b # x\n  c"); !slices.Equal(got, want) {
		t.Errorf("the tokens are %+v", got)
	}
}

func TestNoSpellingHasTwoKinds(t *testing.T) {
	if all := strings.Fields(strings.Join(spellings[:], " ")); len(all) != len(kinds()) {
		t.Errorf("%d spellings, of which %d differ", len(all), len(kinds()))
	}
}

func FuzzTokensAreOrderedPartsOfTheCode(f *testing.F) {
	f.Add(`R"`)
	f.Add("#  \n'\\")
	f.Fuzz(func(t *testing.T, code string) {
		for _, lexicon := range []*Lexicon{indented, braced} {
			end := 0
			for _, token := range lexicon.Scan(code) {
				if token.Start < end || token.Text == "" || code[token.Start:token.End()] != token.Text {
					t.Fatalf("there is the token %+v", token)
				}
				end = token.End()
			}
		}
	})
}
