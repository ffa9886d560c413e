package judge

import "github.com/jumpgame/jumpgame/app/problem"

// A Status is the kind of a verdict.
type Status string

const (
	Pass      Status = "pass"
	Wrong     Status = "wrong"
	Slow      Status = "slow"
	Error     Status = "error"
	Elsewhere Status = "elsewhere" // the code must be checked on the user's machine
	Unrelated Status = "unrelated" // the code seems to solve another problem
)

// A Verdict is what a check found: a cause, and the values that any cause may come with.
type Verdict struct {
	Cause Cause
	Line  int    // the line at fault, counted from 1, or 0
	Notes []Note // what could not be checked, or does not count

	Checked   Function
	Functions []Function // all that the user can pick

	Nums    []int          // the array that shows the cause, if any
	Shape   *problem.Shape // the shape of that array, if it has one
	Fails   bool           // the code gives no right answer for that array, so there is a reason to look for
	Earlier [][]int        // if not nil, it fails only after these calls, because it keeps state

	Right   int     // the number of right answers
	Longest int     // the cells of the longest array that had one
	Answers Answers // those for the small arrays, if it finished them all
	Score   *Score  // nil unless the code has been tried on arrays
	Growth  Growth
	HotLine *HotLine // the line of slow code that runs most, if that is known

	Output    string // what the code printed
	OutputCut bool
}

// Status returns that of the verdict's cause.
func (v Verdict) Status() Status { return v.Cause.status() }

// CanRetry reports whether the cause is not the code's, and may pass.
func (v Verdict) CanRetry() bool {
	_, failed := v.Cause.(RunnerFailed)
	return failed
}

// A Note is a remark that leaves the status as it is.
type Note struct {
	Kind  NoteKind
	Cells int    // the length of the array that was too long, or the limit that it exceeds
	Line  int    // the line that it is about, or 0
	What  string // what that line uses
}

// A NoteKind is a kind of note.
type NoteKind uint8

const (
	OwnArrayWrong      NoteKind = iota // the user's array is beyond the problem's limits, and the answer is wrong
	OwnArrayUnanswered                 // the same, with no answer
	OwnArrayTooLong                    // the user's array has more than Cells cells, so it was not tried
	StackTooSmall                      // the calls nested too deeply for the page, so long arrays were left out
	RunnerEnded                        // the same, but the browser ended the runner
	TakesFromFront                     // a line takes from the front of a list, which moves all its other entries
	NotFullyChecked                    // a part of the code that never ran may not compile
	Duplicate                          // a line repeats a definition, which a compiler would reject
	IsPrivate                          // the method is private, so a judge could not call it
	LacksSelf                          // the method has no parameter for its object, so a judge's call would fail
)
