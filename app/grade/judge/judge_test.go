package judge_test

import (
	"math/bits"
	"slices"
	"strconv"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/solver"
)

type fake = runnertest.Fake

var anyCode = judge.Program{Language: lang.JavaScript}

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

func TestCauses(t *testing.T) {
	raises := runner.Fault{Kind: runner.Exception, Message: "Error", Line: 3}
	overflows := runner.Fault{Kind: runner.Overflow}
	passed := judge.Passed{TriedOwn: true}
	grows := func(small, smallSteps, large, largeSteps int) judge.Cause {
		return judge.StepsGrow{
			Small: judge.Count{Cells: small, Times: smallSteps}, Large: judge.Count{Cells: large, Times: largeSteps},
		}
	}
	wrong := func(value string, smallest bool) judge.Cause {
		return judge.WrongAnswer{Value: value, Smallest: smallest}
	}
	for name, c := range map[string]struct {
		code  *fake
		want  judge.Cause
		cells int
	}{
		"right":     {new(fake), passed, 0},
		"n log n":   {&fake{Steps: func(n int) int { return 5 * n * bits.Len(uint(n)) }}, passed, 0},
		"quadratic": {&fake{Steps: func(n int) int { return n * n / 2 }}, grows(100, 5000, 400, 80_000), 8},
		"quadratic after a fixed cost": {&fake{Steps: func(n int) int { return 10_000 + n*n/2 }},
			grows(100, 15_000, 400, 90_000), 8},
		"exponential": {&fake{Steps: func(n int) int { return 1 << min(n, 40) }}, grows(12, 1<<12, 20, 1<<20), 8},
		"endless": {failsIf(longerThan(1), runner.Fault{Kind: runner.OverLimit}),
			judge.NeverReturns{Steps: 3_000_000}, 2},
		"out of memory": {failsIf(longerThan(9000), runner.Fault{Kind: runner.Memory}),
			judge.Unfinished{Cells: 10_000, Steps: 3_000_000, OutOfMemory: true}, 10_000},
		"endless calls":    {failsIf(longerThan(0), overflows), judge.CodeFault{Fault: overflows}, 1},
		"raises":           {failsIf(longerThan(8), raises), judge.CodeFault{Fault: raises}, 9},
		"no answer":        {&fake{Value: returns(`"yes"`)}, judge.WrongType{Value: `"yes"`}, 1},
		"large value":      {wrongIf(is(7, 0)), wrong("false", true), 2},
		"unreachable jump": {wrongIf(is(0, 5, 0, 0)), wrong("true", true), 4},
		"one tricky case":  {wrongIf(is(4, 0, 4, 0, 1, 0, 0)), wrong("false", false), 7},
		"the user's array": {wrongIf(is(9, 9, 123)), wrong("false", false), 3},
		"shrunk":           {wrongIf(longerThan(100)), wrong("true", false), 101},
		"fewest jumps":     {&fake{Problem: problem.Fewest}, passed, 0},
		"infinite jumps":   {&fake{Problem: problem.Fewest, Value: returns("Infinity")}, wrong("Infinity", true), 1},
	} {
		if v := check(c.code, anyCode, 9, 9, 123); v.Cause != c.want || len(v.Nums) != c.cells || v.Earlier != nil {
			t.Errorf("%s: %#v on %d cells, want %#v on %d", name, v.Cause, len(v.Nums), c.want, c.cells)
		}
	}
}

func TestCodeThatKeepsStateComesWithItsEarlierCalls(t *testing.T) {
	code := new(fake)
	code.Value = func(nums []int) string { return strconv.FormatBool(solver.CanJump(nums) || code.Calls > 1) }
	v := check(code, anyCode)
	if expect[judge.WrongAnswer](t, v).Smallest || len(v.Earlier) == 0 {
		t.Errorf("the verdict is %#v after %v", v.Cause, v.Earlier)
	}
}

