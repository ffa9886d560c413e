package meaning

import "github.com/jumpgame/jumpgame/app/grade/runner"

// A Finding is the moment of a run at which the code goes wrong.
type Finding struct {
	Flaw  Flaw
	Line  int // the one to look at
	Event int // the index of the event that shows it; one past the last for an exception

	// Weak says that the cause may lie on another line, so that a change which mends the code explains more.
	Weak bool
}

// Kind returns the group of its flaw.
func (f *Finding) Kind() Kind { return f.Flaw.kind() }

// A Kind is a group of flaws.
type Kind string

const (
	Fault Kind = "fault" // the code fails, never ends, or computes with something that is no number
	Route Kind = "route" // it takes a wrong way over the array
	Value Kind = "value" // it holds a value that cannot be true of the array
)

// A Flaw is one of the types in this file, and app/report has the words and the picture for each.
// Its values were either seen in the run or follow from the array.
//
// To add one:
//
//  1. Declare it and its kind in this file.
//  2. Find it in one of the rules that [Reader.Read] lists. A new role for a number is a rule in role.go, tried in
//     bestRole. Mark a finding as weak if its cause may lie on another line.
//  3. Give it words and a picture in the flaw files of app/report, and code that has it in testdata/flaws-*.txt
//     there. TestNoRightSolutionGetsAComplaint in app/grade must still pass.
type Flaw interface{ kind() Kind }

// A Fact is the truth about one cell.
type Fact struct {
	Cell  int
	ToEnd bool  // it is about the way from the cell to the end, and not about that from the start to the cell
	Path  []int // a shortest such way, or nil if there is none
}

// A Term is a variable, an entry or a call, with its value as the language prints it.
type Term struct{ Name, Value string }

// A Change is what a line does to a variable that holds a number.
type Change struct {
	Name       string
	Was, Value int
	IsFirst    bool // the variable held no number before
}

// A Test is a condition with the values that it compared. The zero Test is none.
type Test struct{ Condition, Values, Outcome string }

// A Jumper is what makes a jump in the code.
type Jumper struct {
	Kind JumperKind
	Name string // that of the variable, or the call
}

// A JumperKind is a way in which code jumps.
type JumperKind uint8

const (
	ByIndex   JumperKind = iota // a variable holds the index
	ByCounter                   // each jump starts on the cell at which a counter goes up
	BySlice                     // a list holds the cells from the index on
	ByChoice                    // a test picks the cell, to which a later line goes
	ByCall                      // a recursive call gets the index
)

// These flaws are faults.
type (
	// BadIndex says that a line asks a list for an entry that it lacks.
	BadIndex struct {
		runner.Incident
		Silent bool // that gives undefined, and no exception
	}
	// Overflow says that some arithmetic wraps round.
	Overflow runner.Incident
	// UnknownName says that a line uses a name which has no value.
	UnknownName struct{ Name string }
	// NullValue says that a line fails on the language's null.
	NullValue struct {
		Term
		FallsOff bool // the term is a call that ends without a return
	}
	// Exception says that a line fails in any other way.
	Exception struct {
		Message string
		Terms   []Term // those that the line uses
	}
	// EndlessCalls says that a recursion never ends.
	EndlessCalls struct {
		Calls   []string // each calls the next
		Repeats bool     // the last is for the same index as the first
		Cell    int      // that index, or -1
	}
	// EndlessLoop says that a loop never ends.
	EndlessLoop struct {
		Loop    int      // its line
		Name    string   // the variable that should end it, or ""
		Values  []string // those of the variable on its first turns
		Stuck   bool     // the variable keeps the last of these
		Cell    int      // the cell on which it is stuck, or -1
		Way     []int    // the variable's own jumps to that cell, if it holds 0 and the variable is an index
		Returns bool     // the variable moves within each turn, and comes back
		Empty   int      // the line of an inner loop that has no turn once the variable is stuck, or 0
		Test    Test     // the loop's condition on a late turn
	}
	// CallbackReturn says that a return leaves only the callback of a forEach.
	CallbackReturn struct{ Value string }
	// LoopResets says that a line sets the variable of a for loop, whose next turn undoes that.
	LoopResets struct {
		Term
		Loop int    // its line
		Next string // the value that it gives the variable
	}
	// HiddenVariable says that a line declares a new variable, where it was to set the one that it hides.
	HiddenVariable struct {
		Term
		Outer string // the value that the hidden one keeps
	}
	// AssignsInTest says that a condition has "=" in the place of a comparison.
	AssignsInTest struct{ Test }
	// NoReturn says that the function ends without a return.
	NoReturn struct{ Value string }
)

