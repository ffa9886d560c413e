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

// BenchmarkReasonTimes compares the time until a reason is shown with the time of a pass, over the corpus.
func BenchmarkReasonTimes(b *testing.B) {
	const target = 2
	var times []float64 // in passes
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(b, l)
		passing := timeToPass(b, node, l)
		for _, s := range corpus(b, l) {
			if f := examine(node, s); f.report.Fails {
				times = append(times, float64(f.saying)/float64(passing))
			}
		}
	}
	slices.Sort(times)
	ninth := times[(9*len(times)-1)/10]
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(times)), "reasons")
	b.ReportMetric(times[len(times)/2], "median-x")
	b.ReportMetric(ninth, "p90-x")
	if ninth > target {
		b.Errorf("nine reasons in ten take up to %.1f times a pass; the target is %d", ninth, target)
	}
}

// BenchmarkReasonShares reports how many wrong solutions get a reason, and how often its line is the broken
// one. It confirms every verdict, change and unread cell, and logs how often each rule of package mend gives
// the change, so that one that never does can be removed.
func BenchmarkReasonShares(b *testing.B) {
	const slipsOfEach = 12
	var offered [mend.RuleCount]int
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(b, l)
		measure := func(set string, samples []sample) {
			b.Run(l.ID+"/"+set, func(b *testing.B) {
				findings := examineAll(b, node, l, samples)
				reportShares(b, findings)
				for _, f := range findings {
					if f.why.Repair != nil {
						offered[f.why.Repair.Rule]++
					}
				}
			})
		}
		measure("corpus", corpus(b, l))
		if l == lang.TypeScript {
			continue // its listings are those of JavaScript
		}
		measure("homemade", samplesIn(b, "homemade", l))
		var seeded []sample
		for _, right := range rightSolutions(l) {
			seeded = append(seeded, broken(right, slips, slipsOfEach)...)
		}
		measure("seeded", seeded)
	}
	fmt.Println("changes by rule, in the order of mend/rule.go:", offered)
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
