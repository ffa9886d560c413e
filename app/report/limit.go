package report

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// TooLong gives the limit on the length of code.
func TooLong(limit int) text.Text {
	return text.Say("Code of more than # characters is not run.", limit)
}

func foreignLanguage(c judge.ForeignLanguage, tried *lang.Language) text.Text {
	sentences := text.Say("Only " + lang.Names(lang.ForWriting()) + " can be checked. " +
		"Share has the tricky cases as JSON, for your own tools. " +
		"If this is meant to be " + tried.Name + ", here is what stops it. ")
	_, fault := codeFault(c.Fault, tried)
	return append(sentences, fault...)
}

func otherProblem(c judge.OtherProblem) text.Text {
	why := text.Say(" does not answer like a solution, and its code shows no sign of jumps.")
	if c.Parameters > 0 {
		why = text.Say(" needs # arguments, but a solution gets only the array.", c.Parameters)
	}
	questions := ""
	for _, p := range problem.All {
		questions += " " + p.Name + " asks: " + p.Question
	}
	return slices.Concat(quoted(c.Function.Name), why, text.Say(questions))
}

func missingLibrary(c judge.MissingLibrary, l *lang.Language) text.Text {
	rest := ". The library " + c.Library + " is not available here, so the code could not be checked. " +
		"Only what comes with " + l.Name + " can be used."
	return slices.Concat(text.Say("Your code uses "), quoted(c.Word), text.Text{{Text: rest}})
}

func unsupported(what string, line int, l *lang.Language) text.Text {
	where := text.Say("Your code uses ")
	if line > 0 {
		where = text.Say("Line # uses ", line)
	}
	if !l.Translated {
		const rest = ". This page cannot run that, so the code could not be checked."
		return slices.Concat(where, quoted(what), text.Say(rest))
	}
	return slices.Concat(where, quoted(what), text.Say(", which this page cannot run exactly as "+l.Name+" does."))
}

func needsChecker(c judge.NeedsChecker, line int, l *lang.Language) text.Text {
	why := text.Say(l.Name + " needs a compiler, which this page does not have.")
	if c.Unsupported != nil {
		why = unsupported(c.Unsupported.What, line, l)
	}
	return append(why, text.Say(" Download one file that holds your code and the checker, and run {k "+
		l.Checker.Command+"}. If your code fails, it prints the smallest failing array, "+
		"with a link that opens it here. It needs "+l.Checker.Needs+".")...)
}

func runnerFailed(c judge.RunnerFailed, l *lang.Language) (title string, sentences text.Text) {
	switch c.Kind {
	case runner.NotFetched:
		return "Not downloaded",
			text.Say(l.Name + " needs a download first, and you are offline or the download failed.")
	case runner.NotStarted:
		return l.Name + " did not start",
			append(text.Say("This is not the fault of your code, which has not run. The cause: "), quoted(c.Message)...)
	case runner.Dead:
		return "The runner stopped", text.Say("The browser ended the runner before it had an answer, " +
			"so there is no verdict. That can happen when a device is short of memory.")
	}
	return "No answer in time", text.Say("A call took very long without taking many steps, so there is no verdict. " +
		"The device may be busy, or a built-in function may have a lot to do.")
}
