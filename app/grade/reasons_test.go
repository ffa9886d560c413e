package grade_test

import (
	"cmp"
	"slices"
	"strings"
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

	checking time.Duration
	saying   time.Duration // until the reason is shown
}

// examine checks a sample, and asks why if it fails an array.
func examine(node *runnertest.Node, s sample) finding {
	f := finding{sample: s}
	node.Run(func(session *runner.Session) {
		start := time.Now()
		f.report = grade.Check(session, s.Request, nil)
		f.checking = time.Since(start)
		if !f.report.Fails {
			return
		}
		early := func(grade.Report) { f.saying = time.Since(start) - f.checking }
		f.report = grade.Explain(session, f.report, nil, early)
		f.why = *f.report.Reason
		f.saying = cmp.Or(f.saying, time.Since(start)-f.checking)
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
			t.Errorf("%s: %s\n%+v", findings[i].name, flaw, findings[i].why.Repair)
		}
	}
	for _, f := range findings {
		if r := f.report; r.Run != nil && !slices.Equal(r.Run.Nums, r.Nums) {
			t.Errorf("%s: the verdict is about %v, and the run about %v", f.name, r.Nums, r.Run.Nums)
		}
	}
	return findings
}

func (f finding) hasReason() bool { return f.why.Kind != reason.None }

// namesFault reports whether the reason itself names a line on which the sample is broken.
func (f finding) namesFault() bool { return f.isBrokenOn(f.why.Lines()) }

// pointsAtFault reports whether the reason or its change does.
func (f finding) pointsAtFault() bool {
	return f.namesFault() || f.why.Repair != nil && f.isBrokenOn(f.why.Repair.Lines)
}

func (f finding) isBrokenOn(lines []int) bool {
	return slices.ContainsFunc(lines, func(line int) bool { return slices.Contains(f.lines, line) })
}

// unmended have one slip, and a reason that names the line where it shows, but no change of its own line.
var unmended = []string{
	"reach/index-of-value", "fewest/memo-keeps-depth", "fewest/self-count-cached",
	"reach/continue-skips-step", "fewest/break-in-switch",
}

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
			if 10*explained < 9*len(samples) {
				t.Errorf("%d of %d get a reason, want nine in ten", explained, len(samples))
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
		t.Errorf("%s: the reason names lines %v, and the slip is on %v", f.name, f.why.Lines(), f.lines)
	}
}

// Turning the return into "continue" passes too, but only because a missing return counts as false.
func TestAReturnThatEndsALoopEarlyMovesAfterIt(t *testing.T) {
	samples := corpus(t, lang.Python)
	i := slices.IndexFunc(samples, func(s sample) bool { return s.name == "reach/else-in-loop" })
	edit := examine(runnertest.StartNode(t, lang.Python), samples[i]).why.Repair
	if edit.Rule != mend.ReturnAfterLoop {
		t.Errorf("the change gives:\n%s", edit.Code)
	}
}

// These solutions once got a false reason, a lucky change or nothing.
func TestHardCasesGetASentenceAtTheTeachersLineAndNoFalsePromise(t *testing.T) {
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(t, l)
		samples := samplesIn(t, "explained", l)
		findings := examineAll(t, node, l, samples)
		if len(findings) != len(samples) {
			t.Errorf("only %d of %d samples in %s fail an array", len(findings), len(samples), l)
		}
		for _, f := range findings {
			if f.why.Finding == nil || f.lines != nil && !f.namesFault() {
				t.Errorf("%s: the reason is %s on lines %v, want a sentence on %v",
					f.name, f.why.Kind, f.why.Lines(), f.lines)
			}
			hasWrongIdea := f.name == "reach/lucky-biggest-value" || f.name == "fewest/odd-window-by-value"
			if f.why.Repair != nil && hasWrongIdea {
				t.Errorf("%s: no small change gives it the right idea, but it gets\n%s", f.name, f.why.Repair.Code)
			} else if f.why.Repair != nil {
				checkPromise(t, node, f)
			}
		}
	}
}

// checkPromise fails the test unless a check of the changed code says what the search has found.
func checkPromise(t *testing.T, node *runnertest.Node, f finding) {
	t.Helper()
	changed := f.sample
	changed.Text = f.why.Repair.Code
	got, promised := examine(node, changed).report, f.why.Repair.Verdict
	if got.Fails || got.Status() != promised.Status() {
		t.Errorf("%s: the change promises %#v, and gets %#v", f.name, promised.Cause, got.Cause)
	}
}

func TestAChangeUsesARealInfinity(t *testing.T) {
	for _, l := range []*lang.Language{lang.JavaScript, lang.Java} {
		samples := samplesIn(t, "explained", l)
		i := slices.IndexFunc(samples, func(s sample) bool {
			return s.name == "fewest/lucky-low-ceiling" || s.name == "fewest/odd-overflow"
		})
		repair := examine(runnertest.StartNode(t, l), samples[i]).why.Repair
		if repair == nil || !strings.Contains(repair.Code, "= "+l.Infinity+";") {
			t.Errorf("%s gets %+v", samples[i].name, repair)
		}
	}
}

func TestAStoredVerdictGetsTheSameReason(t *testing.T) {
	node := runnertest.StartNode(t, lang.JavaScript)
	for _, s := range samplesIn(t, "explained", lang.JavaScript) {
		node.Run(func(session *runner.Session) {
			whole := grade.Check(session, s.Request, nil)
			stored := grade.Report{Program: whole.Program}
			stored.Checked, stored.Nums, stored.Fails = whole.Checked, whole.Nums, true
			want := grade.Explain(session, whole, nil, func(grade.Report) {}).Reason
			got := grade.Explain(session, stored, nil, func(grade.Report) {}).Reason
			if got.Kind != want.Kind || !slices.Equal(got.Lines(), want.Lines()) {
				t.Errorf("%s: got %s on %v, want %s on %v", s.name, got.Kind, got.Lines(), want.Kind, want.Lines())
			}
		})
	}
}

func TestTheFirstDifferenceOfAChange(t *testing.T) {
	node := runnertest.StartNode(t, lang.JavaScript)
	samples := corpus(t, lang.JavaScript)
	for name, want := range map[string]reason.Difference{
		"fewest/post-increment-argument": {Would: reason.ChangeOther, Name: "queue", Value: "[[0, 0], [1, 1]]"},
		"fewest/edge-never-moves":        {Would: reason.Assign, Name: "edge", Value: "1"},
		"reach/loop-goes-up":             {Would: reason.ChangeValue, Value: "1"},
	} {
		i := slices.IndexFunc(samples, func(s sample) bool { return s.name == name })
		got := *examine(node, samples[i]).why.Repair.Difference
		want.Step = got.Step
		if got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}
