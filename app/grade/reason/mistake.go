package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// MistakeOf returns the common mistake that the subject of a wrong verdict answers like, or nil.
func MistakeOf(s *judge.Subject, v judge.Verdict) *mistake.Mistake {
	return (&Search{Subject: s, verdict: v}).matchMistake(v.Answers)
}

// matchMistake returns the one mistake that gives these answers, unless that may be a coincidence.
func (f *Search) matchMistake(a judge.Answers) *mistake.Mistake {
	var matches []*mistake.Mistake
	for _, m := range f.Problem.Mistakes {
		match := m.Match(a.Arrays, a.Given, f.Problem.Answer)
		if match == mistake.Yes || match == mistake.Perhaps && f.confirms(m) {
			matches = append(matches, m)
		}
	}
	if len(matches) != 1 {
		return nil
	}
	return matches[0]
}

// undoes has the rules that undo each mistake whose answers other slips give too.
var undoes = map[*mistake.Mistake][]mend.Rule{
	mistake.NoMax: {mend.KeepBest}, mistake.AnyZero: {mend.DisableZeroTest},
	mistake.Unreachable: {mend.StopBeyond, mend.RequireEntry},
}

// confirms reports whether the code really makes a mistake: an edit that undoes the mistake
// makes it right on an array that fools the mistake.
func (f *Search) confirms(m *mistake.Mistake) bool {
	if m == mistake.AnyZero && f.onlyTestsCells() {
		return true
	}
	edits := slices.DeleteFunc(slices.Clone(f.allEdits()), func(e mend.Edit) bool {
		return !slices.Contains(undoes[m], e.Rule)
	})
	// The second array keeps an edit from passing that only ever says false.
	right, _ := f.rightOn(edits, [][]int{f.Problem.Counterexample(m), {1, 1, 0}})
	return len(right) > 0
}

// onlyTestsCells reports whether the code hands the array to a built-in that tests every cell,
// and adds nothing up, as "return all(nums[:-1])" does. It then has no test for 0 that an edit could disable.
func (f *Search) onlyTestsCells() bool {
	code := syntax.Parse(f.Language, f.Code)
	testsAll := slices.ContainsFunc(code.Nodes, func(n *syntax.Node) bool { return n.Calls(syntax.All, syntax.Min) })
	return testsAll && !code.Has(syntax.Span{Last: len(code.Tokens) - 1},
		token.Plus, token.AddAssign, token.SubtractAssign, token.Decrement)
}
