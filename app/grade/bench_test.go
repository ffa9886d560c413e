package grade_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
)

// BenchmarkReasons reports how many wrong solutions get a reason, how often its line is the broken
// one, and how long it takes. It confirms every verdict, change and unread cell, and logs how often
// each rule of package mend gives the change, so that one that never does can be removed.
func BenchmarkReasons(b *testing.B) {
	const slipsOfEach = 12
	var offered [mend.RuleCount]int
	countRules := func(findings []finding) {
		for _, f := range findings {
			if f.why.Repair != nil {
				offered[f.why.Repair.Rule]++
			}
		}
	}
	var times []float64 // of the corpus's reasons, in passes
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(b, l)
		b.Run(l.ID+"/corpus", func(b *testing.B) {
			passing := timeToPass(b, node, l)
			findings := examineAll(b, node, l, corpus(b, l))
			reportShares(b, findings)
			times = append(times, reportTimes(b, findings, passing)...)
			countRules(findings)
		})
		if l == lang.TypeScript {
			continue // its listings are those of JavaScript
		}
		b.Run(l.ID+"/homemade", func(b *testing.B) {
			reportShares(b, examineAll(b, node, l, samplesIn(b, "homemade", l)))
		})
		b.Run(l.ID+"/seeded", func(b *testing.B) {
			var samples []sample
			for _, right := range rightSolutions(l) {
				samples = append(samples, broken(right, slips, slipsOfEach)...)
			}
			findings := examineAll(b, node, l, samples)
			reportShares(b, findings)
			countRules(findings)
		})
	}
	fmt.Println("changes by rule, in the order of mend/rule.go:", offered)
	if len(times) > 0 {
		const target = 2
		_, ninth := medianAndNinth(times)
		fmt.Printf("nine reasons in ten take at most %.1f times a pass; the target is %d\n", ninth, target)
		if ninth > target {
			b.Fail()
		}
	}
}

func reportShares(b *testing.B, findings []finding) {
	percent := func(among []finding, holds func(finding) bool) float64 {
		others := slices.DeleteFunc(slices.Clone(among), holds)
		return 100 * float64(len(among)-len(others)) / float64(len(among))
	}
	labelled := slices.DeleteFunc(slices.Clone(findings), func(f finding) bool { return f.lines == nil })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(findings)), "wrong")
	b.ReportMetric(float64(len(labelled)), "labelled")
	b.ReportMetric(percent(findings, finding.hasReason), "%reason")
	b.ReportMetric(percent(findings, func(f finding) bool { return f.why.Finding != nil }), "%sentence")
	b.ReportMetric(percent(labelled, finding.namesFault), "%line")
	b.ReportMetric(percent(labelled, finding.pointsAtFault), "%line-or-change")
}

// reportTimes compares the times of the reasons, and those of their changes, with the time to pass.
// It returns the ratios of the reasons.
func reportTimes(b *testing.B, findings []finding, passing time.Duration) (said []float64) {
	var searched []float64
	for _, f := range findings {
		said = append(said, float64(f.saying)/float64(passing))
		searched = append(searched, float64(f.searching)/float64(passing))
	}
	b.ReportMetric(float64(passing.Milliseconds()), "ms/pass")
	for prefix, ratios := range map[string][]float64{"": said, "change-": searched} {
		median, ninth := medianAndNinth(ratios)
		b.ReportMetric(median, prefix+"median-x")
		b.ReportMetric(ninth, prefix+"p90-x")
	}
	return said
}

// medianAndNinth returns the least values that half and nine in ten of some are at most.
func medianAndNinth(values []float64) (median, ninth float64) {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[(len(sorted)-1)/2], sorted[(9*len(sorted)-1)/10]
}

// timeToPass returns the median time in which a right solution passes.
func timeToPass(b *testing.B, node *runnertest.Node, l *lang.Language) time.Duration {
	right := sample{Request: grade.Request{Text: listing.Text(problem.Reach.Listing, l), Language: l}}
	var times []time.Duration
	for range 5 {
		f := examine(node, right)
		if f.report.Status() != judge.Pass {
			b.Fatal(f.report.Cause)
		}
		times = append(times, f.checking)
	}
	slices.Sort(times)
	return times[len(times)/2]
}
