package judge_test

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

type fake = runnertest.Fake

var anyCode = judge.Program{Language: trace.JavaScript}

func wrongIf(when func(nums []int) bool) *fake {
	return &fake{Value: func(nums []int) string { return strconv.FormatBool(solver.CanJump(nums) != when(nums)) }}
}

func is(want ...int) func([]int) bool {
	return func(nums []int) bool { return slices.Equal(nums, want) }
}

func longerThan(cells int) func([]int) bool {
	return func(nums []int) bool { return len(nums) > cells }
}

func failsIf(when func(nums []int) bool, fault runner.Fault) *fake {
	return &fake{Fault: func(nums []int) *runner.Fault {
		if !when(nums) {
			return nil
		}
		return &fault
	}}
}

func returns(value string) func([]int) string { return func([]int) string { return value } }

func TestVerdicts(t *testing.T) {
	stateful := new(fake)
	stateful.Value = func(nums []int) string { return strconv.FormatBool(solver.CanJump(nums) || stateful.Calls > 1) }
	raises := runner.Fault{Kind: runner.Exception, Message: "Error: {r #}", Line: 3}
	for name, c := range map[string]struct {
		code   *fake
		status judge.Status
		part   string
	}{
		"right":   {new(fake), judge.Pass, "Right on all"},
		"n log n": {&fake{Steps: func(n int) int { return 5 * n * bits.Len(uint(n)) }}, judge.Pass, ""},
		"quadratic": {&fake{Steps: func(n int) int { return n * n / 2 }}, judge.Slow,
			"A judge may still accept quadratic code, but an interviewer will ask for better"},
		"quadratic after a fixed cost": {&fake{Steps: func(n int) int { return 10_000 + n*n/2 }}, judge.Slow,
			"15,000 steps on 100 cells"},
		"exponential": {&fake{Steps: func(n int) int { return 1 << min(n, 40) }}, judge.Slow,
			"exponentially on descending values"},
		"endless": {failsIf(longerThan(1), runner.Fault{Kind: runner.OverLimit}), judge.Slow, "It never returns"},
		"endless calls": {failsIf(longerThan(0), runner.Fault{Kind: runner.Overflow}), judge.Error,
			"On [0]. The calls nest too deeply"},
		"raises":    {failsIf(longerThan(8), raises), judge.Error, "0, 0]. Line 3: Error: {r #}"},
		"no answer": {&fake{Value: returns(`"yes"`)}, judge.Error, `it returned "yes"`},
		"large value": {wrongIf(is(7, 0)), judge.Wrong,
			"On [7, 0], the smallest array that it fails, your code returned false. The answer is true, by 0 → 1."},
		"unreachable jump": {wrongIf(is(0, 5, 0, 0)), judge.Wrong, "nothing jumps past index 0"},
		"one tricky case":  {wrongIf(is(4, 0, 4, 0, 1, 0, 0)), judge.Wrong, "[4, 0, 4, 0, 1, 0, 0]"},
		"the user's array": {wrongIf(is(9, 9, 123)), judge.Wrong, "[9, 9, 123]"},
		"shrunk":           {wrongIf(longerThan(100)), judge.Wrong, "101 cells"},
		"keeps state":      {stateful, judge.Wrong, "keeps state between calls"},
		"fewest jumps":     {&fake{Problem: problem.Fewest}, judge.Pass, "Jump Game II"},
		"infinite jumps":   {&fake{Problem: problem.Fewest, Value: returns("Infinity")}, judge.Wrong, "answer is 0"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, check(c.code, anyCode, 9, 9, 123), c.status, c.part) })
	}
}

