package check

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func TestRunRecordsNoVerdict(t *testing.T) {
	f, storage := new(runnertest.Fake), storetest.New()
	c := openWith(f, storage)
	do(c, TypeCode(myPython), Try{})
	finish(c, f)
	if len(c.Trial.Trial.Cases) != 2 || c.Result != nil || c.Draft.Verdict != "" || openWith(f, storage).Result != nil {
		t.Errorf("the trial is %+v, and the draft %+v", c.Trial.Trial, c.Draft)
	}
	for _, m := range c.Out.Take() {
		if _, passed := m.(message.Passed); passed {
			t.Error("it counts as a pass")
		}
	}
	do(c, TraceCase(1))
	if visit := screentest.Last[message.OpenCode](t, c.Out.Take()).TraceOn; visit.Nums[0] != 3 {
		t.Errorf("the second case opens %v", visit.Nums)
	}
}

func TestRunMarksTheLineOfAFaultUntilTheNextEdit(t *testing.T) {
	fault := &runner.Fault{Kind: runner.Syntax, Line: 2}
	f := new(runnertest.Fake)
	c := open(f)
	do(c, TypeCode(myPython), Try{}, Replied{lang.Python, runner.Reply{Outcome: runner.Outcome{Fault: fault}}})
	if _, faulty := c.Lines(); faulty != 2 || c.Result != nil {
		t.Errorf("line %d is marked, and the result is %+v", faulty, c.Result)
	}
	do(c, TypeCode(myPython+" #"))
	if _, faulty := c.Lines(); faulty != 0 || !c.TrialStale() {
		t.Errorf("after an edit, line %d is marked", faulty)
	}
}
