package check

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Status is the kind of a result.
type Status uint8

// The statuses.
const (
	Pass Status = iota
	Wrong
	Slow
	Error
)

// String returns the status in lower case.
func (s Status) String() string { return [...]string{"pass", "wrong", "slow", "error"}[s] }

// A Result is what a check found.
type Result struct {
	Status Status
	Title  string
	Text   text.Text
	Line   int // of the code, counted from 1; 0 if no line is at fault

	Nums    []int            // the array that shows the fault, if any
	Shape   gen.Shape        // how it was generated, with seed 1, if it was
	Mistake *mistake.Mistake // whose answers the code gives, if any
}

// String names the array in a sentence.
func (s input) String() string {
	const shown = 20
	switch {
	case s.family.Name != "":
		return text.Count(len(s.nums), "cell") + " of " + s.family.Name
	case len(s.nums) > shown:
		return "{k " + strings.TrimSuffix(parse.Format(s.nums[:shown]), "]") + ", …]}, of " + text.Count(len(s.nums), "cell")
	}
	return "{k " + parse.Format(s.nums) + "}"
}

func passed(tried int) Result {
	return Result{Status: Pass, Title: "Passed", Text: text.Say(
		"It agreed with the solver on all # arrays: every one of up to six cells, the tricky cases, random ones, "+
			"and worst cases of # cells, on which its time did not grow like n².", tried, largeSize)}
}

func wrong(nums []int, got bool, matches *mistake.Mistake) Result {
	return Result{Status: Wrong, Title: "Wrong answer", Nums: nums, Mistake: matches, Text: text.Say(
		"On " + input{nums: nums}.String() + " the answer is {r " + strconv.FormatBool(!got) +
			"}, and your code returned {w " + strconv.FormatBool(got) + "}.")}
}

// wrongAfterOtherCalls is for code that fails on an array only after other calls.
func wrongAfterOtherCalls(nums []int, got bool) Result {
	r := wrong(nums, got, nil)
	r.Text = append(r.Text, text.Span{Text: " Called on this array alone, it is right. So a variable outside the function " +
		"keeps its value from one call to the next, as it would on a judge. Move it inside."})
	return r
}

func timedOut(on input, tried int, silent bool) Result {
	r := Result{Status: Slow, Title: "It did not return", Nums: on.nums, Shape: on.family.Shape}
	sentence := "It was stopped after " + strconv.Itoa(callTicks*TickMillis/1000) + " seconds on " + on.String() + ". "
	switch {
	case !silent:
		r.Title, sentence = "Too slow", "The time ran out on "+on.String()+". Does the code try every route?"
	case on.family.Name != "":
		r.Title, sentence = "Too slow", sentence+"That is quadratic time or worse: linear code needs a few milliseconds."
	case len(on.nums) > 10:
		sentence += "Trying every route takes exponential time. Or does a loop never end?"
	default:
		sentence += "Look for a loop that never ends."
	}
	if tried > 0 {
		sentence += " Until then it had answered " + text.Count(tried, "array") + " correctly."
	}
	r.Text = text.Say(sentence)
	return r
}

// A FaultKind is a way in which the runner can stop.
type FaultKind string

// The kinds, as the runner names them.
const (
	Syntax     FaultKind = "syntax"
	Loading    FaultKind = "loading" // an exception outside the function
	NoFunction FaultKind = "missing"
	Exception  FaultKind = "exception"
	Overflow   FaultKind = "overflow"
	NotBoolean FaultKind = "type"
	NoWorker   FaultKind = "worker" // the browser would not start it
)

// A Fault is why the runner stopped.
type Fault struct {
	Kind    FaultKind
	Message string // the browser's, or a description of the result
	Line    int
}

func (f *Fault) explain(code string, on input) Result {
	r := Result{Status: Error, Line: f.Line}
	message := text.Span{Text: f.Message, Tone: text.Code} // never a pattern: it is the user's
	at := ""
	if f.Line > 0 {
		at = "Line " + strconv.Itoa(f.Line) + ": "
	}
	if language := otherLanguage(code); language != "" && (f.Kind == Syntax || f.Kind == Loading) {
		r.Title, r.Line = "This looks like "+language, 0
		r.Text = text.Say("Only plain JavaScript can run here. Translate it, which Watch's listings can help with, " +
			"or take the tricky cases below to your own tools.")
		if language == "TypeScript" {
			r.Text = text.Say("Only plain JavaScript can run here. Remove the type annotations, and run it again.")
		}
		return r
	}
	switch f.Kind {
	case Syntax:
		message.Text = strings.TrimPrefix(message.Text, "SyntaxError: ")
		if r.Title, r.Text = "Syntax error", (text.Text{{Text: at}, message}); !strings.Contains(code, "canJump") {
			r.Text = append(r.Text, text.Say(". Put the code inside a function {k canJump(nums)}.")...)
		}
	case Loading:
		r.Title, r.Text = "Exception before any call", text.Text{{Text: at}, message}
	case NoFunction:
		r.Title, r.Text = "No function canJump", text.Say("Define {k canJump(nums)}, with that spelling, outside any other function.")
	case NoWorker:
		r.Title, r.Text = "The checker did not start", text.Say("This browser would not start a worker. Reload, and try again.")
	case Exception:
		r.Title, r.Text = "Exception", append(text.Say("On "+on.String()+". "+at), message)
	case Overflow:
		r.Title, r.Text = "Stack overflow", text.Say("On "+on.String()+" the calls nest too deeply. "+at+
			"Either a recursion never ends, or it goes as deep as the array is long and needs to be a loop.")
	case NotBoolean:
		r.Title = "Not true or false"
		r.Text = append(text.Say("On "+on.String()+" it returned "), message, text.Span{Text: ". Every path through the function must return a boolean."})
		if f.Message == "a promise" {
			r.Text = text.Say("It returned a promise. Remove {k async}: the answer must be there at once.")
		}
	}
	if f.Kind == Exception || f.Kind == Overflow || f.Kind == NotBoolean {
		r.Nums, r.Shape = on.nums, on.family.Shape
	}
	return r
}

// Figure returns the truth about the start of the array that got a wrong answer.
func (r *Result) Figure() picture.Picture {
	const cells = 12
	truth, _ := solver.Solve(r.Nums)
	p := picture.Blank(r.Nums, 0, cells)
	p.Prove(r.Nums, truth)
	return p
}