// These flaws are routes. A Way holds the cells on which the code has stood, in ascending order.
type (
	// BadJump says that the last jump of the way leads to a dead end, or to a longer route.
	BadJump struct {
		Jumper
		Way     []int
		Landing Fact  // about the cell on which it lands
		Better  []int // a shortest route from the cell that it leaves
	}
	// LongJump says that the last jump of the way is longer than its cell allows.
	LongJump struct {
		Jumper
		Way []int
	}
	// Overshoot says that the last jump of the way passes the end, and the code takes that for a failure.
	Overshoot struct {
		Jumper
		Way []int
	}
	// UntriedJump says that a call returns without trying the jump that it needs.
	UntriedJump struct {
		Call   Term  // without a value if the function has no result
		Way    []int // up to the call's cell
		Tried  []int
		Better []int
	}
	// DroppedResult says that a call gets the result that it needs from another, and returns something else.
	DroppedResult struct {
		Call, Callee Term
		Way          []int // up to the callee's cell
		Truth        Fact  // about the call's cell
	}
	// GivesUp says that a test ends the search at a cell, although the end can be reached.
	GivesUp struct {
		Cell int
		Test Test  // zero if the return has none
		Path []int // a route, which goes through the cell if one does
	}
	// SkippedCell says that the code answers without having read a cell of the shortest route, or else the wall.
	SkippedCell struct {
		Cell     int
		Path     []int  // nil for the wall
		EndsLoop bool   // the line ends a loop, and does not give the answer
		WaitsIn  string // if not "", the list from which the line takes cells, and which still holds this one
	}
	// LostArrival says that a call gets to the last index, and a later line changes the answer to false.
	LostArrival struct {
		Call   string
		Way    []int
		Answer Term
	}
	// PassedWall says that the code goes on to a cell that cannot be reached, and answers true.
	PassedWall struct {
		Wall, Cell int
		Test       Test // the one that should have stopped it
	}
	// OneCell says that the code misses that the first index is the last.
	OneCell struct{ Value string }
)

// These flaws are values.
type (
	// WrongReach says that a variable is not the farthest index that the cells so far reach.
	WrongReach struct {
		Change
		Cell      int  // the cell that was just read
		From, Far int  // the jump that proves it wrong
		IsFuel    bool // the variable counts from that cell, and not from the start
	}
	// WrongStart says that a variable is too high before the first turn.
	WrongStart struct {
		Name  string
		Value int
		Of    Start
	}
	// WrongEdge says that a variable is not the farthest index that so many jumps reach.
	WrongEdge struct {
		Change
		Far   int
		Path  []int // a shortest route to Far
		Jumps int
	}
	// WrongGoal says that a variable is not the leftmost index so far from which the end can be reached.
	WrongGoal struct {
		Change
		Truth Fact
	}
	// WrongFlag says that a variable which tells whether the end can be reached from the current cell is wrong.
	WrongFlag struct {
		Term
		Truth Fact
	}
	// WrongCount says that a counter has more jumps than a cell needs.
	WrongCount struct {
		Name  string
		Value int
		Cell  int  // the one at which it is counted, or -1 if that is not known
		Truth Fact // about that cell, or else about the last
	}
	// JumpFromEnd says that a loop goes on to the last index, and counts a jump there.
	JumpFromEnd struct {
		Name    string
		Value   int
		Counted int // the line that does
	}
	// UncountedJump says that the code returns the jumps to a cell, without the one from there to the end.
	UncountedJump struct {
		Value string
		Path  []int // with that jump
	}
	// WrongEntry says that a table or a recursive function has a wrong answer for a cell.
	WrongEntry struct {
		Term
		Origin Origin
		Truth  Fact
		Source Term // a [Stale] entry's neighbour, or an earlier call for the same cell
		Spent  int  // the jumps that a call was given as an argument
	}
	// IgnoredReach says that a variable has the right reach, and the answer contradicts it.
	IgnoredReach struct {
		Name   string
		Value  int
		Answer string
	}
	// LowCeiling says that a number in the code is too small: with a larger one, the answer is right.
	LowCeiling struct{ Number string }
)

// A Start is what a variable starts as.
type Start uint8

const (
	ReachStart Start = iota
	GoalStart
	CountStart
)

// An Origin is how an entry came by its value.
type Origin uint8

const (
	Written  Origin = iota // the line sets it
	Allowed                // the line is the test that lets another set it
	Kept                   // the line leaves it as it is
	Initial                // the line makes the table, and nothing changes the entry
	Stale                  // the line improves the entry that it depends on, too late
	Returned               // the line returns it
)

func (BadIndex) kind() Kind       { return Fault }
func (Overflow) kind() Kind       { return Fault }
func (UnknownName) kind() Kind    { return Fault }
func (NullValue) kind() Kind      { return Fault }
func (Exception) kind() Kind      { return Fault }
func (EndlessCalls) kind() Kind   { return Fault }
func (EndlessLoop) kind() Kind    { return Fault }
func (CallbackReturn) kind() Kind { return Fault }
func (LoopResets) kind() Kind     { return Fault }
func (HiddenVariable) kind() Kind { return Fault }
func (AssignsInTest) kind() Kind  { return Fault }
func (NoReturn) kind() Kind       { return Fault }
func (BadJump) kind() Kind        { return Route }
func (LongJump) kind() Kind       { return Route }
func (Overshoot) kind() Kind      { return Route }
func (UntriedJump) kind() Kind    { return Route }
func (DroppedResult) kind() Kind  { return Route }
func (GivesUp) kind() Kind        { return Route }
func (SkippedCell) kind() Kind    { return Route }
func (PassedWall) kind() Kind     { return Route }
func (LostArrival) kind() Kind    { return Route }
func (OneCell) kind() Kind        { return Route }
func (WrongReach) kind() Kind     { return Value }
func (WrongStart) kind() Kind     { return Value }
func (WrongEdge) kind() Kind      { return Value }
func (WrongGoal) kind() Kind      { return Value }
func (WrongFlag) kind() Kind      { return Value }
func (WrongCount) kind() Kind     { return Value }
func (JumpFromEnd) kind() Kind    { return Value }
func (UncountedJump) kind() Kind  { return Value }
func (WrongEntry) kind() Kind     { return Value }
func (IgnoredReach) kind() Kind   { return Value }
func (LowCeiling) kind() Kind     { return Value }
