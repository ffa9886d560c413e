package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// VerdictOf returns the verdict for a fault, whether the code or the app is to blame for it.
func (p Program) VerdictOf(f runner.Fault) *Verdict {
	v := &Verdict{Line: f.Line}
	word := p.UnknownName(f)
	switch library := p.libraryOf(word, f); {
	case f.Kind == runner.Unsupported:
		v.Cause = Unsupported{f.Message}
	case IsAppFault(&f):
		v.Cause, v.Line = RunnerFailed{f}, 0
	case library != "":
		v.Cause = MissingLibrary{word, library}
	default:
		hint := p.HintFor(f)
		f.Line = cmp.Or(hint.Line, f.Line)
		v.Cause, v.Line = CodeFault{f, hint}, f.Line
	}
	return v
}

// IsAppFault reports whether a fault, which may be nil, comes from a limit of the app or of the device.
func IsAppFault(f *runner.Fault) bool {
	if f == nil {
		return false
	}
	switch f.Kind {
	case runner.Unsupported, runner.NotFetched, runner.NotStarted, runner.Dead, runner.TimedOut, runner.Silent:
		return true
	}
	return false
}

// UnknownName returns the name or the module that a fault says is not defined, or "".
func (p Program) UnknownName(f runner.Fault) string {
	for _, form := range p.Language.UnknownName {
		if _, rest, found := strings.Cut(f.Message, form.Before); found {
			word, _, _ := strings.Cut(rest, form.After)
			return word
		}
	}
	return ""
}

// libraryOf returns the name of the library that an unknown word belongs to, or "".
func (p Program) libraryOf(word string, f runner.Fault) string {
	for _, library := range p.Language.Libraries {
		if slices.Contains(library.Uses, word) {
			return library.Name
		}
	}
	// "No module named 'scipy'" names a library, though it is none that judges supply.
	if strings.Contains(f.Message, " module ") {
		return word
	}
	return ""
}
