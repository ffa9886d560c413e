package listing_test

import (
	"go/format"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// eachListing runs test on every approach in every language.
func eachListing(t *testing.T, test func(*testing.T, solver.Approach, listing.Listing)) {
	for _, a := range solver.Approaches() {
		for _, l := range listing.Languages() {
			t.Run(a.ID+"/"+l.ID(), func(t *testing.T) { test(t, a, listing.For(a.ID, l)) })
		}
	}
}

// shown returns a row as it appears on the screen.
func shown(row listing.Row) string {
	var b strings.Builder
	for _, token := range row.Tokens {
		b.WriteString(token.Text)
	}
	return b.String()
}

func TestEachLineMarksOneRow(t *testing.T) {
	eachListing(t, func(t *testing.T, a solver.Approach, code listing.Listing) {
		var want [solver.No + 1]int
		for nums := range gen.All(4) {
			for s := range a.Steps(nums) {
				want[s.Line] = 1
			}
		}
		for line := range solver.No + 1 {
			got := 0
			for _, row := range code.Rows {
				if !row.Marks(line) {
					continue
				}
				got++
				answers := line == solver.Yes || line == solver.No
				if text := shown(row); strings.Contains(text, "return ") != answers ||
					strings.Contains(text, "if ") != (line == solver.Check) {
					t.Errorf("line %d marks the wrong kind of statement: %q", line, text)
				}
			}
			if got != want[line] {
				t.Errorf("line %d marks %d rows, want %d", line, got, want[line])
			}
		}
	})
}

func TestListingsUseTheVariablesShownBesideThem(t *testing.T) {
	variables := map[string][]string{
		"longest":  {"i"},
		"table":    {"ok", "i", "t"},
		"search":   {"stack", "seen", "top", "t"},
		"ranges":   {"start", "end", "farthest", "i", "jumps"},
		"coverage": {"i", "jump", "coverage"},
		"goal":     {"i", "goal"},
	}
	eachListing(t, func(t *testing.T, a solver.Approach, code listing.Listing) {
		if len(variables[a.ID]) == 0 {
			t.Fatal("this test does not know the approach's variables")
		}
		for _, name := range variables[a.ID] {
			if !slices.ContainsFunc(code.Rows, func(row listing.Row) bool {
				return slices.Contains(row.Tokens, listing.Token{Text: name, Kind: listing.Name})
			}) {
				t.Errorf("no variable %s", name)
			}
		}
	})
}

func TestRowsFitThePanel(t *testing.T) {
	const width = 56
	eachListing(t, func(t *testing.T, _ solver.Approach, code listing.Listing) {
		for _, row := range code.Rows {
			text := shown(row)
			if len(text) > width {
				t.Errorf("%q is wider than %d", text, width)
			}
			if strings.ContainsAny(text, "\t\n@") || strings.HasSuffix(text, " ") {
				t.Errorf("%q holds a label or stray white space", text)
			}
		}
	})
}

func TestGoTextIsFormatted(t *testing.T) {
	for _, a := range solver.Approaches() {
		text := listing.For(a.ID, listing.Go).Text()
		if want, err := format.Source([]byte(text)); err != nil || text != string(want) {
			t.Errorf("%s: gofmt gives error %v and\n%s\nfor\n%s", a.ID, err, want, text)
		}
	}
}

func TestTokens(t *testing.T) {
	const plain, keyword, comment, name = listing.Plain, listing.Keyword, listing.Comment, listing.Name
	for _, test := range []struct {
		id       string
		language listing.Language
		row      int
		want     []listing.Token
	}{
		{"coverage", listing.Go, 1, []listing.Token{{"    ", plain}, {"coverage", name}, {" := 0", plain}}},
		{"search", listing.Python, 10, []listing.Token{
			{"            ", plain}, {"if", keyword}, {" ", plain}, {"t", name}, {" < 0:  ", plain},
			{"# top is a dead end", comment},
		}},
		{"goal", listing.Cpp, 1, []listing.Token{{"#include", keyword}, {" <", plain}, {"vector", name}, {">", plain}}},
		{"goal", listing.Cpp, 3, nil},
		{"longest", listing.Java, 0, []listing.Token{{"// Wrong on purpose: try [2,2,0,0].", comment}}},
	} {
		if got := listing.For(test.id, test.language).Rows[test.row].Tokens; !slices.Equal(got, test.want) {
			t.Errorf("%s in %v, row %d = %+v, want %+v", test.id, test.language, test.row, got, test.want)
		}
	}
}

func TestUnknownApproachHasNoRows(t *testing.T) {
	for _, id := range []string{"", "Goal", "../source/goal"} {
		if code := listing.For(id, listing.Go); len(code.Rows) != 0 || code.Text() != "" {
			t.Errorf("For(%q) = %q, want nothing", id, code.Text())
		}
	}
}

func TestLanguageNames(t *testing.T) {
	var got []string
	for _, l := range listing.Languages() {
		got = append(got, l.ID()+"="+l.String())
	}
	want := []string{"go=Go", "python=Python", "java=Java", "cpp=C++", "javascript=JavaScript"}
	if !slices.Equal(got, want) {
		t.Errorf("languages = %q, want %q", got, want)
	}
}
