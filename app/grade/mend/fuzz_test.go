package mend

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
)

func FuzzEveryEditChangesTheCode(f *testing.F) {
	languages := []*lang.Language{lang.Python, lang.JavaScript, lang.Java, lang.Go}
	for i, l := range languages {
		f.Add(listing.For("coverage", l).Text(), uint8(i))
		f.Add(listing.For("fewest-table", l).Text(), uint8(i))
	}
	f.Fuzz(func(t *testing.T, code string, choice uint8) {
		parsed := syntax.Parse(languages[int(choice)%len(languages)], code)
		var ran []int
		for _, s := range parsed.Statements {
			ran = append(ran, parsed.Line(s.Span))
		}
		for _, e := range Edits(parsed, problem.All[choice%2], "nums", ran) {
			if e.Code == code || len(e.Diff(code)) == 0 {
				t.Fatalf("an edit gives %q", e.Code)
			}
		}
	})
}
