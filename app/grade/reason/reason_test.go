package reason_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// program gives the search something to edit. What it and its edits do is up to each fake.
var program = judge.Program{Language: lang.Python, Code: `def canJump(nums):
    far = 0
    for i in range(len(nums)):
        if i >= far or nums[i] == 0:
            return False
        far = i + nums[i]
    return True
`}

// The texts of some edits of the program.
const (
	natural    = "i > far or"
	roundabout = "i >= far + 1 or"
	keepsBest  = "max(far, i + nums[i])"
	skipsZeros = "nums[i] == -1"
)

type edited = map[string]*runnertest.Fake

func like(m *mistake.Mistake) func([]int) string {
	return func(nums []int) string {
		answer, _ := m.Run(nums, nil)
		return answer.String()
	}
}

// wrongOn returns the answers of code that fails only one array.
func wrongOn(failing ...int) func([]int) string {
	return func(nums []int) string {
		return strconv.FormatBool(problem.Prove(nums).Reachable != slices.Equal(nums, failing))
	}
}

// longestReads returns the cells on which the longest jumps land.
func longestReads(nums []int) (cells []int) {
	for i := 0; i < len(nums)-1 && !slices.Contains(cells, i); i += nums[i] {
		cells = append(cells, i)
	}
	return cells
}

func search(s *judge.Subject, v judge.Verdict) reason.Reason {
	f := reason.NewSearch(s, v, nil)
	f.Read()
	return f.Finish(nil)
}

// changed returns the code after the reason's change, or "".
func changed(why reason.Reason) string {
	if why.Repair == nil {
		return ""
	}
	return why.Repair.Code
}

func find(t *testing.T, fake *runnertest.Fake) (why reason.Reason) {
	t.Helper()
	var result judge.Verdict
	fake.Run(func(s *runner.Session) {
		subject, _ := judge.Load(s, program, judge.Function{})
		result = judge.Check(subject, nil)
		if result.Fails {
			why = search(subject, result)
		}
	})
	if !result.Fails {
		t.Fatal("the code fails no array:", result.Cause)
	}
	return why
}

func TestOrderOfKinds(t *testing.T) {
	longest := like(mistake.Longest)
	for want, fake := range map[reason.Kind]*runnertest.Fake{
		reason.Change:  {Value: longest, Reads: longestReads, Edited: edited{natural: {}}},
		reason.Unread:  {Value: longest, Reads: longestReads},
		reason.Mistake: {Value: longest},
	} {
		why := find(t, fake)
		if why.Kind != want || why.Mistake != mistake.Longest {
			t.Errorf("got %s with %v, want %s with the longest jump", why.Kind, why.Mistake, want)
		}
	}
}

func TestCodeMayHaveNoReason(t *testing.T) {
	why := find(t, &runnertest.Fake{Value: wrongOn(1, 1, 0)})
	if why.Kind != reason.None || why.Mistake != nil || !slices.Equal(why.Trace.Nums, []int{1, 1, 0}) {
		t.Errorf("got %+v", why)
	}
}

func TestWhichChangeIsOffered(t *testing.T) {
	quadratic := &runnertest.Fake{Steps: func(n int) int { return n * n }}
	overflows := &runnertest.Fake{Incidents: []runner.Incident{{Kind: runner.Wrap}}}
	longArray, further := problem.Reach.Large()[0], slices.MaxFunc(problem.Reach.Further(nil), slices.Compare)
	for name, c := range map[string]struct {
		edited edited
		want   string
	}{
		"the likelier":            {edited{natural: {}, roundabout: {}}, natural},
		"not one that fails late": {edited{natural: {Value: wrongOn(longArray...)}, roundabout: {}}, roundabout},
		"not one that only the judge's arrays let pass": {
			edited{natural: {Value: wrongOn(further...)}, roundabout: {}}, roundabout,
		},
		"not one that overflows":         {edited{natural: overflows, roundabout: {}}, roundabout},
		"none that only disables a test": {edited{skipsZeros: {}}, ""},
		"one that grows no faster":       {edited{natural: quadratic, roundabout: {}}, roundabout},
		"none that only adds growth":     {edited{natural: quadratic}, ""},
	} {
		why := find(t, &runnertest.Fake{Value: wrongOn(1, 0), Edited: c.edited})
		if !strings.Contains(changed(why), c.want) || (why.Kind == reason.Change) != (c.want != "") {
			t.Errorf("%s: got %s:\n%s", name, why.Kind, changed(why))
		}
	}
}

