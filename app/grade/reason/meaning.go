package reason

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// shortRun is the most events that are traced of an array that is only watched. The median run has 25.
const shortRun = 400

// A sighting is a finding with the trace that shows it. The zero sighting is none.
type sighting struct {
	*meaning.Finding
	trace runner.CallTrace
}

// readMeaning returns the moment at which the code goes wrong. It prefers a finding that is not weak.
func (f *Search) readMeaning() (best sighting) {
	found := meaning.FaultOf(f.Subject, f.verdict.Cause, f.trace)
	if found == nil && f.returns() {
		found = f.lowCeiling()
	}
	if found != nil || !f.returns() {
		return sighting{found, f.trace}
	}
	failures := f.shortFailures()
	traces, _ := record.Trace(f.Subject, slices.Concat(failures, meaning.Sample(f.Problem)), shortRun)
	reader := meaning.NewReader(syntax.Parse(f.Language, f.Code), f.Problem, f.ArrayName(), traces)

	// On one cell or two there is hardly a jump to show, so such an array is the last choice.
	const fewestCells = 3
	candidates := slices.DeleteFunc(traces, func(t runner.CallTrace) bool { return !f.failsAlike(t.Nums, t.Value) })
	slices.SortStableFunc(candidates, func(a, b runner.CallTrace) int { return len(a.Nums) - len(b.Nums) })
	if len(f.verdict.Nums) >= fewestCells {
		candidates = slices.Insert(candidates, 0, f.trace)
	} else {
		candidates = append(candidates, f.trace)
	}
	for _, t := range candidates {
		found := reader.Read(t)
		switch {
		case found == nil:
		case !found.Weak:
			return sighting{found, t}
		case best.Finding == nil:
			best = sighting{found, t}
		}
	}
	return best
}

// returns reports whether the verdict is about a value that the code has returned.
func (f *Search) returns() bool {
	switch f.verdict.Cause.(type) {
	case judge.WrongAnswer, judge.WrongType:
		return true
	}
	return false
}

// failsAlike reports whether a value is wrong for an array in the way that the verdict's is.
func (f *Search) failsAlike(nums []int, value string) bool {
	answer, valid := f.Problem.Read(value)
	_, hasType := f.verdict.Cause.(judge.WrongAnswer)
	return value != "" && valid == hasType && answer != f.Problem.Answer(nums)
}

// shortFailures returns a few arrays of each short length that the code fails.
func (f *Search) shortFailures() (arrays [][]int) {
	const each, shortest, longest = 3, 3, 6
	answers := f.verdict.Answers
	if answers.Arrays == nil {
		answers = f.surveyed().Answers
	}
	var taken [longest + 1]int
	var previous []int
	for i, nums := range answers.Arrays {
		n := len(nums)
		// The last cell seldom matters, so arrays that differ only there show the same.
		if n < shortest || n > longest || taken[n] == each || slices.Equal(nums[:n-1], previous) {
			continue
		}
		if answers.Given[i] != f.Problem.Answer(nums) {
			arrays, previous = append(arrays, nums), nums[:n-1]
			taken[n]++
		}
	}
	return arrays
}

// lowCeiling looks for a number that is too small for a long array, as the 999 of "best = 999" is.
// A run on such an array is too long to read, so it tries the code with a larger number instead.
func (f *Search) lowCeiling() *meaning.Finding {
	const least, large, steps = 10, "200000", 3_000_000
	nums, tokens := f.verdict.Nums, f.Language.Scan(f.Code)
	for _, t := range tokens {
		number, err := strconv.ParseFloat(strings.ReplaceAll(t.Text, "_", ""), 64)
		if t.Kind != token.Number || err != nil || number < least || int(number) > max(len(nums), slices.Max(nums)) {
			continue
		}
		raised := f.Code
		for _, other := range slices.Backward(tokens) {
			if other.Text == t.Text {
				raised = raised[:other.Start] + large + raised[other.End():]
			}
		}
		limit := runner.Limit{Steps: steps, BuiltInSteps: builtInSteps, Millis: 5000}
		o := f.Do(runner.Command{Op: runner.Try, Arrays: [][]int{nums}, Variants: []string{raised}, Limit: limit})
		answer, _ := f.Problem.Read(strings.Join(o.Values, ""))
		if answer == f.Problem.Answer(nums) {
			first := slices.IndexFunc(f.trace.Events, func(e runner.Event) bool { return e.Line == t.Line })
			return &meaning.Finding{Flaw: meaning.LowCeiling{Number: t.Text}, Line: t.Line, Event: max(first, 0)}
		}
	}
	return nil
}
