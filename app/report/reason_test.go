package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
)

func TestTheWordsOfEachReason(t *testing.T) {
	var b strings.Builder
	write := func(why reason.Reason, nums ...int) {
		r := reportOf(lang.Python, judge.Verdict{Nums: nums})
		r.Reason, r.Mistake = &why, why.Mistake
		fmt.Fprintf(&b, "== %s\n%s\n", why.Kind, Reason(r))
		if why.Repair != nil && Repair(r) != nil {
			fmt.Fprintln(&b, "Once the change is shown:", Repair(r))
		}
	}
	fooling := []int{2, 2, 0, 0}
	for _, after := range [][][]int{nil, {{1, 0}}, {{1, 0}, {0}}} {
		write(reason.Reason{Kind: reason.State, After: after}, fooling...)
	}
	verdict := func(c judge.Cause) judge.Verdict { return judge.Verdict{Cause: c} }
	for _, change := range []*reason.Repair{
		{Edit: mend.Edit{Lines: []int{4}}, Verdict: verdict(judge.Passed{}), Difference: new(reason.Difference)},
		{Edit: mend.Edit{Lines: []int{4}, Inserts: true}, Verdict: verdict(judge.Passed{UpTo: 1005})},
		{Edit: mend.Edit{Lines: []int{4, 6, 7}}, Verdict: verdict(judge.StepsGrow{})},
	} {
		write(reason.Reason{Kind: reason.Change, Repair: change})
		found := &meaning.Finding{Flaw: meaning.UnknownName{Name: "{w @#}"}, Line: 2}
		write(reason.Reason{Kind: reason.Fault, Finding: found, Repair: change})
	}
	write(reason.Reason{Kind: reason.Unread, Unread: &reason.UnreadCell{Cell: 1}}, fooling...)
	write(reason.Reason{Kind: reason.Mistake, Mistake: mistake.Longest}, fooling...)
	for _, nums := range [][]int{{0}, {1, 0, 0}, fooling} {
		write(reason.Reason{Kind: reason.None}, nums...)
	}
	b.WriteString("== the step where it goes wrong\n")
	for would := range reason.ContinueLoop + 1 {
		fmt.Fprintln(&b, goesWrong(text.Say("Line 6 ran"), &reason.Difference{Would: would, Name: "far", Value: "3"}))
	}
	wantTranscript(t, "reasons", b.String())
}

// Each case in testdata/flaws-*.txt is "== " and the name of a flaw, and then code that has it.
// The transcript has the verdict, the reason, and what the stage shows with it.
func TestTheWordsAndThePictureOfEachFlaw(t *testing.T) {
	var b strings.Builder
	for _, l := range []*lang.Language{lang.Python, lang.JavaScript, lang.Java, lang.Go} {
		node := runnertest.StartNode(t, l)
		for _, c := range casesIn(t, "flaws-"+l.ID) {
			flaw, code, _ := strings.Cut(c, "\n")
			var r grade.Report
			node.Run(func(s *runner.Session) {
				r = grade.Check(s, grade.Request{Text: code, Language: l}, nil)
				r = grade.Explain(s, r, nil, func(grade.Report) {})
			})
			if r.Reason.Finding == nil || fmt.Sprintf("%T", r.Reason.Finding.Flaw) != "meaning."+flaw {
				t.Fatalf("the reason is %q, want a %s in\n%s", Reason(r), flaw, code)
			}
			Narrate(r)
			r.Run.Seek(r.RunStep, 0)
			if shown := r.Run.Event().Sentence.String(); shown != Reason(r).String() {
				t.Errorf("%s: its step says %q", flaw, shown)
			}
			fmt.Fprintf(&b, "== %s in %s\n%s\n%s\n%s\n", flaw, l, Verdict(r).Text, Reason(r),
				describe(picture.OfRun(r.Run, r.Nums, 0, 8)))
		}
	}
	wantTranscript(t, "flaws", b.String())
}

func describe(p picture.Picture) string {
	parts := []string{"Stage:"}
	if p.Ball.Shown {
		parts = append(parts, fmt.Sprint("ball@", p.Ball.Cell))
	}
	for _, arc := range p.Arcs {
		parts = append(parts, fmt.Sprint(arc.From, [...]string{"-", "⇢", "→"}[arc.Weight], arc.To))
	}
	for _, pin := range p.Pointers {
		parts = append(parts, fmt.Sprintf("%q@%d", pin.Label, pin.Cell))
	}
	for _, wall := range p.Walls {
		parts = append(parts, fmt.Sprint("wall@", wall))
	}
	return strings.Join(parts, " ")
}