func TestOnlyArraysWithinTheLimitsCount(t *testing.T) {
	for _, p := range problem.All {
		beyond := &fake{Problem: p, Value: func(nums []int) string {
			if len(nums) > p.MaxCells || slices.Max(nums) > p.MaxValue {
				return "-7"
			}
			return p.Answer(nums).String()
		}}
		if expect[judge.Passed](t, check(beyond, anyCode, p.MaxValue+1, 0), judge.OwnArrayWrong).TriedOwn {
			t.Error("an array that does not count is among those tried")
		}
	}
	expect[judge.WrongAnswer](t, check(wrongIf(longerThan(9999)), anyCode))
	expect[judge.WrongAnswer](t, check(wrongIf(is(100_000, 0)), anyCode))
}

func TestAnOwnArrayBeyondTheLimitsGivesANote(t *testing.T) {
	own := []int{1_000_000_000, 0, 0}
	codes := []*fake{{Hangs: own}}
	for _, kind := range []runner.FaultKind{runner.OverLimit, runner.TimedOut, runner.Memory, runner.Dead} {
		codes = append(codes, failsIf(is(own...), runner.Fault{Kind: kind}))
	}
	for _, code := range codes {
		expect[judge.Passed](t, check(code, anyCode, own...), judge.OwnArrayUnanswered)
	}
}

func TestAnOwnArrayThatIsTooLongToTryGivesANote(t *testing.T) {
	code := wrongIf(longerThan(10_000))
	expect[judge.Passed](t, check(code, anyCode, make([]int, 32_000)...), judge.OwnArrayWrong)
	expect[judge.Passed](t, check(code, anyCode, make([]int, 32_001)...), judge.OwnArrayTooLong)
}

func TestARecursionThatIsTooDeepForThePageLeavesArraysOut(t *testing.T) {
	notes := map[runner.FaultKind]judge.NoteKind{runner.Overflow: judge.StackTooSmall, runner.Dead: judge.RunnerEnded}
	for kind, note := range notes {
		v := check(failsIf(longerThan(3000), runner.Fault{Kind: kind, Depth: 2300}), anyCode)
		if passed := expect[judge.Passed](t, v, note); passed.UpTo != 1005 {
			t.Errorf("after %s it has passed up to %d cells", kind, passed.UpTo)
		}
	}
}

func TestARecursionThatRepeatsOrGoesFarTooDeepIsTheCodesFault(t *testing.T) {
	for _, fault := range []runner.Fault{
		{Kind: runner.Overflow, Line: 4, Depth: 2300}, {Kind: runner.Overflow, Line: 4, Depth: 50, Repeats: true},
	} {
		v := check(failsIf(longerThan(900), fault), anyCode)
		if expect[judge.CodeFault](t, v).Fault != fault || len(v.Nums) != 901 {
			t.Errorf("%+v gives %#v on %d cells", fault, v.Cause, len(v.Nums))
		}
	}
}

func TestWrongComesBeforeSlow(t *testing.T) {
	exponentialWhileShort := func(n int) int {
		if n < 250 {
			return 1 << min(n, 40)
		}
		return n
	}
	for name, steps := range map[string]func(int) int{
		"quadratic": func(n int) int { return n * n }, "exponential": exponentialWhileShort,
	} {
		code := wrongIf(longerThan(1000))
		code.Steps = steps
		if v := check(code, anyCode); v.Status() != judge.Wrong {
			t.Errorf("%s code gets %#v", name, v.Cause)
		}
	}
}

