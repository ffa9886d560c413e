package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// MistakeOf returns the common mistake that the subject of a wrong result answers like, or nil.
func MistakeOf(s *judge.Subject, r judge.Result) *mistake.Mistake {
	if r.Earlier != nil {
		return nil // kept state explains the answers better
	}
	return (&search{Subject: s, result: r}).matchMistake(r.Answers)
}

// matchMistake returns the one mistake that gives these answers, unless that may be a coincidence.
func (f *search) matchMistake(a judge.Answers) *mistake.Mistake {
	var matches []*mistake.Mistake
	for _, m := range f.Problem.Mistakes {
		match := m.Match(a.Arrays, a.Answers, f.Problem.Answer)
		if match == mistake.Yes || match == mistake.Perhaps && f.confirms(m) {
			matches = append(matches, m)
		}
	}
	if len(matches) != 1 {
		return nil
	}
	return matches[0]
}

// undoes says which kind of edit undoes each mistake whose answers other slips give too.
var undoes = map[*mistake.Mistake]mend.Kind{
	mistake.NoMax: mend.KeepBest, mistake.AnyZero: mend.NoZeroTest, mistake.Unreachable: mend.Guard,
}

// confirms reports whether the code really makes a mistake: an edit that undoes the mistake
// makes it right on an array that fools the mistake.
func (f *search) confirms(m *mistake.Mistake) bool {
	if m == mistake.AnyZero && f.onlyTestsCells() {
		return true
	}
	edits := slices.DeleteFunc(slices.Clone(f.allEdits()), func(e mend.Edit) bool { return e.Kind != undoes[m] })
	// The second array keeps an edit from passing that only ever says false.
	return len(f.screen(edits, [][]int{f.Problem.Counterexample(m), {1, 1, 0}})) > 0
}

// onlyTestsCells reports whether the code hands the array to a built-in that tests every cell,
// and adds nothing up.
func (f *search) onlyTestsCells() bool {
	code := syntax.Parse(f.Language, f.Code)
	has := func(words string) bool {
		return slices.ContainsFunc(code.Tokens, func(t syntax.Token) bool { return syntax.Among(t.Text, words) })
	}
	return has("all every min") && !has("+ += -= --")
}
