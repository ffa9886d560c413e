package reason

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/text"
)

// allEdits returns the edits of the parts of the code that run.
func (f *search) allEdits() []mend.Edit {
	if f.edits != nil {
		return f.edits
	}
	ran := []int{f.Line}
	for _, nums := range [][]int{f.result.Nums, {2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}} {
		profile := f.Do(runner.Command{Op: runner.Profile, Arrays: [][]int{nums}, Limit: f.limit()})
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
	verdict judge.Result
	run     *record.Run // on the failing array, if the edit makes the code right and that can be recorded
}

// right reports whether the edited code gave no wrong answer, though it may be slow.
func (t trial) right() bool {
	return t.verdict.Status == judge.Pass || t.verdict.Status == judge.Slow && t.verdict.Growth != judge.Linear
}

// change looks for the likeliest edit after which the code passes all of the judge's answers
// and grows no faster. Failing that, it takes one that only brings out work which the slip hid.
func (f *search) change() (r Reason, found bool) {
	const mostSlower = 3 // each takes long to judge
	var slower []trial
	for t := range f.rightEdits {
		if t.verdict.Growth == judge.Linear || t.verdict.Growth <= f.growth() {
			return f.mendedBy(t), true
		}
		slower = append(slower, t)
		if len(slower) == mostSlower && slices.ContainsFunc(slower, f.onlySeemedFaster) {
			break
		}
	}
	i := slices.IndexFunc(slower, f.onlySeemedFaster)
	if i < 0 {
		return r, false
	}
	return f.mendedBy(slower[i]), true
}

// rightEdits yields the edits that make the code right, the likeliest first.
func (f *search) rightEdits(yield func(trial) bool) {
	const together = 40 // edits in one command
	edits, tests := f.allEdits(), f.screeningArrays()
	for first := 0; first < len(edits); first += together {
		f.Session.Doing = text.Say("Trying small changes: # of #", first, len(edits)).String()
		f.Session.Share = 0.1 + 0.8*float64(first)/float64(len(edits))
		passing := f.screen(edits[first:min(first+together, len(edits))], tests)
		for len(passing) > 0 {
			t := f.verify(passing[0])
			if t.right() && !yield(t) {
				return
			}
			passing = passing[1:]
			// What exposed this edit is likely to expose the next ones too.
			exposing := f.exposing(t)
			if exposing != nil {
				tests = slices.Concat(exposing, tests)
				passing = f.screen(passing, exposing)
			}
		}
	}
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
	doing, share := f.Session.Doing, f.Session.Share
	edited := f.Edited(e.Code)
	edited.Reload() // a failure shows in the verdict
	t := trial{edit: e, verdict: judge.Verify(edited)}
	if t.right() {
		t.run, _ = record.Record(edited, f.result.Nums)
	}
	f.Reload()
	f.Session.Doing, f.Session.Share = doing, share
	return t
}

// mendedBy returns the reason that an edit gives, with the moment at which it first matters.
func (f *search) mendedBy(t trial) Reason {
	lines := t.edit.Lines
	where, what := "line "+text.Number(lines[0]), " One small change there"
	if len(lines) > 1 {
		others := strings.Trim(text.Array(lines[:len(lines)-1], 12), "[]")
		where = "lines " + others + " and " + text.Number(lines[len(lines)-1])
	} else if t.edit.Inserts {
		what = " Something is missing just after it. One small addition"
	}
	effect := " makes your code pass every array."
	if t.verdict.Status == judge.Slow {
		effect = " makes your answers right, but the code is then too slow."
	}
	r := Reason{Kind: Change, Edit: t.edit, Text: text.Say("{w Look at " + where + ".}" + what + effect)}
	f.showEnd(&r, f.result.Nums)
	if r.Run == nil || t.run == nil {
		return r
	}
	pos, sentence := firstDifference(r.Run, t.run)
	if pos > 0 {
		r.Pos = pos
		r.Run.Remark(pos, sentence)
		r.Text = append(r.Text, text.Say(" The run shows the first step where the change matters.")...)
	}
	return r
}
