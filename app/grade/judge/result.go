package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Status is the kind of a result.
type Status string

// The statuses.
const (
	Pass      Status = "pass"
	Wrong     Status = "wrong"
	Slow      Status = "slow"
	Error     Status = "error"
	Elsewhere Status = "elsewhere" // the code must be checked on the user's machine
)

// A Result is what a check found.
type Result struct {
	Status Status
	Title  string
	Text   text.Text
	Notes  []text.Text // on what could not be checked, or does not count
	Line   int         // of the code, counted from 1; 0 if no line is at fault
	Retry  bool        // the fault is not the code's, and may pass

	Checked   Function
	Functions []Function // that the user can pick instead

	Nums    []int   // the array that shows the fault, if any
	Fails   bool    // the code gives no right answer for that array, so there is a reason to look for
	Earlier [][]int // if not nil, it fails only after these calls, because it keeps state
	Answers Answers // for the small arrays, if it finished them all

	Growth  Growth
	Repeats text.Text // of slow code: the line that runs most
	Tried   text.Text // of a pass: the arrays
	shape   problem.Shape
	timed   bool // the clock showed the growth, and the steps did not
	steps   int  // that showed the growth, on the larger array

	Output    string // what the code printed
	OutputCut bool
}

// quoted returns the runtime's or the user's words, which are never a pattern.
func quoted(s string) text.Text { return text.Text{{Text: s, Tone: text.Code}} }

// array names the failure's array in a sentence.
func (f *failure) array() string {
	if f.shape != nil && len(f.nums) > fewCells {
		return text.Count(len(f.nums), "cell") + " of " + f.shape.Name
	}
	return "{k " + text.Array(f.nums, 14) + "}"
}

func (j *judge) passed() *Result {
	p := j.Problem
	small := "Every array of up to 4 cells with values to 7, " +
		"and of 5 or 6 cells whose jumps land at most one past the end. "
	if j.thinned {
		small = "A sample of the small arrays, since each call takes many steps. "
	}
	own := ""
	if j.triedOwn {
		own = "Your own array. "
	}
	tried := text.Say(small+"Tricky and random arrays, long runs of zeros, and # shapes on which some solutions "+
		"are slow. "+own+"Answers count only within the problem's limits: at most # cells, with values up to #.",
		len(p.Shapes()), p.MaxCells, p.MaxValue)
	if p.OnlyReachable {
		tried = append(tried, text.Say(" As on a judge, every array can be crossed.")...)
	}
	sentence := text.Say("Right on all # arrays, and no test found it too slow.", j.right)
	return &Result{Status: Pass, Title: "Passed", Text: sentence, Tried: tried}
}

// rightSoFar says whether the answers were right, before a slow result says why it is one.
func (j *judge) rightSoFar() text.Text {
	if j.right == 0 {
		return nil
	}
	return text.Say("Its answers were right on the " + text.Count(j.right, "array") + " that it finished. ")
}

const (
	rightButSlow = "Right, but too slow"
	slowAdvice   = " A judge may still accept quadratic code, but an interviewer will ask for better."
	worseAdvice  = " A judge may still accept quadratic code, but this is much slower. " +
		"An interviewer will ask for better."
)

func advice(growth Growth) string {
	if growth == Exponential {
		return worseAdvice
	}
	return slowAdvice
}

func (j *judge) slow(s problem.Shape, growth Growth, how string, figures text.Text) *Result {
	sample := s.Make(problem.SampleSize)
	such := ", such as {k " + parse.Format(sample) + "}: "
	grows := text.Say("But its work grows {c " + how + "} on " + s.Name + such)
	sentence := slices.Concat(j.rightSoFar(), grows, figures, text.Say(advice(growth)))
	return &Result{Status: Slow, Title: rightButSlow, Nums: sample, Text: sentence, Growth: growth, shape: s}
}

// unfinished is the result of a call that needed too many steps or too much memory.
func (j *judge) unfinished(f *failure) *Result {
	r := &Result{Status: Slow, Title: "It did not finish", Nums: f.nums}
	sentence := "On " + f.array() + " it was still running after " + text.Count(f.steps, "step") + "."
	switch {
	case f.is(runner.Memory):
		sentence = "On " + f.array() + " it allocated more memory than one call may here."
	case f.isTiny():
		r.Title, r.Line, r.Fails = "It never returns", f.fault.Line, true
		sentence += " Look for a loop that never ends."
	case f.shape != nil:
		r.Title, r.Nums, r.Growth, r.shape = rightButSlow, f.shape.Make(problem.SampleSize), Exponential, *f.shape
		if len(f.nums) > manyCells {
			r.Growth = Polynomial
		}
		sentence += advice(r.Growth)
	default:
		sentence += " Does it try every jump from every cell, or does a loop never end?" + slowAdvice
	}
	r.Text = append(j.rightSoFar(), text.Say(sentence)...)
	return r
}

// failed is the result of a wrong answer or an error in a call.
func (j *judge) failed(f *failure) *Result {
	r, on := &Result{Status: Error, Nums: f.nums, Fails: true}, "On "+f.array()
	switch {
	case f.fault != nil:
		lacking := j.lacksLibrary(f.fault)
		if lacking != nil {
			return lacking
		}
		r.Title, r.Text = j.Describe(f.fault)
		r.Line, r.Text = f.fault.Line, append(text.Say(on+". "), r.Text...)
		return r
	case f.invalid:
		r.Title = "Not " + j.Problem.Returns
		r.Text = slices.Concat(text.Say(on+" it returned "), quoted(f.value),
			text.Say(". Every path through the function must return "+j.Problem.Returns+"."))
		return r
	case f.smallest:
		on += ", the smallest array that it fails"
	}
	returned := text.Text{{Text: f.value, Tone: text.Wall}, {Text: ". "}}
	r.Status, r.Title = Wrong, "Wrong"
	r.Text = slices.Concat(text.Say(on+", your code returned "), returned, j.Problem.Truth(f.nums, j.Language))
	if f.value == "None" {
		r.Text = append(r.Text, text.Say(" None counts as False. Is a {k return} missing?")...)
	}
	return r
}

// keepsState is the result of a failure that needs the calls before it.
func (j *judge) keepsState(f *failure) *Result {
	f.smallest = false
	r := j.failed(f)
	r.Earlier = append([][]int{}, f.before...)
	lead := text.Say("{w Your code keeps state between calls.} ")
	examples := "a global, a default argument or a cache"
	if j.Language == trace.Java {
		examples = "a static field"
	}
	cause := text.Say(" It is right on this array if nothing was called before. So something outside the function, " +
		"such as " + examples + ", keeps its value from one call to the next, as it would on a judge.")
	r.Text = slices.Concat(lead, r.Text, cause)
	return r
}
