package meaning

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A call is one call of a function of the code.
type call struct {
	Term            // its text and its result
	function string // its name
	args     []int  // its whole-number arguments
	reads    []int  // the cells that its own lines read
	caller   *call  // nil for the first
	callees  []*call
	from, to int // its first event and its last; to is 0 while it is open
}

// followCalls adds an event to the calls, and returns those that are open after it.
func (r *run) followCalls(open []*call, i int) []*call {
	e := r.Events[i]
	depth := e.Depth
	if e.Kind == runner.Call {
		depth--
	}
	open = open[:min(max(depth, 0), len(open))]
	var innermost *call
	if len(open) > 0 {
		innermost = open[len(open)-1]
		innermost.reads = append(innermost.reads, e.Reads...)
	}
	switch {
	case e.Kind == runner.Call:
		return append(open, r.addCall(innermost, i))
	case e.Kind == runner.Cached:
		cached := r.addCall(innermost, i)
		cached.Value, cached.to = e.Values, i
	case innermost != nil && (e.Kind == runner.Return || e.Kind == runner.FallOff):
		innermost.Value, innermost.to = e.Text, i
	}
	return open
}

func (r *run) addCall(caller *call, event int) *call {
	function, args := r.Events[event].Callee()
	c := &call{Term: Term{Name: r.Events[event].Text}, function: function, caller: caller, from: event}
	for _, arg := range args {
		if n, err := strconv.Atoi(arg); err == nil {
			c.args = append(c.args, n)
		}
	}
	if caller != nil {
		caller.callees = append(caller.callees, c)
	}
	r.calls = append(r.calls, c)
	return c
}
