package reason

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// allEdits returns the edits of the parts of the code that run.
func (f *search) allEdits() []mend.Edit {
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

// A trial is an edit with what the judge says of the code after it.
type trial struct {
	edit    mend.Edit
	verdict judge.Verdict
	run     *record.Run // on the failing array, if the edit makes the code right and that can be recorded
}

// right reports whether the edited code gave no wrong answer, though it may be slow.
func (t trial) right() bool {
	return t.verdict.Status() == judge.Pass || t.verdict.Growth != judge.Linear
}

// bestEdit returns the likeliest edit after which the code passes all of the judge's answers
// and grows no faster. Failing that, it takes one that only brings out work which the slip hid, or else nil.
func (f *search) bestEdit() *trial {
	const mostSlower = 3 // each takes long to judge
	var slower []trial
	for t := range f.rightEdits {
		if t.verdict.Growth == judge.Linear || t.verdict.Growth <= f.growth() {
			return &t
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
	return &slower[i]
}

// rightEdits yields the edits that make the code right, the likeliest first.
func (f *search) rightEdits(yield func(trial) bool) {
	const together = 40 // edits in one command
	edits, tests := f.allEdits(), f.filterArrays()
	for first := 0; first < len(edits); first += together {
		f.Session.Progress = runner.Progress{Stage: runner.TryingEdits, Count: first, Total: len(edits)}
		f.Session.Share = 0.1 + 0.8*float64(first)/float64(len(edits))
		passing := f.keepRight(edits[first:min(first+together, len(edits))], tests)
		for len(passing) > 0 {
			t := f.verify(passing[0])
			if t.right() && !yield(t) {
				return
			}
			if t.verdict.CanRetry() {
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
func (f *search) keepRight(edits []mend.Edit, arrays [][]int) []mend.Edit {
	right, unknown := f.rightOn(edits, arrays)
	f.untried += unknown
	return right
}

// exposing returns short arrays on which the edited code is wrong, or shows that it has lost its cache.
func (f *search) exposing(t trial) [][]int {
	switch {
	case t.verdict.Fails && len(t.verdict.Nums) <= 100:
		return [][]int{t.verdict.Nums}
	case t.verdict.Growth == judge.Exponential && f.mayCache() && f.growth() < judge.Exponential:
		return f.shapes(16)
	}
	return nil
}

// verify judges the code after an edit, and then loads the original again.
func (f *search) verify(e mend.Edit) trial {
	progress, share := f.Session.Progress, f.Session.Share
	edited := f.Edited(e.Code)
	edited.Reload() // a failure shows in the verdict
	t := trial{edit: e, verdict: judge.Verify(edited)}
	if t.right() {
		t.run, _ = record.Record(edited, f.verdict.Nums)
	}
	f.Reload()
	f.Session.Progress, f.Session.Share = progress, share
	return t
}
