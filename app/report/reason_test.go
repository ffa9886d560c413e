package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
)

func TestTheWordsOfEachReason(t *testing.T) {
	var b strings.Builder
	write := func(why reason.Reason, v judge.Verdict) {
		r := reportOf(lang.Python, v)
		r.Reason, r.Mistake = &why, why.Mistake
		hidden, shown := Reason(r, false).String(), Reason(r, true).String()
		fmt.Fprintf(&b, "== %s\n%s\n", why.Kind, hidden)
		if shown != hidden {
			fmt.Fprintf(&b, "Once the change is shown:%s\n", strings.TrimPrefix(shown, hidden))
		}
		if why.Pair != nil {
			fmt.Fprintln(&b, Pair(why.Pair))
		}
	}
	fooling := judge.Verdict{Nums: []int{2, 2, 0, 0}}
	for _, after := range [][][]int{nil, {{1, 0}}, {{1, 0}, {0}}} {
		write(reason.Reason{Kind: reason.State, Nums: fooling.Nums, After: after}, fooling)
	}
	for _, change := range []reason.Reason{
		{Edit: mend.Edit{Lines: []int{4}}, Mistake: mistake.NoMax, Difference: new(reason.Difference)},
		{Edit: mend.Edit{Lines: []int{4}, Inserts: true}},
		{Edit: mend.Edit{Lines: []int{4, 6, 7}}, StillSlow: true},
	} {
		change.Kind = reason.Change
		write(change, fooling)
	}
	for _, reads := range [][]int{nil, {0}, {0, 2}} {
		write(reason.Reason{Kind: reason.Unread, Pair: &reason.Pair{Cell: 1, Reads: reads}}, fooling)
	}
	write(reason.Reason{Kind: reason.Mistake, Mistake: mistake.Longest}, fooling)
	for _, v := range []judge.Verdict{{Nums: []int{0}}, {Nums: []int{1, 0, 0}}, {Nums: []int{0}, Line: 3}} {
		write(reason.Reason{Kind: reason.None}, v)
	}
	b.WriteString("== the step where it goes wrong\n")
	for would := range reason.ContinueLoop + 1 {
		fmt.Fprintln(&b, goesWrong(text.Say("Line 6 ran"), &reason.Difference{Would: would, Name: "far", Value: "3"}))
	}
	wantTranscript(t, "reasons", b.String())
}
