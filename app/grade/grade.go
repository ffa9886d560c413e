// Package grade takes a learner's code and a runner, and returns a [Report]. It knows no
// screen and no storage, and app/report has its words.
//
// [Check], [Try], [Explain] and [Record] are sequential code that waits for the runner,
// so each is called from the script of a [runner.Session].
package grade

import (
	"unicode/utf8"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// MaxLength is the most characters of code that are run.
const MaxLength = 50_000

// A Request is code to grade.
type Request struct {
	Text     string // as it was pasted, with whatever surrounds the code
	Language *lang.Language
	Chosen   bool           // the user has overruled the language that the code seems to be in
	Picked   judge.Function // the user's choice among several solutions, if any

	// Asked is the problem that unfinished code is taken to be about, unless it shows another. [Check] ignores it.
	Asked *problem.Problem
}

// A Report is all that is known about some code.
type Report struct {
	Program       judge.Program
	judge.Verdict      // it has no cause if a trial or a recording has succeeded
	Refused       bool // the code was not given to the runner

	Mistake *mistake.Mistake // the one that the code answers like, if any
	Reason  *reason.Reason   // only [Explain] finds it
	Trial   *judge.Trial     // only [Try] has one

	Run     *record.Run // the recording, or the run that shows the failure; may be nil
	RunStep int         // the step of that run that shows the failure

	Checkable *judge.Function // the function that a checker file would check, or nil if none is offered
}

// Check judges code, on the user's own array too. If it fails an array, the report has its run on that.
func Check(s *runner.Session, req Request, own []int) Report {
	req.Asked = nil
	return load(s, req, func(subject *judge.Subject, r *Report) {
		r.Verdict = judge.Check(subject, own)
		// A recording is a first call, on which code that keeps state is right.
		if r.Fails && r.Earlier == nil {
			r.Mistake = reason.MistakeOf(subject, r.Verdict)
			r.Run, _ = record.Record(subject, r.Nums)
		}
		if r.Run != nil {
			r.RunStep = len(r.Run.Steps)
		}
	})
}

// Try calls code on the user's array and on the examples. The report has that trial, or else a verdict that
// says why the code could not be called.
func Try(s *runner.Session, req Request, own []int) Report {
	return load(s, req, func(subject *judge.Subject, r *Report) { r.Trial = judge.Try(subject, own) })
}

// Record records code on an array. The report has the run, or else a verdict that says why there is none.
func Record(s *runner.Session, req Request, nums []int) Report {
	return load(s, req, func(subject *judge.Subject, r *Report) {
		run, failed := record.Record(subject, nums)
		r.Run = run
		if failed != nil {
			r.Verdict = *failed
		}
	})
}

// load loads code and lets use fill in its report, unless the code is refused or does not load.
func load(s *runner.Session, req Request, use func(*judge.Subject, *Report)) Report {
	r := Report{Program: judge.Program{Code: lang.Clean(req.Text), Language: req.Language}}
	r.Verdict = refusal(req, r.Program.Code)
	r.Refused = r.Cause != nil
	if !r.Refused {
		subject, failed := judge.LoadUnfinished(s, r.Program, req.Picked, req.Asked)
		if failed != nil {
			r.Verdict = *failed
		} else {
			use(subject, &r)
		}
	}
	r.offerChecker(req.Picked)
	if !req.Chosen {
		r.nameForeignLanguage()
	}
	return r
}

// nameForeignLanguage changes the verdict of code that does not load, if it seems to be in a language
// that cannot be checked. That is only a guess, so it comes after the attempt and keeps its fault.
func (r *Report) nameForeignLanguage() {
	fault, failed := r.Cause.(judge.CodeFault)
	if !failed || r.Nums != nil {
		return
	}
	if name := lang.Detect(r.Program.Code, r.Program.Language).Foreign; name != "" {
		r.Cause, r.Checkable = judge.ForeignLanguage{Name: name, Fault: fault}, nil
	}
}

// IsTooLong reports whether a text has more characters than are run.
func IsTooLong(text string) bool { return utf8.RuneCountInString(text) > MaxLength }

// refusal returns the verdict of code that no runner gets. For any other code it has no cause.
func refusal(req Request, code string) judge.Verdict {
	if IsTooLong(req.Text) {
		return judge.Verdict{Cause: judge.TooLong{Limit: MaxLength}}
	}
	if line := syntax.TooDeep(req.Language, code); line > 0 {
		return judge.Verdict{Cause: judge.TooDeep{Limit: syntax.MaxNesting}, Line: line}
	}
	if !req.Language.Runs() {
		return judge.Verdict{Cause: judge.NeedsChecker{}}
	}
	return judge.Verdict{}
}
