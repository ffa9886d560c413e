package runner

import "encoding/json"

// A ReplyType is a kind of reply.
type ReplyType string

// The kinds of reply. Any other kind ends its command.
const (
	Downloading ReplyType = "download"
	Ready       ReplyType = "ready"
	Answers     ReplyType = "answers"
)

// A Reply is one message from a runner.
type Reply struct {
	Type            ReplyType
	Received, Total int // bytes of a download
	Outcome
}

// ParseReply reads a reply. One that cannot be read counts as the worker's death.
func ParseReply(data string) (r Reply) {
	if err := json.Unmarshal([]byte(data), &r); err != nil {
		return Reply{Outcome: Outcome{Fault: &Fault{Kind: Dead, Message: err.Error()}}}
	}
	return r
}

// An Outcome is all that a command gave.
type Outcome struct {
	Fault     *Fault
	Output    string // what the code printed
	OutputCut bool

	Functions []Function // of a load

	// Of a run, a survey or a try, for each array or variant that was finished.
	Values []string
	Steps  []int
	Reads  [][]int

	Millis float64 // of a time
	Lines  []int   // of a profile

	// Of a trace.
	Events []Event
	Value  string
}

// A FaultKind is a way in which a command can fail.
type FaultKind string

const (
	Syntax      FaultKind = "syntax"
	Unsupported FaultKind = "unsupported"
	Missing     FaultKind = "missing"
	Exception   FaultKind = "exception"
	Overflow    FaultKind = "overflow"
	Memory      FaultKind = "memory"
	OverLimit   FaultKind = "limit"
	TimedOut    FaultKind = "timeout"
	Dead        FaultKind = "dead"
	NotStarted  FaultKind = "start"
	NotFetched  FaultKind = "download"
	Silent      FaultKind = "silent" // the page gave up waiting, and stopped the worker
)

// A Fault is why a command failed.
type Fault struct {
	Kind    FaultKind
	Message string // the runtime's words
	Line    int    // counted from 1; 0 if no line is at fault
}

// Fatal reports whether the loaded code is gone.
func (f *Fault) Fatal() bool { return f != nil && (f.Kind == Dead || f.Kind == Silent) }

// An EventKind is what a line did, beyond changing variables.
type EventKind string

// The kinds of event. That of an ordinary line is empty.
const (
	Call           EventKind = "call"
	Return         EventKind = "return"
	FallOff        EventKind = "fall"
	Cached         EventKind = "cached"
	CallbackReturn EventKind = "callback"
	Test           EventKind = "test"
	LoopEnd        EventKind = "end"
)

// An Event is the state of a traced call just after one line.
type Event struct {
	Line, Depth       int
	Kind              EventKind
	Text, Print       string
	Condition, Values string
	Set               []Var
	Unset             []string
	Reads             []int
}

// A VarKind is a kind of collection.
type VarKind string

// The kinds of collection. That of any other value is empty.
const (
	List VarKind = "list"
	Set  VarKind = "set"
	Map  VarKind = "map"
)

// A Var is a variable whose value differs from that at the previous event.
type Var struct {
	Name, Text string
	Assigned   bool // by this line
	Input      bool // it is the array, which the code has changed
	Kind       VarKind
	Keys       []int
	Items      string // joined by tabs
}