func TestCodeThatGivesUpEarlyMayBecomeSlow(t *testing.T) {
	quadratic := &runnertest.Fake{Steps: func(n int) int { return n * n }}
	why := find(t, &runnertest.Fake{Value: func([]int) string { return "false" }, Edited: edited{natural: quadratic}})
	if why.Kind != reason.Change || why.Repair.Verdict.Status() != judge.Slow {
		t.Errorf("got %+v", why)
	}
}

func TestAnUnreadCellIsConfirmedByARun(t *testing.T) {
	// The code is wrong on every array, so it tells any two with different answers apart.
	opposite := func(nums []int) string { return strconv.FormatBool(!problem.Prove(nums).Reachable) }
	why := find(t, &runnertest.Fake{Value: opposite, Reads: func([]int) []int { return nil }})
	if why.Unread != nil {
		t.Errorf("got %v", why.Unread)
	}
}

func TestAMistakeThatOtherSlipsResembleNeedsProof(t *testing.T) {
	stopsAtZero := like(mistake.AnyZero)
	undone := func() *runnertest.Fake { return &runnertest.Fake{Value: wrongOn(3, 3, 3)} }
	for name, c := range map[string]struct {
		edited edited
		want   *mistake.Mistake
	}{
		"a return on the loop's first turn": {edited{"continue": {}}, nil},
		"no max":                            {edited{keepsBest: undone()}, mistake.NoMax},
		"any zero":                          {edited{skipsZeros: undone()}, mistake.AnyZero},
		"either":                            {edited{keepsBest: undone(), skipsZeros: undone()}, nil},
	} {
		if got := find(t, &runnertest.Fake{Value: stopsAtZero, Edited: c.edited}).Mistake; got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestKeptStateIsNoMistake(t *testing.T) {
	fake := &runnertest.Fake{Edited: edited{keepsBest: {}}}
	fake.Value = func(nums []int) string {
		if fake.Calls > 1 {
			return like(mistake.AnyZero)(nums)
		}
		return problem.Reach.Answer(nums).String()
	}
	why := find(t, fake)
	if why.Kind != reason.State || why.Mistake != nil || len(why.After) != 1 {
		t.Errorf("got %+v", why)
	}
}

func TestASlipOnOneCellHidesNoMistake(t *testing.T) {
	value := func(nums []int) string {
		if slices.Equal(nums, []int{0}) {
			return "false"
		}
		return like(mistake.Longest)(nums)
	}
	if got := find(t, &runnertest.Fake{Value: value}).Mistake; got != mistake.Longest {
		t.Errorf("got %v", got)
	}
}

func TestEachMistakeIsTakenForNoOther(t *testing.T) {
	for _, p := range problem.All {
		for _, m := range p.Mistakes {
			got := find(t, &runnertest.Fake{Problem: p, Value: like(m)}).Mistake
			needsProof := m == mistake.NoMax || m == mistake.AnyZero
			if got != m && (got != nil || !needsProof) {
				t.Errorf("%s is taken for %v", m.ID, got)
			}
		}
	}
}

func TestTheSearchStopsAtAnyCommand(t *testing.T) {
	result := judge.Verdict{Cause: judge.WrongAnswer{}, Fails: true, Nums: []int{2, 2, 0, 0}}
	for commands, finished := 0, false; !finished; commands++ {
		fake := &runnertest.Fake{Value: like(mistake.Longest), Reads: longestReads}
		fake.Edited = edited{natural: {Value: wrongOn(3, 3, 3)}}
		ended := false
		session := runner.Start(fake, func(s *runner.Session) {
			subject, failed := judge.Load(s, program, judge.Function{})
			if failed == nil {
				search(subject, result)
			}
			ended = true
		})
		for fake.Commands <= commands && !session.Done() {
			session.Receive(fake.Reply())
		}
		finished = session.Done()
		sent := fake.Commands
		session.Stop()
		if !ended || fake.Commands != sent {
			t.Fatalf("stopped after %d commands: ended is %t, and %d more came", sent, ended, fake.Commands-sent)
		}
	}
}

func TestAnEditThatRunsOutOfTimeIsUnknown(t *testing.T) {
	late := &runnertest.Fake{Fault: func([]int) *runner.Fault { return &runner.Fault{Kind: runner.TimedOut} }}
	why := find(t, &runnertest.Fake{Value: wrongOn(1, 0), Edited: edited{natural: late}})
	if why.Kind == reason.Change || why.Untried != 1 {
		t.Errorf("the reason is %s, with %d edits untried", why.Kind, why.Untried)
	}
	why = find(t, &runnertest.Fake{Value: wrongOn(1, 0), Edited: edited{natural: late, roundabout: {}}})
	if !strings.Contains(changed(why), roundabout) {
		t.Errorf("the search ended at the edit that ran out of time, with %s", why.Kind)
	}
}
