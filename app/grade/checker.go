package grade

import (
	"cmp"

	"github.com/jumpgame/jumpgame/app/grade/checkfile"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// offerChecker adds a checker file to the report, if the language has one and that finds a function.
// For code that the page cannot run, the offer becomes the verdict.
func (r *Report) offerChecker(picked judge.Function) {
	functions := checkfile.Functions(r.Program.Language, r.Program.Code)
	offer, needsChecker := r.Cause.(judge.NeedsChecker)
	if len(functions) == 0 {
		if needsChecker {
			r.Verdict = *r.Program.VerdictOf(runner.Fault{Kind: runner.Missing})
		}
		return
	}
	if unsupported, ok := r.Cause.(judge.Unsupported); ok {
		offer.Unsupported, needsChecker = &unsupported, true
	}
	function := functions[judge.Pick(functions, cmp.Or(r.Checked, picked))]
	if needsChecker {
		r.Verdict = judge.Verdict{Cause: offer, Line: r.Line, Checked: function, Functions: functions}
	}
	// A verdict on a translation can always be confirmed with the real compiler.
	_, unrelated := r.Cause.(judge.OtherProblem)
	if needsChecker || r.Program.Language.Translated && !unrelated {
		r.Checkable = &function
	}
}
