package grade_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
)

// allRightSolutions returns the listings, and every solution in testdata whose answers are right.
func allRightSolutions(t *testing.T, l *lang.Language) []sample {
	samples := slices.Concat(rightSolutions(l), samplesIn(t, "right", l))
	if l == lang.JavaScript {
		samples = append(samples, mutationBases(t)...)
	}
	passing, _ := filepath.Glob(filepath.Join("testdata", "verdicts", l.ID, "pass-*.txt"))
	slow, _ := filepath.Glob(filepath.Join("testdata", "verdicts", l.ID, "slow-*.txt"))
	for _, path := range slices.Concat(passing, slow) {
		s := readSolution(t, path)
		if !slices.ContainsFunc(s.wants, func(want string) bool { return strings.HasPrefix(want, "NeverReturns") }) {
			samples = append(samples, sample{Request: grade.Request{Text: lang.Clean(s.code), Language: l}, name: path})
		}
	}
	return samples
}

// The page reads only runs that fail. This reads every run, so that a variable which is taken for
// what it is not shows here, and does not mislead in code that is wrong elsewhere.
func TestNoRightSolutionGetsAComplaint(t *testing.T) {
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(t, l)
		samples := allRightSolutions(t, l)
		t.Logf("%d solutions in %s", len(samples), l)
		for _, s := range samples {
			node.Run(func(session *runner.Session) {
				subject, failed := judge.Load(session, judge.Program{Code: s.Text, Language: l}, judge.Function{})
				if failed != nil {
					t.Errorf("%s does not load: %#v", s.name, failed.Cause)
					return
				}
				p := subject.Problem
				traces, _ := record.Trace(subject, slices.Concat(meaning.Sample(p), p.Tiny()[:40]), 400)
				reader := meaning.NewReader(syntax.Parse(l, s.Text), p, subject.ArrayName(), traces)
				for _, trace := range traces {
					if f := reader.Read(trace); f != nil {
						t.Errorf("%s in %s: on %v, line %d gets %#v", s.name, l, trace.Nums, f.Line, f.Flaw)
						return
					}
				}
			})
		}
	}
}
