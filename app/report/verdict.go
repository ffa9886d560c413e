// Package report puts what app/grade has found into words. It decides nothing.
package report

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// Words are the parts of a verdict, as the page shows them. A stored result keeps them under these JSON names.
type Words struct {
	Title string      `json:"title"` // stored drafts keep it as their label
	Marks []Mark      `json:"marks"`
	Text  text.Text   `json:"text"`
	Notes []text.Text `json:"notes"`

	// The details are folded away under their title.
	DetailsTitle string      `json:"detailsTitle"`
	Details      []text.Text `json:"details"`
}

// Verdict returns the words for a report's verdict.
func Verdict(r grade.Report) (w Words) {
	w.Title, w.Text = cause(r)
	w.Marks = marks(r)
	if r.Earlier != nil {
		w.Text = slices.Concat(text.Say("{w Your code keeps state between calls.} "), w.Text, text.Say(
			" It is right on this array if nothing was called before. So something outside the function, such as "+
				r.Program.Language.StateHolders+", keeps its value from one call to the next, as it would on a judge."))
	}
	for _, n := range r.Notes {
		w.Notes = append(w.Notes, note(n, r))
	}
	switch c := r.Cause.(type) {
	case judge.Passed:
		w.DetailsTitle, w.Details = "What was tried", []text.Text{tried(c, r)}
	case judge.StepsGrow, judge.Unfinished:
		// Slow code gets only one sentence, so its notes are folded away too.
		w.DetailsTitle, w.Details = "The figures", append(slowFigures(r), w.Notes...)
		w.Notes = nil
	}
	return w
}

// cause returns the title and the sentences for each cause.
func cause(r grade.Report) (title string, sentences text.Text) {
	l := r.Program.Language
	switch c := r.Cause.(type) {
	case judge.Passed:
		return passed(r, c)
	case judge.WrongAnswer:
		return "Wrong", wrongAnswer(r, c)
	case judge.WrongType:
		returns := r.Checked.Problem.Returns
		return "Not " + returns, slices.Concat(text.Say(onArray(r, len(r.Nums))+" it returned "), quoted(c.Value),
			text.Say(". Every path through the function must return "+returns+"."))
	case judge.CodeFault:
		title, sentences = codeFault(c, l)
		if r.Nums != nil {
			sentences = append(text.Say(onArray(r, len(r.Nums))+". "), sentences...)
		}
		return title, sentences
	case judge.NeverReturns:
		return "It never returns",
			text.Say(stillRunning(r, len(r.Nums), c.Steps) + " Look for a loop that never ends.")
	case judge.Unfinished:
		return unfinished(r, c)
	case judge.StepsGrow:
		return rightButSlow(r), stepsGrow(r, c)
	case judge.TooLong:
		return "Too long", TooLong(c.Limit)
	case judge.TooDeep:
		return "Nested too deeply", text.Say("Line # has nesting of more than # levels, which is the limit here. "+
			"Each open bracket or block is a level, and so is each operator or else in a chain. "+
			"Split it into simpler statements.", r.Line, c.Limit)
	case judge.ForeignLanguage:
		return "This looks like " + c.Name, foreignLanguage(c, l)
	case judge.OtherProblem:
		return "This does not seem to solve either question", otherProblem(c)
	case judge.MissingLibrary:
		return "Library not available", missingLibrary(c, l)
	case judge.Unsupported:
		return "Not supported here", unsupported(c.What, r.Line, l)
	case judge.NeedsChecker:
		return "Check it on your machine", needsChecker(c, r.Line, l)
	case judge.NoSteps:
		return "Nothing to step through",
			text.Say("Only named functions can be stepped through, and not a lambda or a generator.")
	case judge.RunnerFailed:
		return runnerFailed(c, l)
	}
	return "", nil
}

// Function names a function and its problem, among others to pick from.
func Function(f judge.Function) string {
	return f.Name + ", line " + text.Number(f.Line) + " · " + f.Problem.Name
}

// quoted returns the runtime's or the user's words, which are never a pattern.
func quoted(s string) text.Text { return text.Text{{Text: s, Tone: text.Code}} }

// onArray returns the pattern that begins a sentence about the verdict's array. A long one is named by its shape.
func onArray(r grade.Report, cells int) string {
	if r.Shape != nil && cells > problem.SampleSize {
		return "On " + text.Count(cells, "cell") + " of " + r.Shape.Name
	}
	return "On {k " + text.Array(r.Nums, 14) + "}"
}

func wrongAnswer(r grade.Report, c judge.WrongAnswer) text.Text {
	on, l := onArray(r, len(r.Nums)), r.Program.Language
	if c.Smallest {
		on += ", the smallest array that it fails"
	}
	returned := text.Text{{Text: c.Value, Tone: text.Wall}, {Text: ". "}}
	sentences := slices.Concat(text.Say(on+", your code returned "), returned, r.Checked.Problem.Truth(r.Nums, l))
	if r.Score != nil && r.Score.ReturnsNothing {
		sentences = append(sentences, text.Say(" It returns nothing for any small array. Is a {k return} missing?")...)
	} else if c.Value == l.Null {
		sentences = append(sentences, text.Say(" "+l.Null+" counts as "+l.False+". Is a {k return} missing?")...)
	}
	return sentences
}
