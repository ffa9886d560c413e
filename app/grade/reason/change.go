package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// allEdits returns the edits of the parts of the code that run.
func (f *Search) allEdits() []mend.Edit {
	if f.edits != nil {
		return f.edits
	}
	ran := []int{f.Line}
	for _, nums := range [][]int{f.verdict.Nums, {2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}} {
		profile := f.Do(runner.Command{Op: runner.Profile, Arrays: [][]int{nums}, Limit: limitFor(f.verdict.Nums)})
		for line, steps := range profile.Lines {
			if steps > 0 {
				ran = append(ran, line)
			}
		}
	}
	f.edits = mend.Edits(syntax.Parse(f.Language, f.Code), f.Problem, f.ArrayName(), ran)
	return f.edits
}

// right reports whether the changed code gives no wrong answer, though it may be slow.
func (t *Repair) right() bool {
	return t.Verdict.Status() == judge.Pass || t.Verdict.Growth != judge.Linear
}

// wrapsRound reports whether the changed code overflows on the failing array. It then works only by
// a second accident, as "if (steps - 1 < best)" does after "steps = Integer.MAX_VALUE + 1".
func (t *Repair) wrapsRound() bool {
	return slices.ContainsFunc(t.trace.Incidents, func(i runner.Incident) bool { return i.Kind == runner.Wrap })
}

// bestRepair returns the likeliest edit after which the code passes all of the judge's answers
// and grows no faster. Failing that, it takes one that only brings out work which the slip hid, or else nil.
func (f *Search) bestRepair() *Repair {
	const mostSlower = 3 // each takes long to judge
	var slower []*Repair
	for t := range f.rightEdits {
		if t.Verdict.Growth == judge.Linear || t.Verdict.Growth <= f.growth() {
			return t
		}
		slower = append(slower, t)
		if len(slower) == mostSlower && slices.ContainsFunc(slower, f.onlySeemedFaster) {
			break
		}
	}
	i := slices.IndexFunc(slower, f.onlySeemedFaster)
	if i < 0 {
		return nil
	}
	return slower[i]
}

// rightEdits yields the edits that make the code right, the likeliest first.
func (f *Search) rightEdits(yield func(*Repair) bool) {
	const together = 40 // edits in one command
	disablesTest := func(e mend.Edit) bool { return e.Rule == mend.DisableZeroTest }
	edits := slices.DeleteFunc(slices.Clone(f.allEdits()), disablesTest)
	tests := f.filterArrays()
	for first := 0; first < len(edits); first += together {
		f.Session.Progress = runner.Progress{Stage: runner.TryingEdits, Count: first, Total: len(edits)}
		f.Session.Share = 0.1 + 0.8*float64(first)/float64(len(edits))
		passing := f.keepRight(edits[first:min(first+together, len(edits))], tests)
		for len(passing) > 0 {
			t := f.verify(passing[0])
			if t.right() && !t.wrapsRound() && !yield(t) {
				return
			}
			if t.Verdict.CanRetry() {
				f.untried++
			}
			passing = passing[1:]
			// What exposed this edit is likely to expose the next ones too.
			exposing := f.exposing(t)
			if exposing != nil {
				tests = slices.Concat(exposing, tests)
				passing = f.keepRight(passing, exposing)
			}
		}
	}
}

// keepRight returns the edits that are right on some arrays, and counts those of which that is not known.
func (f *Search) keepRight(edits []mend.Edit, arrays [][]int) []mend.Edit {
	right, unknown := f.rightOn(edits, arrays)
	f.untried += unknown
	return right
}

// exposing returns short arrays on which the edited code is wrong, or shows that it has lost its cache.
func (f *Search) exposing(t *Repair) [][]int {
	switch {
	case t.Verdict.Fails && len(t.Verdict.Nums) <= 100:
		return [][]int{t.Verdict.Nums}
	case t.Verdict.Growth == judge.Exponential && f.mayCache() && f.growth() < judge.Exponential:
		return f.shapes(16)
	}
	return nil
}

// verify judges the code after an edit.
func (f *Search) verify(e mend.Edit) *Repair {
	progress, share := f.Session.Progress, f.Session.Share
	edited := f.Edited(e.Code)
	further := append(f.Problem.Further(f.verdict.Nums), f.Problem.Allowed([][]int{f.own})...)
	t := &Repair{Edit: e, Verdict: judge.Verify(edited, further)}
	if t.right() {
		t.trace = traceOf(edited, f.verdict.Nums)
	}
	f.Session.Progress, f.Session.Share = progress, share
	return t
}
