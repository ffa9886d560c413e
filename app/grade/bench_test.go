package grade_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
)

// BenchmarkReasons reports how many wrong solutions get a reason, how often its line is the broken
// one, and how long it takes. It confirms every change and every pair of arrays, and logs how often
// each rule of package mend gives the change, so that one that never does can be removed.
func BenchmarkReasons(b *testing.B) {
	const slipsOfEach = 12
	var offered [mend.RuleCount]int
	countRules := func(findings []finding) {
		for _, f := range findings {
			if f.why.Kind == reason.Change {
				offered[f.why.Edit.Rule]++
			}
		}
	}
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(b, l)
		b.Run(l.ID+"/corpus", func(b *testing.B) {
			passing := timeToPass(b, node, l)
			findings := examineAll(b, node, l, corpus(b, l))
			reportShares(b, findings)
			reportTimes(b, findings, passing)
			countRules(findings)
		})
		if l == lang.TypeScript {
			continue // its listings are those of JavaScript
		}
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
}

func reportShares(b *testing.B, findings []finding) {
	explained, slips, located := 0, 0, 0
	for _, f := range findings {
		if f.hasReason() {
			explained++
		}
		if f.fault == "slip" {
			slips++
		}
		if f.fault == "slip" && f.pointsAtFault() {
			located++
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(findings)), "wrong")
	b.ReportMetric(float64(slips), "slips")
	b.ReportMetric(100*float64(explained)/float64(len(findings)), "%reason")
	b.ReportMetric(100*float64(located)/float64(slips), "%line")
}

// reportTimes compares the searches in solutions of up to 15 lines with the time to pass.
func reportTimes(b *testing.B, findings []finding, passing time.Duration) {
	var ratios []float64
	for _, f := range findings {
		if strings.Count(f.Text, "\n") <= 15 {
			ratios = append(ratios, float64(f.searching)/float64(passing))
		}
	}
	slices.Sort(ratios)
	b.ReportMetric(float64(passing.Milliseconds()), "ms/pass")
	b.ReportMetric(ratios[len(ratios)/2], "median-x")
	b.ReportMetric(ratios[len(ratios)*9/10], "p90-x")
	b.ReportMetric(ratios[len(ratios)-1], "worst-x")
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
