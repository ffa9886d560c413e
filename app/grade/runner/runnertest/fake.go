// Package runnertest has runners for tests: a fake one, and the real ones outside a browser.
package runnertest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

// A Fake is code whose results come from functions. It is its own [runner.Runner].
type Fake struct {
	Problem   *problem.Problem                // the first if nil
	Functions []runner.Function               // one with the problem's usual name if nil
	Value     func(nums []int) string         // the right answer if nil
	Steps     func(n int) int                 // n if nil
	Fault     func(nums []int) *runner.Fault  // none if nil
	Reads     func(nums []int) []int          // every cell if nil
	Events    func(nums []int) []runner.Event // a call and a return if nil
	Incidents []runner.Incident               // those of every trace
	Hangs     []int                           // the array on which it says nothing
	Edited    map[string]*Fake                // what code that holds each of these texts does instead

	Pending  *runner.Command
	Called   runner.Function // by the latest command
	Commands int             // that it has been sent
	Calls    int             // since the code last started afresh

	code string
}

func (f *Fake) Start() {}
func (f *Fake) Stop()  { f.Pending = nil }

func (f *Fake) Send(c runner.Command) {
	f.Pending = &c
	f.Commands++
}

// ForAll returns the fake as the runner of each language that has one.
func (f *Fake) ForAll() map[*lang.Language]runner.Runner {
	runners := map[*lang.Language]runner.Runner{}
	for _, l := range lang.Where((*lang.Language).Runs) {
		runners[l] = f
	}
	return runners
}

// Run runs a script to its end.
func (f *Fake) Run(script func(*runner.Session)) {
	for s := runner.Start(f, script); !s.Done(); {
		if f.Pending != nil {
			s.Receive(f.Reply())
		} else {
			s.Tick()
		}
	}
}

// Reply carries out the pending command.
func (f *Fake) Reply() (r runner.Reply) {
	c := *f.Pending
	f.Pending, f.Called = nil, c.Function
	switch c.Op {
	case runner.Load:
		f.code, f.Calls, r.Functions = c.Code, 0, f.Functions
		if f.Functions == nil {
			r.Functions = []runner.Function{{Name: f.problem().Functions[0], Line: 1, Parameters: []string{"nums"}}}
		}
	case runner.Try:
		for _, code := range c.Variants {
			tried := f.as(code).callAll(c)
			if tried.Fault != nil && tried.Fault.Kind == runner.TimedOut {
				r.Fault = tried.Fault
				break
			}
			r.Values = append(r.Values, strings.Join(tried.Values, "\t"))
		}
	default:
		r = f.as(f.code).measure(c)
	}
	return r
}

func (f *Fake) problem() *problem.Problem { return cmp.Or(f.Problem, problem.Default) }

// as returns the fake that stands for some code.
func (f *Fake) as(code string) *Fake {
	for text, edited := range f.Edited {
		if strings.Contains(code, text) {
			return edited
		}
	}
	return f
}

// measure makes the calls of a command, and adds what it asks about them.
func (f *Fake) measure(c runner.Command) runner.Reply {
	r := f.callAll(c)
	switch {
	case r.Fault != nil:
	case c.Op == runner.Profile:
		r.Lines = append([]int{0, 1}, r.Steps...)
	case c.Op == runner.Trace:
		for i, value := range r.Values {
			trace := runner.CallTrace{Value: value, Events: f.events(c.Arrays[i]), Incidents: f.Incidents}
			r.Traces = append(r.Traces, trace)
		}
	}
	return r
}

func (f *Fake) events(nums []int) []runner.Event {
	if f.Events != nil {
		return f.Events(nums)
	}
	return []runner.Event{{Line: 1, Depth: 1, Kind: runner.Call}, {Line: 2, Depth: 1, Kind: runner.Return}}
}

func (f *Fake) callAll(c runner.Command) (r runner.Reply) {
	for i, nums := range c.Arrays {
		if c.Op == runner.Survey || c.Op == runner.Trace || i == 0 && (c.Fresh || c.Op != runner.Run) {
			f.Calls = 0
		}
		if f.Hangs != nil && slices.Equal(nums, f.Hangs) {
			r.Type = runner.Answers
			break
		}
		value, steps, fault := f.call(nums, c.Steps)
		if fault != nil && (c.Op != runner.Survey || fault.Kind == runner.TimedOut) {
			r.Fault = fault
			break
		}
		r.Values, r.Steps = append(r.Values, value), append(r.Steps, steps)
		if c.Op == runner.Survey {
			r.Reads = append(r.Reads, f.reads(nums))
		}
	}
	return r
}

func (f *Fake) call(nums []int, mostSteps int) (value string, steps int, fault *runner.Fault) {
	f.Calls++
	value, steps = f.problem().Answer(nums).String(), len(nums)
	if f.Value != nil {
		value = f.Value(nums)
	}
	if f.Steps != nil {
		steps = f.Steps(len(nums))
	}
	if steps > mostSteps {
		return "", mostSteps, &runner.Fault{Kind: runner.OverLimit}
	}
	if f.Fault != nil && f.Fault(nums) != nil {
		return "", steps, f.Fault(nums)
	}
	return value, steps, nil
}

func (f *Fake) reads(nums []int) (cells []int) {
	if f.Reads != nil {
		return f.Reads(nums)
	}
	for i := range nums {
		cells = append(cells, i)
	}
	return cells
}
