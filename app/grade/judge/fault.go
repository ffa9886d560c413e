package judge

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Ours returns the result for a fault that may be the app's or the device's, or nil for any other.
func Ours(f *runner.Fault, l trace.Language) *Result {
	if f == nil {
		return nil
	}
	r := &Result{Status: Error, Retry: true}
	switch f.Kind {
	case runner.Unsupported:
		return &Result{Status: Elsewhere, Line: f.Line, Text: unsupported(f)}
	case runner.NotFetched:
		r.Title = "Not downloaded"
		r.Text = text.Say(l.String() + " needs a download first, and you are offline or the download failed.")
	case runner.NotStarted:
		r.Title = l.String() + " did not start"
		r.Text = text.Say("This is not the fault of your code, which has not run. The cause: ")
		r.Text = append(r.Text, quoted(f.Message)...)
	case runner.Dead:
		r.Title = "The runner stopped"
		r.Text = text.Say("The browser ended the runner before it had an answer, so there is no verdict. " +
			"That can happen when a device is short of memory.")
	case runner.TimedOut, runner.Silent:
		r.Title = "No answer in time"
		r.Text = text.Say("A call took very long without taking many steps, so there is no verdict. " +
			"The device may be busy, or a built-in function may have a lot to do.")
	default:
		return nil
	}
	return r
}

// unsupported says what the code uses that cannot run here.
func unsupported(f *runner.Fault) text.Text {
	where := text.Say("Your code uses ")
	if f.Line > 0 {
		where = text.Say("Line # uses ", f.Line)
	}
	return slices.Concat(where, quoted(f.Message), text.Say(", which this page cannot run exactly as Java does."))
}

// Describe names a fault of the code, and says where and what it is.
func (p Program) Describe(f *runner.Fault) (title string, sentence text.Text) {
	if f.Line > 0 {
		sentence = text.Say("Line #: ", f.Line)
	}
	say := func(s string) text.Text { return append(sentence, text.Say(s)...) }
	switch f.Kind {
	case runner.Missing:
		if p.lacksBrace() {
			return p.syntaxTitle(), append(sentence, text.Span{Text: missingBrace})
		}
		return "No function to check", say("Define a function that takes the array and returns the answer, " +
			"such as {k canJump(nums)}, outside any other function.")
	case runner.Unsupported:
		return "Not supported here", unsupported(f)
	case runner.Overflow:
		return "Stack overflow", say("The calls nest too deeply. Look for a recursion that never ends.")
	case runner.Memory:
		return "Out of memory", say("The code used up the memory. Look for a list or a string that grows without end.")
	case runner.OverLimit:
		return "It did not finish", say("The code had to be stopped. Look for a loop that never ends.")
	case runner.Syntax:
		title = p.syntaxTitle()
	default:
		title = "Exception"
	}
	message := quoted(f.Message)
	if f.Kind == runner.Syntax && p.Language == trace.Java {
		message = text.Text{{Text: f.Message}} // the words are ours, and not a runtime's
	}
	sentence = append(sentence, message...)
	hint := p.hint(f)
	if hint != "" {
		sentence = append(sentence, text.Span{Text: ". " + hint})
	} else if message[0].Tone != text.Code {
		sentence = append(sentence, text.Span{Text: "."})
	}
	return title, sentence
}

func (p Program) syntaxTitle() string {
	if p.Language == trace.Java {
		return "Does not compile"
	}
	return "Syntax error"
}

// loadFailed is the result of code that fails before any call.
func (p Program) loadFailed(o runner.Outcome) Result {
	if r := cmp.Or(Ours(o.Fault, p.Language), p.lacksLibrary(o.Fault)); r != nil {
		return *r
	}
	r := Result{Status: Error, Line: o.Fault.Line, Output: o.Output, OutputCut: o.OutputCut}
	r.Title, r.Text = p.Describe(o.Fault)
	return r
}
