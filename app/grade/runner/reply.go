package runner

import "encoding/json"

// A ReplyType is a kind of reply.
type ReplyType string

// The kinds of reply. Each from Loaded on ends its command.
const (
	Downloading ReplyType = "download"
	Ready       ReplyType = "ready"
	Answers     ReplyType = "answers"

	Loaded   ReplyType = "loaded"
	Done     ReplyType = "done"
	Measured ReplyType = "measured"
	Traced   ReplyType = "trace"
	Failed   ReplyType = "fault"
)

// A Reply is one message from a runner.
type Reply struct {
	Type     ReplyType `json:"type"`
	Received int       `json:"received,omitempty"` // bytes of a download
	Total    int       `json:"total,omitempty"`    // bytes of a download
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
	Fault     *Fault `json:"fault,omitempty"`
	Output    string `json:"output,omitempty"` // what the code printed
	OutputCut bool   `json:"outputCut,omitempty"`

	// Of a load.
	Functions []Function `json:"functions,omitempty"`
	// Unchecked is the first place that a compiler would check, and the runner could not.
	Unchecked *Fault `json:"unchecked,omitempty"`
	// DuplicateLine is a repeated definition that a compiler would reject, or 0.
	DuplicateLine int `json:"duplicateLine,omitempty"`

	// Of a run, a survey or a try, for each array or variant that was finished.
	Values []string `json:"values,omitempty"`
	Steps  []int    `json:"steps,omitempty"`
	Reads  [][]int  `json:"reads,omitempty"`

	// Of a run.
	FrontLine int  `json:"frontLine,omitempty"` // the first line that took from the front of a list, or 0
	Repeats   bool `json:"repeats,omitempty"`   // a call returned although it repeated an open call

	// Of a profile, the steps at the index of each line.
	Lines        []int `json:"lines,omitempty"`
	BuiltInLines []int `json:"builtInLines,omitempty"`

	// Of a trace, for each array up to the one that ran out of memory or time.
	Traces []CallTrace `json:"traces,omitempty"`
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
	Kind    FaultKind `json:"kind"`
	Message string    `json:"message"` // the runtime's words
	Line    int       `json:"line"`    // counted from 1; 0 if no line is at fault

	// Of an overflow.
	Depth   int  `json:"depth,omitempty"`   // the most calls of one function that were open
	Repeats bool `json:"repeats,omitempty"` // a call had the same function and arguments as an open one
}

// Fatal reports whether the loaded code is gone.
func (f *Fault) Fatal() bool { return f != nil && (f.Kind == Dead || f.Kind == Silent) }
