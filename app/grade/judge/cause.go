package judge

import "github.com/jumpgame/jumpgame/app/grade/runner"

// A Cause is why code gets its verdict. It is one of the types in this file, and app/report has the words for each.
//
// To add one:
//
//  1. Declare it and its status in this file.
//  2. Return it in a [Verdict], from the place that sees it first. For what a failing call returned or printed,
//     that is failed or examine, and try decides which calls fail. For a runner's fault, it is
//     [Program.VerdictOf]. A new kind of test is a stage, listed in checkFully, which runs only if those before it
//     pass. A reason not to run the code belongs to refusal in app/grade.
//  3. If the runners do not report what it needs, add that to [runner.Outcome] and to each runner.
//  4. Give it words in the switch of cause in app/report/verdict.go, and an example in verdict_test.go there.
//     "go test ./app/report -update" rewrites the transcripts.
//  5. Add a solution that gets it to app/grade/testdata/verdicts, in a file whose name starts with the status.
type Cause interface{ status() Status }

// These causes come from running the code.
type (
	// Passed says that no array showed a fault.
	Passed struct {
		Sampled  bool // the code is so costly that it got only some of the small arrays
		TriedOwn bool // the user's array is among those that count
		UpTo     int  // if our limit on recursion left out the longest arrays, the cells of the longest that is left
	}
	// WrongAnswer says that the code returned a value of the right type, but not the answer.
	WrongAnswer struct {
		Value    string
		Smallest bool // every smaller array was answered rightly
	}
	// WrongType says that the code returned what can be no answer.
	WrongType struct{ Value string }
	// CodeFault says that the code does not load, has no function to check, or fails in a call.
	CodeFault struct {
		runner.Fault
		Hint Hint
	}
	// NeverReturns says that the code used up its steps on a tiny array.
	NeverReturns struct{ Steps int }
	// Unfinished says that the code used up its steps or its memory on a longer array.
	Unfinished struct {
		Cells, Steps int
		OutOfMemory  bool
	}
	// StepsGrow says that the counted steps grow faster than the array.
	StepsGrow Counts
)

// These causes say nothing against the code.
type (
	// TooLong says that the code has more characters than are run.
	TooLong struct{ Limit int }
	// TooDeep says that the code nests more deeply than is run.
	TooDeep struct{ Limit int }
	// ForeignLanguage says that the code does not load, and seems to be in a language that cannot be checked.
	ForeignLanguage struct {
		Name  string
		Fault CodeFault // what it gives in the language that it was tried in
	}
	// OtherProblem says that the function does not seem to be an attempt at any of the problems.
	OtherProblem struct {
		Function   Function
		Parameters int // how many it needs, if that is more than the array; otherwise 0
	}
	// MissingLibrary says that the code uses a word from a library that the runner lacks.
	MissingLibrary struct{ Word, Library string }
	// Unsupported says that the code uses a part of its language that the runner lacks.
	Unsupported struct{ What string }
	// NeedsChecker says that the code cannot run here, and that a checker file can check it.
	NeedsChecker struct{ Unsupported *Unsupported } // nil if the language has no runner
	// NoSteps says that the function ran, but could not be recorded.
	NoSteps struct{}
	// RunnerFailed says that the app or the device failed, so that a retry may help.
	RunnerFailed struct{ runner.Fault }
)

func (Passed) status() Status          { return Pass }
func (WrongAnswer) status() Status     { return Wrong }
func (WrongType) status() Status       { return Error }
func (CodeFault) status() Status       { return Error }
func (NeverReturns) status() Status    { return Slow }
func (Unfinished) status() Status      { return Slow }
func (StepsGrow) status() Status       { return Slow }
func (TooLong) status() Status         { return Error }
func (TooDeep) status() Status         { return Error }
func (ForeignLanguage) status() Status { return Error }
func (OtherProblem) status() Status    { return Unrelated }
func (MissingLibrary) status() Status  { return Error }
func (Unsupported) status() Status     { return Error }
func (NeedsChecker) status() Status    { return Elsewhere }
func (NoSteps) status() Status         { return Error }
func (RunnerFailed) status() Status    { return Error }
