package check

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Runner runs code in one language, away from the page. It judges nothing.
// Its replies come later, as the actions [Answered] and [Failed].
type Runner interface {
	// Load readies the code, with none of the state of any earlier code.
	// It replies only if that fails.
	Load(code string)
	// Run calls the code on each array in order, and replies once for each.
	Run(arrays [][]int, timed bool)
	// Stop ends whatever is running. No reply follows it.
	Stop()
}

// Answered is a runner's reply for one array.
type Answered struct {
	Answer trace.Answer
	Millis float64 // the time of one call, in a timed run
}

func (a Answered) apply(c *Check) {
	if c.Session != nil {
		c.Session.answered(a)
		c.collectResult()
	}
}

// Failed is a runner's reply when it cannot go on.
type Failed Fault

func (f Failed) apply(c *Check) {
	if c.Session != nil {
		c.Session.failed(Fault(f))
		c.collectResult()
	}
}

// JSON returns arrays as a JSON list of lists.
func JSON(arrays [][]int) string {
	lists := make([]string, len(arrays))
	for i, nums := range arrays {
		lists[i] = parse.Format(nums)
	}
	return "[" + strings.Join(lists, ",") + "]"
}
