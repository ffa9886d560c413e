package report

import (
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/text"
)

// Progress says what a check, a recording or the search for a reason is doing.
func Progress(p runner.Progress) string {
	return [...]string{
		runner.FindingFunction: "Finding the function",
		runner.TryingExamples:  "Running your code",
		runner.TryingSmall:     "Trying every small array",
		runner.TryingMedium:    "Trying random and tricky arrays",
		runner.TryingLarge:     "Trying arrays at the problem's limits",
		runner.CountingSteps:   "Counting steps on larger arrays",
		runner.Confirming:      "Looking at the failure",
		runner.Shrinking:       "Shrinking a failing array of " + text.Count(p.Count, "cell"),
		runner.Recording:       "Recording your code",
		runner.Watching:        "Watching your code on small arrays",
		runner.FindingState:    "Looking for the call that leaves state behind",
		runner.TryingEdits:     "Trying small changes: " + text.Number(p.Count) + " of " + text.Number(p.Total),
	}[p.Stage]
}
