package judge

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/text"
)

// Describe names a fault of the code, and says where and what it is.
func Describe(f *runner.Fault) (title string, sentence text.Text) {
	if f.Line > 0 {
		sentence = text.Say("Line #: ", f.Line)
	}
	say := func(s string) text.Text { return append(sentence, text.Say(s)...) }
	switch f.Kind {
	case runner.Syntax:
		return "Syntax error", append(sentence, quoted(f.Message)...)
	case runner.Missing:
		return "No function to check", say("Define {k canJump(nums)}, or {k jump(nums)} for the fewest jumps, outside any other function.")
	case runner.Overflow:
		return "Stack overflow", say("The calls nest too deeply. Look for a recursion that never ends.")
	case runner.Memory:
		return "Out of memory", say("The code used up the memory. Look for a list that grows without end.")
	case runner.Dead:
		return "The runner stopped", say("The code used up the stack or the memory, or the browser ended it. The next check starts a new runner.")
	case runner.OverLimit, runner.TimedOut:
		return "It never returns", say("The code had to be stopped. Look for a loop that never ends.")
	default:
		return "Exception", append(sentence, quoted(f.Message)...)
	}
}

// Unavailable returns the result for a fault that is the app's and not the code's,
// or nil for any other. What names the thing that cannot be done.
func Unavailable(f *runner.Fault, what string) *Result {
	const meanwhile = " JavaScript can still be checked."
	switch {
	case f == nil:
	case f.Kind == runner.NotFetched:
		return &Result{Status: Error, Title: "Not downloaded", Retry: true,
			Text: text.Say(what + " needs a download first, and you are offline or the download failed." + meanwhile)}
	case f.Kind == runner.NotIncluded:
		return &Result{Status: Error, Title: "Not in this build", Text: text.Say(what + " is missing, because this copy of the app was built without npm." + meanwhile)}
	}
	return nil
}

// loadFailed is the result of code that fails before any call.
func (p Program) loadFailed(o runner.Outcome) Result {
	if r := Unavailable(o.Fault, p.Language.String()); r != nil {
		return *r
	}
	r := Result{Status: Error, Line: o.Fault.Line, Output: o.Output, OutputCut: o.OutputCut}
	if r.Title, r.Text = Describe(o.Fault); o.Fault.Kind == runner.OverLimit || o.Fault.Kind == runner.TimedOut {
		r.Status = Slow
	}
	switch {
	case o.Fault.Kind == runner.Syntax && !strings.Contains(p.Code, "Jump") && !strings.Contains(p.Code, "jump("):
		r.Text = append(r.Text, text.Say(". If this is only the body, put it inside a function {k canJump(nums)}.")...)
	case strings.HasPrefix(o.Fault.Message, "ModuleNotFoundError"):
		r.Text = append(r.Text, text.Say(". Only Python's standard library is available here.")...)
	}
	return r
}
