package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/trace"
)

func TestTheWordsOfATrial(t *testing.T) {
	var b strings.Builder
	r := reportOf(lang.Python, judge.Verdict{})
	r.Trial = &judge.Trial{Function: r.Checked}
	failed := func(cause judge.Cause) *judge.Verdict { return &judge.Verdict{Cause: cause} }
	overflow := failed(judge.CodeFault{Fault: runner.Fault{Kind: runner.Overflow, Line: 3}})
	for _, c := range []judge.Case{
		{Failure: failed(judge.CodeFault{Fault: runner.Fault{Kind: runner.Exception, Message: "{r #}", Line: 3}})},
		{Value: "None", Want: trace.Bool(false)},
		{Failure: overflow},
		{Failure: overflow, OurLimit: true},
		{Failure: failed(judge.Unfinished{Steps: 300_000})},
		{Failure: failed(judge.Unfinished{OutOfMemory: true})},
		{Failure: failed(judge.RunnerFailed{Fault: runner.Fault{Kind: runner.TimedOut}})},
	} {
		fmt.Fprintln(&b, CaseNote(r, c))
	}
	for _, nums := range [][]int{{}, {0, 1}, make([]int, judge.MaxTrialCells+1)} {
		fmt.Fprintln(&b, LeftOut(&judge.Trial{OwnCells: len(nums), LeftOut: true}))
	}
	wantTranscript(t, "trials", b.String())
}