func TestAFailingArrayIsShrunkInItsValues(t *testing.T) {
	v := check(wrongIf(func(nums []int) bool { return nums[0] >= 54_321 }), anyCode)
	if !slices.Equal(v.Nums, []int{54_321}) {
		t.Errorf("the array is %v", v.Nums)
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

func TestTheAppsFailuresAreNoVerdict(t *testing.T) {
	for kind, on := range map[runner.FaultKind]scriptRunner{
		runner.NotStarted: &brokenRuntime{fault: runner.Fault{Kind: runner.NotStarted}},
		runner.NotFetched: &brokenRuntime{fault: runner.Fault{Kind: runner.NotFetched}},
		runner.Dead:       failsIf(is(1, 0, 2), runner.Fault{Kind: runner.Dead}),
		runner.TimedOut:   failsIf(is(1, 0, 2), runner.Fault{Kind: runner.TimedOut}),
		runner.Silent:     &fake{Hangs: []int{1, 0, 2}},
	} {
		v := check(on, anyCode)
		if expect[judge.RunnerFailed](t, v).Kind != kind || !v.CanRetry() || v.Fails {
			t.Errorf("%s gives %+v", kind, v)
		}
	}
}

func raised(message string) runner.Fault {
	return runner.Fault{Kind: runner.Exception, Message: message}
}

func TestHints(t *testing.T) {
	syntax := runner.Fault{Kind: runner.Syntax, Line: 1}
	for _, c := range []struct {
		language     *lang.Language
		code         string
		fault        runner.Fault
		kind         judge.HintKind
		wrote, wants string
		line         int
	}{
		{lang.Python, "// it's mine\ndef f(a): pass", syntax, judge.ForeignComment, "//", "#", 0},
		{lang.Python, "def f(a): // the array", syntax, judge.MaybeComment, "//", "#", 0},
		{lang.Python, "return True", syntax, judge.OnlyBody, "", "", 0},
		{lang.Python, "", raised("NameError: name 'false' is not defined"), judge.Misspelt, "false", "False", 0},
		{lang.JavaScript, "function f(a) { // }", syntax, judge.MissingBrace, "", "", 0},
		{lang.JavaScript, "function f(a) {}}", syntax, judge.ExtraBrace, "", "", 0},
		{lang.JavaScript, "If (a) return", syntax, judge.Misspelt, "If", "if", 1},
		{lang.JavaScript, "", raised("ReferenceError: While is not defined"), judge.Misspelt, "While", "while", 0},
		{lang.JavaScript, "For = 1 +", syntax, judge.NoHint, "", "", 0},
		{lang.Java, "if (f(a) return;", syntax, judge.MissingParen, "", "", 1},
		{lang.JavaScript, "# mine", syntax, judge.ForeignComment, "#", "//", 0},
		{lang.JavaScript, "// mine", syntax, judge.NoHint, "", "", 0},
		{lang.JavaScript, "", raised("ReferenceError: True is not defined"), judge.Misspelt, "True", "true", 0},
		{lang.JavaScript, "", raised("ReferenceError: np is not defined"), judge.NoHint, "", "", 0},
	} {
		v := check(&brokenRuntime{fault: c.fault}, judge.Program{Code: c.code, Language: c.language})
		got := expect[judge.CodeFault](t, v).Hint
		if got != (judge.Hint{Kind: c.kind, Wrote: c.wrote, Wants: c.wants, Line: c.line}) {
			t.Errorf("%q with %q gives %+v", c.code, c.fault.Message, got)
		}
	}
}

func TestALibraryThatIsNotHereIsNamed(t *testing.T) {
	for _, c := range []struct {
		language      *lang.Language
		message, want string
	}{
		{lang.Python, "NameError: name 'SortedSet' is not defined", "sortedcontainers"},
		{lang.Python, "ModuleNotFoundError: No module named 'scipy'", "scipy"},
		{lang.JavaScript, "ReferenceError: Can't find variable: _", "lodash"},
	} {
		v := check(&brokenRuntime{fault: raised(c.message)}, judge.Program{Language: c.language})
		if got := expect[judge.MissingLibrary](t, v).Library; got != c.want {
			t.Errorf("%q names %q", c.message, got)
		}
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
			if v := check(code, anyCode); v.Status() != judge.Pass || v.Checked.Problem != code.Problem {
				t.Errorf("%s gets %#v for %s", name, v.Cause, v.Checked.Problem.Name)
			}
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
				t.Errorf("picking %s checks line %d, of %v", picked.Name, code.Called.Line, r.Functions)
			}
		})
	}
	onlyHelper := check(&fake{Functions: code.Functions[1:2]}, anyCode)
	if expect[judge.CodeFault](t, onlyHelper).Kind != runner.Missing {
		t.Errorf("a helper alone gives %#v", onlyHelper.Cause)
	}
}

func TestSlowCodeIsToldTheLineThatRunsMost(t *testing.T) {
	code := judge.Program{Language: lang.JavaScript, Code: "for (const x of a)\n  for (const y of a) f(x, y)"}
	r := check(&fake{Steps: func(n int) int { return n * n }}, code)
	if h := r.HotLine; r.Line != 2 || h.Small.Times != 10_000 || h.OuterLoop != 1 {
		t.Errorf("line %d is marked, for %+v", r.Line, h)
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
