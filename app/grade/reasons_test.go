package grade_test

import (
	"slices"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
)

// A finding is what the app says of a sample.
type finding struct {
	sample
	report grade.Report
	why    reason.Reason

	checking, searching time.Duration
}

// examine checks a sample, and asks why if it fails an array.
func examine(node *runnertest.Node, s sample) finding {
	f := finding{sample: s}
	node.Run(func(session *runner.Session) {
		start := time.Now()
		f.report = grade.Check(session, s.Request, nil)
		f.checking = time.Since(start)
		if f.report.Fails {
			f.why = *grade.Explain(session, f.report).Reason
			f.searching = time.Since(start) - f.checking
		}
	})
	return f
}

// examineAll returns the findings of the samples that fail an array. It fails the test for a false reason.
func examineAll(t testing.TB, node *runnertest.Node, l *lang.Language, samples []sample) (findings []finding) {
	t.Helper()
	for _, s := range samples {
		f := examine(node, s)
		if f.report.Fails {
			findings = append(findings, f)
		}
	}
	for i, flaw := range confirm(t, l, findings) {
		if flaw != "" {
			t.Errorf("%s: %s\n%s", findings[i].name, flaw, findings[i].why.Edit.Code)
		}
	}
	return findings
}

func (f finding) hasReason() bool { return f.why.Kind != reason.None }

// pointsAtFault reports whether the reason names a line on which the sample is broken.
func (f finding) pointsAtFault() bool {
	return slices.ContainsFunc(f.why.Edit.Lines, func(line int) bool { return slices.Contains(f.lines, line) })
}

// unmended are the samples with one slip for which no change is found.
var unmended = []string{"reach/index-of-value"}

func TestTheWrongSolutionsGetTheirReasons(t *testing.T) {
	for _, l := range lang.Where((*lang.Language).Runs) {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			samples := corpus(t, l)
			findings := examineAll(t, runnertest.StartNode(t, l), l, samples)
			if len(findings) != len(samples) {
				t.Errorf("only %d of %d samples fail an array", len(findings), len(samples))
			}
			explained := 0
			for _, f := range findings {
				compareWithLabels(t, f)
				if f.hasReason() {
					explained++
				}
			}
			if 5*explained < 4*len(samples) {
				t.Errorf("%d of %d get a reason, want four in five", explained, len(samples))
			}
		})
	}
}

func compareWithLabels(t *testing.T, f finding) {
	t.Helper()
	if m := f.why.Mistake; m != nil && !slices.Contains(f.mistakes, m.ID) {
		t.Errorf("%s: is told that it answers like %s", f.name, m.ID)
	}
	if (f.why.Kind == reason.State) != (f.fault == "state") {
		t.Errorf("%s: its fault is %q, and its reason %q", f.name, f.fault, f.why.Kind)
	}
	if f.fault == "idea" && len(f.mistakes) > 0 && !f.hasReason() {
		t.Errorf("%s: makes a common mistake, and gets no reason", f.name)
	}
	if f.fault == "slip" && f.pointsAtFault() == slices.Contains(unmended, f.name) {
		t.Errorf("%s: the reason names lines %v, and the slip is on %v", f.name, f.why.Edit.Lines, f.lines)
	}
}

// Turning the return into "continue" passes too, but only because a missing return counts as false.
func TestAReturnThatEndsALoopEarlyMovesAfterIt(t *testing.T) {
	samples := corpus(t, lang.Python)
	i := slices.IndexFunc(samples, func(s sample) bool { return s.name == "reach/else-in-loop" })
	edit := examine(runnertest.StartNode(t, lang.Python), samples[i]).why.Edit
	if edit.Rule != mend.ReturnAfterLoop {
		t.Errorf("the change gives:\n%s", edit.Code)
	}
}

func TestTheFirstDifferenceOfAChange(t *testing.T) {
	node := runnertest.StartNode(t, lang.JavaScript)
	samples := corpus(t, lang.JavaScript)
	for name, want := range map[string]reason.Difference{
		"fewest/no-max":        {Would: reason.ChangeValue, Value: "3"},
		"reach/return-in-loop": {Would: reason.NotReturn},
		"reach/last-try-wins":  {Would: reason.KeepValue, Name: "dp"},
		"reach/strict-goal":    {Would: reason.FlipTest, Value: "true"},
	} {
		i := slices.IndexFunc(samples, func(s sample) bool { return s.name == name })
		got := *examine(node, samples[i]).why.Difference
		want.Step = got.Step
		if got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}
