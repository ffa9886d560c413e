package judge

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/text"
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
	Line   int   // of the code, counted from 1; 0 if no line is at fault
	Nums   []int // the array that shows the fault, if any
	Leaks  bool  // that array fails only after other calls, so a run on it shows nothing
	Retry  bool  // the fault is not the code's, and may pass

	Output    string // what the code printed
	OutputCut bool
}

// quoted returns the runtime's or the user's words, which are never a pattern.
func quoted(s string) text.Text { return text.Text{{Text: s, Tone: text.Code}} }

// array names the failure's array in a sentence.
func (f *failure) array() string {
	const shown = 14
	switch {
	case f.shape != nil:
		return text.Count(len(f.nums), "cell") + " of " + f.shape.name
	case len(f.nums) > shown:
		return "{k " + strings.TrimSuffix(parse.Format(f.nums[:shown]), "]") + ", …]}, of " + text.Count(len(f.nums), "cell")
	}
	return "{k " + parse.Format(f.nums) + "}"
}

func (j *judge) passed(triedOwn bool) Result {
	scope, own := "Right on all # arrays that were tried: ", ""
	if j.task == runner.FewestJumps {
		scope = "As Jump Game II, right on all # arrays that were tried, each of which can be crossed: "
	}
	if triedOwn {
		own = "yours, "
	}
	return Result{Status: Pass, Title: "Passed", Text: text.Say(scope+own+"all of up to 4 cells with values to 7, all of 5 or 6 whose jumps land at most "+
		"one past the end, tricky and random ones, runs of up to # zeros, and # shapes at up to # cells, where its work did not grow like n².",
		j.right, longestRun, len(shapes(j.task)), largeSize)}
}

// rightSoFar says whether the answers were right, before a slow result says why it is one.
func (j *judge) rightSoFar() text.Text {
	if j.right == 0 {
		return nil
	}
	return text.Say("Its answers were right on the " + text.Count(j.right, "array") + " that it finished. ")
}

const rightButSlow = "Right, but too slow"

func (j *judge) slow(s shape, growth string, figures text.Text) Result {
	sample := s.make(sampleSize)
	return Result{Status: Slow, Title: rightButSlow, Nums: sample, Text: slices.Concat(j.rightSoFar(),
		text.Say("But its work grows {c "+growth+"} on "+s.name+", such as {k "+parse.Format(sample)+"}: "), figures)}
}

// unfinished is the result of a call that needed too much time or space.
func (j *judge) unfinished(f *failure) Result {
	r := Result{Status: Slow, Title: rightButSlow, Nums: f.nums}
	if f.shape != nil {
		r.Nums = f.shape.make(sampleSize)
	}
	sentence := "On " + f.array()
	switch kind := f.fault.Kind; {
	case len(f.nums) <= fewCells:
		r.Title, r.Line = "It never returns", f.fault.Line
		sentence += " it had to be stopped. Look for a loop that never ends."
	case kind == runner.Overflow, kind == runner.Dead:
		sentence += " its calls nest deeper than the stack allows. A loop needs no stack."
	case kind == runner.Memory:
		sentence += " it ran out of memory."
	case f.shape != nil:
		sentence += " it had to be stopped, so its work grows like n² or faster."
	default:
		r.Title = "It did not finish"
		sentence += " it had to be stopped. Does it try every route, or does a loop never end?"
	}
	r.Text = append(j.rightSoFar(), text.Say(sentence)...)
	return r
}

// failed is the result of a wrong answer or an error in a call.
func (j *judge) failed(f *failure) Result {
	on := "On " + f.array()
	switch {
	case f.fault != nil:
		title, sentence := Describe(f.fault)
		return Result{Status: Error, Title: title, Nums: f.nums, Line: f.fault.Line, Text: append(text.Say(on+". "), sentence...)}
	case f.invalid:
		title, rule := "Not true or false", "Every path through the function must return a boolean."
		if j.task == runner.FewestJumps {
			title, rule = "Not a number", "A function named {k jump} is Jump Game II, and must return the fewest jumps."
		}
		return Result{Status: Error, Title: title, Nums: f.nums, Text: slices.Concat(text.Say(on+" it returned "), quoted(f.value), text.Say(". "+rule))}
	case f.smallest:
		on += ", the smallest array that it fails"
	}
	t := slices.Concat(text.Say(on+", your code returned "), text.Text{{Text: f.value, Tone: text.Wall}, {Text: ". "}}, j.task.Truth(f.nums, j.Language))
	switch {
	case f.value == "None":
		t = append(t, text.Say(" None counts as False. Is a {k return} missing?")...)
	case f.alwaysTrue:
		t = append(t, text.Say(" It says true on every small array.")...)
	}
	lead := " It answers like a known mistake: "
	for _, m := range f.mistakes {
		t, lead = append(t, text.Say(lead+"{c "+m.Idea+"}. "+m.Correction)...), " Or like this one: "
	}
	return Result{Status: Wrong, Title: "Wrong", Nums: f.nums, Text: t}
}