func TestOnlyArraysWithinTheLimitsCount(t *testing.T) {
	for _, p := range problem.All() {
		beyond := &fake{Problem: p, Value: func(nums []int) string {
			if len(nums) > p.MaxCells || slices.Max(nums) > p.MaxValue {
				return "-7"
			}
			return p.Answer(nums).String()
		}}
		r := check(beyond, anyCode, p.MaxValue+1, 0)
		expect(t, r, judge.Pass, "gave a wrong answer. That does not count")
		if strings.Contains(r.Tried.String(), "Your own array") {
			t.Errorf("an array that does not count is among those tried: %s", r.Tried)
		}
	}
	expect(t, check(wrongIf(longerThan(9999)), anyCode), judge.Wrong, "10,000 cells")
	expect(t, check(wrongIf(is(100_000, 0)), anyCode), judge.Wrong)
}

func TestAnOwnArrayBeyondTheLimitsGivesANote(t *testing.T) {
	own := []int{1_000_000_000, 0, 0}
	codes := []*fake{{Hangs: own}}
	for _, kind := range []runner.FaultKind{runner.OverLimit, runner.TimedOut, runner.Memory, runner.Dead} {
		codes = append(codes, failsIf(is(own...), runner.Fault{Kind: kind}))
	}
	for _, code := range codes {
		expect(t, check(code, anyCode, own...), judge.Pass, "Note: On your own array your code came to no answer")
	}
}

func TestARecursionThatIsTooDeepForTheBrowserGivesANote(t *testing.T) {
	for kind, cause := range map[runner.FaultKind]string{runner.Overflow: "deeper", runner.Dead: "ended the runner"} {
		r := check(failsIf(longerThan(3000), runner.Fault{Kind: kind}), anyCode)
		expect(t, r, judge.Pass, cause, "the browser's limit")
	}
}

// A brokenRuntime is a runner that fails every command.
type brokenRuntime struct {
	fake
	fault runner.Fault
}

func (b *brokenRuntime) Run(script func(*runner.Session)) {
	for s := runner.Start(b, script); !s.Done(); {
		s.Receive(runner.Reply{Outcome: runner.Outcome{Fault: &b.fault}})
	}
}

func TestOurFailuresAreNoVerdict(t *testing.T) {
	for title, on := range map[string]scriptRunner{
		"JavaScript did not start": &brokenRuntime{fault: runner.Fault{Kind: runner.NotStarted}},
		"Not downloaded":           &brokenRuntime{fault: runner.Fault{Kind: runner.NotFetched}},
		"The runner stopped":       failsIf(is(1, 0, 2), runner.Fault{Kind: runner.Dead}),
		"No answer in time":        failsIf(is(1, 0, 2), runner.Fault{Kind: runner.TimedOut}),
		"without taking many":      &fake{Hangs: []int{1, 0, 2}},
	} {
		r := check(on, anyCode)
		expect(t, r, judge.Error, title)
		if !r.Retry || r.Fails {
			t.Errorf("%s: Retry is %v, and Fails %v", title, r.Retry, r.Fails)
		}
	}
}

func TestHintsAndLibraries(t *testing.T) {
	syntax := runner.Fault{Kind: runner.Syntax, Line: 1}
	raised := func(message string) runner.Fault { return runner.Fault{Kind: runner.Exception, Message: message} }
	for _, c := range []struct {
		language trace.Language
		code     string
		fault    runner.Fault
		part     string
	}{
		{trace.Python, "// it's mine\ndef f(a): pass", syntax, "begins with #, not with //."},
		{trace.Python, "def f(a): // the array", syntax, "in Python that is #."},
		{trace.Python, "return True", syntax, "put it inside a function"},
		{trace.Python, "", raised("NameError: name 'false' is not defined"), "Python writes False, not false."},
		{trace.Python, "", raised("NameError: name 'SortedSet' is not defined"), "sortedcontainers is not available"},
		{trace.JavaScript, "function f(a) { // }", syntax, "A closing } is missing"},
		{trace.JavaScript, "function f(a) {}}", syntax, "a } too many"},
		{trace.JavaScript, "# mine", syntax, "begins with //, not with #."},
		{trace.JavaScript, "", raised("ReferenceError: True is not defined"), "JavaScript writes true, not True."},
		{trace.JavaScript, "", raised("ReferenceError: Can't find variable: _"), "lodash is not available"},
		{trace.JavaScript, "", raised("ReferenceError: np is not defined"), "Exception"},
	} {
		r := check(&brokenRuntime{fault: c.fault}, judge.Program{Code: c.code, Language: c.language})
		expect(t, r, judge.Error, c.part)
	}
}

