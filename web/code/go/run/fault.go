package run

import (
	"errors"
	"strconv"
	"strings"

	"github.com/goplus/ixgo"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
)

// A raise is a panic on a line of the learner's code.
type raise struct {
	message string
	line    int
}

// notePanic notes where a panic starts. Its stack trace ends at a library that has called back, such as sort.Slice.
func (m *machine) notePanic(info *ixgo.PanicInfo) {
	_, isRepeated := info.Error.(ixgo.FatalError) //nolint:errorlint // ixgo does not wrap it
	if place := info.Position(); !isRepeated {
		m.raised = raise{}
		if place.Filename == fileName {
			m.raised = raise{info.Error.Error(), place.Line}
		}
	}
}

// faultOf returns the fault for the error of an interpreted function.
func (m *machine) faultOf(err error) runner.Fault {
	message, line := err.Error(), 0
	if traced, ok := errors.AsType[tracedError](err); ok {
		_, rest, _ := strings.Cut(string(traced.Stack()), fileName+":")
		line, _ = strconv.Atoi(rest[:max(0, strings.IndexAny(rest, " \n"))])
	}
	if m.raised.message == message {
		line = m.raised.line
	}
	return runner.Fault{Kind: runner.Exception, Message: "panic: " + goWords(message), Line: line}
}

type tracedError interface {
	error
	Stack() []byte
}

// goWords returns the message that Go has for a panic, where that of ixgo differs.
func goWords(message string) string {
	switch {
	case message == "reflect.MakeSlice: len > cap":
		return "runtime error: makeslice: cap out of range"
	case strings.HasPrefix(message, "reflect") && strings.Contains(message, "zero Value"),
		strings.HasPrefix(message, "reflect") && strings.Contains(message, "nil"):
		return "runtime error: invalid memory address or nil pointer dereference"
	case strings.HasPrefix(message, "runtime error: interface conversion"),
		strings.HasPrefix(message, "runtime error: runtime error"):
		return strings.TrimPrefix(message, "runtime error: ")
	}
	return message
}

// overflowAt returns the fault of a recursion that has reached a frame. It has no line yet.
func overflowAt(innermost *frame) runner.Fault {
	fault := runner.Fault{Kind: runner.Overflow, Message: "fatal error: stack overflow"}
	counts := map[*rewrite.Site]int{}
	for f := innermost; f != nil; f = f.caller {
		counts[f.site]++
		fault.Depth = max(fault.Depth, counts[f.site])
	}
	return fault
}

// locateOverflow gives an overflow the line that most of the innermost calls are on.
// It is the hook for a call that is refused.
func (m *machine) locateOverflow(innermost *ixgo.Frame) {
	fault := m.call.fault
	if fault == nil || fault.Kind != runner.Overflow || fault.Line > 0 {
		return
	}
	counts := map[int]int{}
	for _, line := range callLines(innermost) {
		counts[line]++
		if counts[line] > counts[fault.Line] {
			fault.Line = line
		}
	}
}

// callLines returns the lines that the innermost calls of the learner's functions are on, from a frame of one outwards.
func callLines(innermost *ixgo.Frame) (lines []int) {
	for _, caller := range innermost.CallerFrames() {
		if caller.File == fileName {
			lines = append(lines, caller.Line)
		}
	}
	return lines
}
