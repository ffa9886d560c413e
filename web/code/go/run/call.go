package run

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/goplus/ixgo"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// spareLimit is for what a command sets no limit on: the start of a program, and the steps of a traced call.
var spareLimit = runner.Limit{Steps: 3_000_000, BuiltInSteps: 250_000_000}

// A call is one call of the solution, with its budget and its outcome.
type call struct {
	nums     []int
	limit    runner.Limit
	maxDepth int
	deadline time.Time // zero until the clock is first read

	steps, builtInSteps int
	lines, builtInLines []int  // the steps at the index of each line; nil unless it is profiled
	line                int    // of the latest step, or of the latest call of a library
	main                thread // on which the solution is called
	array               watchedArray
	recorder            *recorder // nil unless it is traced

	stopped bool // it has its outcome, so whatever is still running must return
	value   string
	fault   *runner.Fault
}

func newCall(limit runner.Limit, nums []int) *call {
	return &call{nums: nums, limit: limit, maxDepth: maxDepth(nums)}
}

// maxDepth returns the number of open calls at which recursion counts as endless. A function
// may call itself once for each cell, and once for each length of a jump.
func maxDepth(nums []int) int {
	const base, most = 5000, 150_000
	if len(nums) == 0 {
		return base
	}
	return min(base+3*len(nums)+min(slices.Max(nums), most), most)
}

// stop ends the call with a fault, unless it has ended already.
func (c *call) stop(fault runner.Fault) {
	if !c.stopped {
		c.stopped, c.fault = true, &fault
	}
}

// finish notes what the solution has returned.
func (c *call) finish(result ixgo.Value) {
	if !c.stopped {
		c.value = showResult(reflect.ValueOf(result))
	}
}

// exhaustedDevice reports whether the call failed in a way that takes too long to repeat for each array.
func (c *call) exhaustedDevice() bool {
	return c.fault != nil && (c.fault.Kind == runner.Memory || c.fault.Kind == runner.TimedOut)
}

func (c *call) step(line int) {
	c.steps++
	c.line = line
	if c.lines != nil {
		c.lines[line]++
	}
	if c.steps > c.limit.Steps {
		c.stop(runner.Fault{Kind: runner.OverLimit, Line: line})
	}
}

// charge counts the steps of a built-in. A line of 0 stands for that which called the library.
func (c *call) charge(line, steps int) {
	c.builtInSteps += steps
	c.line = cmp.Or(line, c.line)
	if c.builtInLines != nil {
		c.builtInLines[c.line] += steps
	}
	if c.builtInSteps > c.limit.BuiltInSteps {
		c.stop(runner.Fault{Kind: runner.OverLimit, Line: c.line})
	}
}

func (c *call) checkClock() {
	now := time.Now()
	if c.deadline.IsZero() {
		c.deadline = now.Add(time.Duration(c.limit.Millis) * time.Millisecond)
	}
	if now.After(c.deadline) {
		c.stop(runner.Fault{Kind: runner.TimedOut, Line: c.line})
	}
}

// checkDeadlock stops a call of which no goroutine can run, if its solution waits for one. None has a timer.
func (c *call) checkDeadlock() {
	if top := c.main.top; top != nil && top.waiter != nil {
		const message = "fatal error: all goroutines are asleep - deadlock!"
		c.stop(runner.Fault{Kind: runner.Exception, Message: message, Line: callLines(top.waiter)[0]})
	}
}
