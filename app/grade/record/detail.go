package record

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// The names of a run's details.
const (
	Calls  = "Calls"
	Output = "Output"
)

// Details returns the open calls and what has been printed, each only if the run ever has any.
func (r *Run) Details() (details []trace.Detail) {
	var step Step
	if r.Pos() > 0 {
		step = r.Steps[r.Pos()-1]
	}
	if r.hasCalls {
		calls := openCalls(step.Stack)
		details = append(details, trace.Detail{Name: Calls, Text: calls, Entry: calls})
	}
	if r.output != "" {
		details = append(details,
			trace.Detail{Name: Output, Text: oneLine(r.output[:step.printed]), Entry: oneLine(step.Raw.Print)})
	}
	return details
}

// openCalls writes the innermost calls of a stack, as in "… › reach(2) › reach(3)".
func openCalls(stack []trace.Call) string {
	const most = 6
	var calls []string
	if len(stack) > most {
		calls, stack = []string{"…"}, stack[len(stack)-most:]
	}
	for _, call := range stack {
		calls = append(calls, call.Text)
	}
	return strings.Join(calls, " › ")
}

func oneLine(output string) string {
	return text.Printable(strings.ReplaceAll(strings.TrimSpace(output), "\n", " ⏎ "))
}