func TestCompiledCodeIsToldOfAMissingBrace(t *testing.T) {
	java := judge.Program{Language: trace.Java, Code: "class A { boolean canJump(int[] a) { return true; }"}
	_, sentence := java.Describe(&runner.Fault{Kind: runner.Missing})
	if !strings.Contains(sentence.String(), "A closing } is missing") {
		t.Error(sentence)
	}
}

func TestWhatAFunctionReturnsDecidesItsProblem(t *testing.T) {
	oneOrZero := func(nums []int) string { return map[bool]string{true: "1", false: "0"}[solver.CanJump(nums)] }
	for _, name := range []string{"canJump", "jump", "jumpGame"} {
		functions := []runner.Function{{Name: name, Line: 1, Parameters: []string{"nums"}}}
		for _, code := range []*fake{{Problem: problem.Reach}, {Problem: problem.Fewest}, {
			Problem: problem.Reach, Value: oneOrZero,
		}} {
			code.Functions = functions
			expect(t, check(code, anyCode), judge.Pass, name+", line 1 · "+code.Problem.Name+".")
		}
	}
}

func TestTheUserCanPickAnotherFunction(t *testing.T) {
	nums := []string{"nums"}
	code := &fake{Functions: []runner.Function{
		{Name: "canJump", Line: 1, Parameters: nums},
		{Name: "from", Line: 5, Parameters: []string{"nums", "i"}},
		{Name: "canJump", Line: 10, Parameters: nums},
		{Name: "other", Line: 20, Parameters: []string{"nums", "size"}},
	}}
	for picked, line := range map[judge.Function]int{
		{}: 10, {Name: "canJump", Line: 3}: 1, {Name: "other", Line: 9}: 20, {Name: "from", Line: 5}: 10,
	} {
		code.Run(func(s *runner.Session) {
			subject, _ := judge.Load(s, anyCode, picked)
			r := judge.Check(subject, nil)
			if r.Checked.Line != line || code.Called.Line != line || len(r.Functions) != 3 {
				t.Errorf("picking %s checks line %d: %s", picked.Name, code.Called.Line, said(r))
			}
		})
	}
	expect(t, check(&fake{Functions: code.Functions[1:2]}, anyCode), judge.Error, "No function to check")
}

func TestSlowCodeIsToldTheLineThatRunsMost(t *testing.T) {
	code := judge.Program{Language: trace.JavaScript, Code: "for (const x of a)\n  for (const y of a) f(x, y)"}
	r := check(&fake{Steps: func(n int) int { return n * n }}, code)
	expect(t, r, judge.Slow, "Line 2 runs most: 10,000 times on 100 cells", "each turn of the loop on line 1")
	if r.Line != 2 {
		t.Errorf("line %d is marked", r.Line)
	}
}

func TestAStoppedCheckSendsNothingMore(t *testing.T) {
	for commands := range 8 {
		f, ended := new(fake), false
		s := runner.Start(f, func(s *runner.Session) {
			subject, failed := judge.Load(s, anyCode, judge.Function{})
			if failed == nil {
				judge.Check(subject, nil)
			}
			ended = true
		})
		for range commands {
			s.Receive(f.Reply())
		}
		s.Stop()
		s.Receive(runner.Reply{})
		if !ended || f.Pending != nil {
			t.Errorf("after %d commands: ended %v, pending %v", commands, ended, f.Pending)
		}
	}
}
