package listing_test

import (
	"go/format"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// eachListing runs test on every approach in every language.
func eachListing(t *testing.T, test func(*testing.T, solver.Approach, trace.Code)) {
	for _, a := range append(solver.AllApproaches(), solver.FewestApproaches()...) {
		for _, l := range lang.Where((*lang.Language).HasListings) {
			t.Run(a.ID+"/"+l.ID, func(t *testing.T) { test(t, a, listing.For(a.ID, l)) })
		}
	}
}

// events returns every event of an approach on the small arrays.
func events(a solver.Approach) (all []trace.Event) {
	l, _ := lesson.ByID(a.ID)
	for nums := range gen.All(4) {
		truth, _ := solver.Solve(nums)
		run := l.NewRun(nums, &truth)
		for !run.Event().Answer.Known() {
			run.Seek(run.Pos()+1, 1)
			all = append(all, run.Event())
		}
		run.Close()
	}
	return all
}

func TestListingsHaveTheLinesAndVariablesOfTheirEvents(t *testing.T) {
	for _, a := range append(solver.AllApproaches(), solver.FewestApproaches()...) {
		answers, names := map[trace.Line]bool{}, map[string]bool{}
		for _, e := range events(a) {
			answers[e.Line] = answers[e.Line] || e.Answer.Known()
			for _, v := range e.Vars {
				names[v.Name] = true
			}
		}
		for _, l := range lang.Where((*lang.Language).HasListings) {
			code, named := listing.For(a.ID, l), 0
			for i, row := range code.Rows {
				if row.Name == "" {
					continue
				}
				named++
				answer, used := answers[row.Name]
				if !used || code.Find(row.Name) != i || answer && !strings.Contains(row.Text, "return ") ||
					strings.HasPrefix(string(row.Name), "test") != strings.Contains(row.Text, "if ") {
					t.Errorf("%s in %v: the name %s is unused, repeated, or on the wrong kind of statement: %q",
						a.ID, l, row.Name, row.Text)
				}
			}
			if named != len(answers) {
				t.Errorf("%s in %v names %d rows, and its events name %v", a.ID, l, named, answers)
			}
			for name := range names {
				if !regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\W`).MatchString(code.Text()) {
					t.Errorf("%s in %v has no variable %s", a.ID, l, name)
				}
			}
		}
	}
}

func TestRowsFitThePanel(t *testing.T) {
	const width = 56
	eachListing(t, func(t *testing.T, _ solver.Approach, code trace.Code) {
		for _, row := range code.Rows {
			text := row.Text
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
	for _, a := range append(solver.AllApproaches(), solver.FewestApproaches()...) {
		text := listing.For(a.ID, lang.Go).Text()
		if want, err := format.Source([]byte(text)); err != nil || text != string(want) {
			t.Errorf("%s: gofmt gives error %v and\n%s\nfor\n%s", a.ID, err, want, text)
		}
	}
}

func TestPieces(t *testing.T) {
	const plain, keyword, comment, name = listing.Plain, listing.Keyword, listing.Comment, listing.Name
	for _, test := range []struct {
		id       string
		language *lang.Language
		row      int
		want     []listing.Piece
	}{
		{"coverage", lang.Go, 1, []listing.Piece{{"    ", plain}, {"coverage", name}, {" := 0", plain}}},
		{"search", lang.Python, 11, []listing.Piece{
			{"            ", plain}, {"if", keyword}, {" ", plain}, {"t", name}, {" < 0:  ", plain},
			{"# nothing lands on top", comment},
		}},
		{"goal", lang.Cpp, 1, []listing.Piece{{"#include", keyword}, {" <", plain}, {"vector", name}, {">", plain}}},
		{"goal", lang.Cpp, 3, nil},
		{"longest", lang.Java, 0, []listing.Piece{{"// Wrong on purpose: try [2,2,0,0].", comment}}},
	} {
		got := listing.Pieces(listing.For(test.id, test.language).Rows[test.row].Text, test.language)
		if !slices.Equal(got, test.want) {
			t.Errorf("%s in %v, row %d = %+v, want %+v", test.id, test.language, test.row, got, test.want)
		}
	}
}

func TestUnknownApproachHasNoRows(t *testing.T) {
	for _, id := range []string{"", "Goal", "../source/goal"} {
		if code := listing.For(id, lang.Go); len(code.Rows) != 0 || code.Text() != "" {
			t.Errorf("For(%q) = %q, want nothing", id, code.Text())
		}
	}
}

func TestLanguageNames(t *testing.T) {
	var got []string
	for _, l := range lang.Where((*lang.Language).HasListings) {
		got = append(got, l.ID+"="+l.Name)
	}
	want := []string{"python=Python", "java=Java", "javascript=JavaScript", "cpp=C++", "go=Go"}
	if !slices.Equal(got, want) {
		t.Errorf("languages = %q, want %q", got, want)
	}
}
