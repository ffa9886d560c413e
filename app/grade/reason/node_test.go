package reason_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A finding is what the app says of a sample.
type finding struct {
	sample
	result judge.Result
	why    reason.Reason

	checking, searching time.Duration
}

// examine judges a sample, and asks why if it fails an array.
func examine(node *runnertest.Node, s sample) finding {
	f := finding{sample: s}
	node.Run(func(session *runner.Session) {
		start := time.Now()
		subject, failed := judge.Load(session, s.Program, judge.Function{})
		if failed != nil {
			f.result = *failed
			return
		}
		f.result = judge.Check(subject, nil)
		f.checking = time.Since(start)
		if f.result.Fails {
			f.why = reason.Find(subject, f.result)
			f.searching = time.Since(start) - f.checking
		}
	})
	return f
}

// examineAll returns the findings of the samples that fail an array. It fails the test for a false reason.
func examineAll(t testing.TB, node *runnertest.Node, l trace.Language, samples []sample) (findings []finding) {
	t.Helper()
	for _, s := range samples {
		f := examine(node, s)
		if f.result.Fails {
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

func TestCorpus(t *testing.T) {
	for _, l := range runner.Languages {
		t.Run(l.ID(), func(t *testing.T) {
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

func TestWords(t *testing.T) {
	node := runnertest.StartNode(t, trace.JavaScript)
	samples := corpus(t, trace.JavaScript)
	for name, want := range map[string]string{
		"reach/no-reach-check": "Look at line 4. Something is missing just after it.",
		"reach/wrong-counter":  "makes your answers right, but the code is then too slow.",
		"fewest/no-max":        "Line 6 set next to 2. With the change it would be 3.",
		"reach/return-in-loop": "With the change the code would not return yet.",
		"reach/last-try-wins":  "With the change dp would keep its value here.",
		"reach/strict-goal":    "With the change the test would be true.",
		"reach/longest-for":    "Your code reads only indices 0 and 2, so these two arrays look the same to it.",
	} {
		why := examine(node, samples[slices.IndexFunc(samples, func(s sample) bool { return s.name == name })]).why
		why.Run.Seek(why.Pos, 0)
		said := why.Words(false).String() + " " + why.Run.Event().Sentence.String()
		if why.Pair != nil {
			said += " " + why.Pair.Sentence().String()
		}
		if !strings.Contains(said, want) {
			t.Errorf("%s: %q lacks %q", name, said, want)
		}
	}
}
