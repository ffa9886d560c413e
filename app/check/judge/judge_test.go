package judge

import (
	"cmp"
	"encoding/json"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// A fake is code whose results come from functions. It is its own runner.
type fake struct {
	code   string
	task   runner.Task
	value  func(nums []int) string        // the right answer if nil
	steps  func(n int) int                // n if nil
	millis func(n float64) float64        // n/1000 if nil
	fault  func(nums []int) *runner.Fault // none if nil
	hangs  []int                          // the array on which it says nothing

	pending *runner.Command
	calls   int // since the latest load
}

func (f *fake) Start()                {}
func (f *fake) Stop()                 { f.pending = nil }
func (f *fake) Send(c runner.Command) { f.pending = &c }

func (f *fake) reply(c runner.Command) runner.Reply {
	if c.Op == runner.Load {
		f.calls = 0
		return runner.Reply{Outcome: runner.Outcome{Task: f.task, Counted: true}}
	}
	r := runner.Reply{Type: runner.Answers}
	for _, nums := range c.Arrays {
		value, steps, millis := f.task.Answer(nums).String(), len(nums), float64(len(nums))/1000
		if f.calls++; f.value != nil {
			value = f.value(nums)
		}
		if f.steps != nil {
			steps = f.steps(len(nums))
		}
		if f.millis != nil {
			millis = f.millis(float64(len(nums)))
		}
		if steps > c.Steps {
			r.Fault = &runner.Fault{Kind: runner.OverLimit}
		} else if f.fault != nil {
			r.Fault = f.fault(nums)
		}
		if r.Fault != nil {
			r.Type = "fault"
		}
		if r.Fault != nil || slices.Equal(nums, f.hangs) {
			break
		}
		r.Values, r.Steps, r.Millis = append(r.Values, value), append(r.Steps, steps), append(r.Millis, millis)
	}
	return r
}

func (f *fake) check(own ...int) (r Result) {
	f.task = cmp.Or(f.task, runner.CanJump)
	s := runner.Start(f, func(s *runner.Session) { r = Check(s, Program{Code: f.code, Language: trace.JavaScript}, own) })
	for !s.Done() {
		if c := f.pending; c != nil {
			f.pending = nil
			s.Receive(f.reply(*c))
		} else {
			s.Tick()
		}
	}
	return r
}

func wrongIf(when func(nums []int) bool) *fake {
	return &fake{value: func(nums []int) string { return strconv.FormatBool(solver.CanJump(nums) != when(nums)) }}
}

func is(want ...int) func([]int) bool {
	return func(nums []int) bool { return slices.Equal(nums, want) }
}

func failsFrom(cells int, fault runner.Fault) *fake {
	return &fake{fault: func(nums []int) *runner.Fault {
		if len(nums) < cells {
			return nil
		}
		return &fault
	}}
}

func TestVerdicts(t *testing.T) {
	hiccups := 2
	stateful := new(fake)
	stateful.value = func(nums []int) string { return strconv.FormatBool(solver.CanJump(nums) || stateful.calls > 1) }
	for name, c := range map[string]struct {
		code   *fake
		status Status
		part   string
	}{
		"right":            {new(fake), Pass, "values to 7"},
		"on a slow device": {&fake{millis: func(n float64) float64 { return n / 20 }}, Pass, "arrays"},
		"with hiccups": {&fake{millis: func(n float64) float64 {
			if n == largeSize && hiccups > 0 {
				hiccups--
				return 900
			}
			return n / 1e5
		}}, Pass, "arrays"},
		"n log n":          {&fake{steps: func(n int) int { return 5 * n * bits.Len(uint(n)) }}, Pass, "arrays"},
		"quadratic":        {&fake{steps: func(n int) int { return n * n / 2 }}, Slow, "Right, but too slow. Its answers were right"},
		"exponential":      {&fake{steps: func(n int) int { return 1 << min(n, 40) }}, Slow, "exponentially on descending values"},
		"hidden work":      {&fake{millis: func(n float64) float64 { return n * n / 1e7 }}, Slow, "256 times"},
		"deep":             {failsFrom(5000, runner.Fault{Kind: runner.Overflow}), Slow, "deeper than the stack"},
		"dies when deep":   {failsFrom(3000, runner.Fault{Kind: runner.Dead}), Slow, "deeper than the stack"},
		"endless":          {failsFrom(2, runner.Fault{Kind: runner.OverLimit}), Slow, "On [0, 0] it had to be stopped"},
		"silent":           {&fake{hangs: []int{1, 0, 2}}, Slow, "On [1, 0, 2] it had to be stopped"},
		"endless calls":    {failsFrom(1, runner.Fault{Kind: runner.Overflow}), Error, "Stack overflow. On [0]"},
		"raises":           {failsFrom(9, runner.Fault{Kind: runner.Exception, Message: "Error: {r #}", Line: 3}), Error, "0, 0]. Line 3: Error: {r #}"},
		"no boolean":       {&fake{value: func([]int) string { return "1" }}, Error, "it returned 1"},
		"large value":      {wrongIf(is(7, 0)), Wrong, "On [7, 0], the smallest array that it fails, your code returned false. The answer is true, by 0 → 1."},
		"unreachable jump": {wrongIf(is(0, 5, 0, 0)), Wrong, "nothing jumps past index 0"},
		"one tricky case":  {wrongIf(is(4, 0, 4, 0, 1, 0, 0)), Wrong, "[4, 0, 4, 0, 1, 0, 0]"},
		"the user's array": {wrongIf(is(9, 9, 123)), Wrong, "[9, 9, 123]"},
		"shrunk":           {wrongIf(func(nums []int) bool { return len(nums) > 100 }), Wrong, "of 101 cells"},
		"keeps state":      {stateful, Wrong, "from one call to the next"},
		"fewest jumps":     {&fake{task: runner.FewestJumps}, Pass, "Jump Game II"},
		"infinite jumps":   {&fake{task: runner.FewestJumps, value: func([]int) string { return "Infinity" }}, Wrong, "The answer is 0"},
		"at most 1,000 jumps": {&fake{task: runner.FewestJumps, value: func(nums []int) string {
			truth, _ := solver.Solve(nums)
			return strconv.Itoa(min(len(truth.Path)-1, 1000))
		}}, Wrong, "The answer is 1001"},
	} {
		r := c.code.check(9, 9, 123)
		if said := r.Title + ". " + r.Text.String(); r.Status != c.status || !strings.Contains(said, c.part) {
			t.Errorf("%s is %s: %s\nwant %s with %q", name, r.Status, said, c.status, c.part)
		}
	}
}

func TestEachMistakeIsNamedWithASmallestArray(t *testing.T) {
	for _, m := range mistake.All() {
		f := wrongIf(m.FooledBy)
		f.code = m.Code(mistake.Faulty)
		r := f.check()
		if r.Status != Wrong || !strings.Contains(r.Text.String(), m.Idea) || !slices.Equal(r.Nums, m.Smallest()) {
			t.Errorf("%s: %v on %v", m.Idea, r.Text, r.Nums)
		}
	}
}

func TestCodeWithoutASumHasNotForgottenTheMax(t *testing.T) {
	f := &fake{code: "i++", value: func(nums []int) string { return strconv.FormatBool(!slices.Contains(nums[:len(nums)-1], 0)) }}
	if said := f.check().Text.String(); !strings.Contains(said, "known mistake: Any zero") || strings.Contains(said, mistake.NoMax.Idea) {
		t.Error(said)
	}
}

func TestAStoppedCheckSendsNothingMore(t *testing.T) {
	for commands := range 6 {
		f, ended := &fake{task: runner.CanJump}, false
		s := runner.Start(f, func(s *runner.Session) {
			Check(s, Program{}, nil)
			ended = true
		})
		for range commands {
			s.Receive(f.reply(*f.pending))
		}
		s.Stop()
		if s.Receive(runner.Reply{}); !ended || f.pending != nil {
			t.Errorf("after %d commands: ended %v, pending %v", commands, ended, f.pending)
		}
	}
}

func TestTheCasesHaveTheirAnswers(t *testing.T) {
	var file struct {
		Cases []struct {
			Nums      []int
			Reachable bool
		}
	}
	if err := json.Unmarshal([]byte(CasesJSON()), &file); err != nil || len(file.Cases) < len(mistake.All()) {
		t.Fatal(len(file.Cases), err)
	}
	for _, c := range file.Cases {
		if c.Reachable != solver.CanJump(c.Nums) {
			t.Errorf("%v is wrong", c)
		}
	}
}
