package solver

// A Line names the kind of statement that a step has just carried out.
type Line uint8

// The lines. Every run ends with exactly one Yes or No.
const (
	Start   Line = iota // the variables got their first values
	Check               // a condition was tested; see [Step.Holds]
	Advance             // a position, a reach or a goal was updated
	Record              // a table entry was set
	Retreat             // a cell was given up on
	Window              // the next window was opened
	Yes                 // the approach answered true
	No                  // the approach answered false
	Enter               // a recursive call began
)

// A Step is the state of an approach just after one line. It holds every
// variable, so only tables and stacks need the steps before it. Each approach
// documents the fields that it uses; the rest are zero.
type Step struct {
	Line  Line
	Holds bool // the outcome of a Check
	Mark  Mark // the change to a table or stack, if any

	At     int // the cell being looked at
	To     int // the cell being aimed at
	Lo, Hi int // a window of cells, inclusive
	Far    int // the farthest landing seen, or the goal
	Was    int // the value that an Advance replaced
	Count  int // jumps made, or the depth of the stack
	Reads  int // cells read since the start, this step included; a step reads no cell but At, and that at most once
}

// Done reports whether s is the last step of its run.
func (s Step) Done() bool { return s.Line == Yes || s.Line == No }

// A Mark labels one cell. It replaces the label that the cell had.
type Mark struct {
	Kind MarkKind
	Cell int
	Note int // a number whose meaning depends on Kind
}

// A MarkKind is what an approach has found out about a cell.
type MarkKind uint8

// The kinds of mark.
const (
	Unmarked MarkKind = iota // nothing; in a step, no change
	Jumped                   // the approach chose the jump from here to Note
	Reached                  // the table holds true here
	Missed                   // the table holds false here
	Stacked                  // on the search's stack, above the cell Note
	Dead                     // searched in vain
	Opened                   // the window of jump number Note starts here
	Called                   // entered by a call from the cell Note, which has not returned
	Counted                  // the table holds Note jumps here
)

// A tracer hands the steps of a running approach to a consumer.
type tracer struct {
	yield func(Step) bool
	nums  []int
	reads int
}

// stopped unwinds an approach whose consumer has seen enough, so that the
// approaches need no error handling between their lines.
type stopped struct{}

// read returns where the longest jump from cell i lands, and counts the read.
func (t *tracer) read(i int) int {
	t.reads++
	return Landing(i, t.nums[i])
}

// step reports s.
func (t *tracer) step(s Step) {
	s.Reads = t.reads
	if !t.yield(s) {
		panic(stopped{})
	}
}

// check reports s as a test of the condition holds, and returns holds.
func (t *tracer) check(holds bool, s Step) bool {
	s.Line, s.Holds = Check, holds
	t.step(s)
	return holds
}

// answer reports s as the last step.
func (t *tracer) answer(yes bool, s Step) {
	s.Line = No
	if yes {
		s.Line = Yes
	}
	t.step(s)
}

// jumpIf marks the jump between two cells if it was chosen.
func jumpIf(chosen bool, from, to int) Mark {
	if !chosen {
		return Mark{}
	}
	return Mark{Jumped, from, to}
}
