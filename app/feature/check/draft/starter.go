package draft

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// Starter returns an empty function for a problem.
func Starter(p *problem.Problem, l *lang.Language) string {
	return strings.NewReplacer("NAME", p.Functions[0], "TYPE", p.AnswerType(l), "WHAT", p.Returns).Replace(l.Starter)
}

// IsStarter reports whether the draft is an empty function that the user has not touched.
func (d Draft) IsStarter() bool {
	return slices.ContainsFunc(problem.All, func(p *problem.Problem) bool { return d.Code == Starter(p, d.Language) })
}

// BuiltIn reports whether the code is one of the app's own texts, unchanged.
func BuiltIn(code string, l *lang.Language) bool {
	var texts []string
	for _, a := range lesson.All {
		texts = append(texts, listing.Text(a.ID, l))
	}
	for _, p := range problem.All {
		texts = append(texts, Starter(p, l))
		for _, m := range p.Mistakes {
			texts = append(texts, m.Code(l.Listed(), mistake.Faulty))
		}
	}
	return slices.Contains(texts, code)
}
