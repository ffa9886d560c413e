package judge

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

func (j *judge) trySmall() *Verdict {
	j.announce(runner.TryingSmall)
	arrays := j.Problem.Small()
	f := j.try(arrays, smallLimit, true)
	j.small = j.latest
	if len(j.latest.Values) == len(arrays) {
		j.answers = j.Read(arrays, j.latest.Values)
	}
	if f == nil {
		j.smallRight = len(arrays)
		return nil
	}
	if f.is(runner.OverLimit) {
		// The code may only be costly. It then gets fewer arrays, and more steps for each.
		j.passed.Sampled = true
		v := j.tryAll(sample(arrays[f.index:]), largeLimit)
		if v == nil {
			j.smallRight = len(j.right)
		}
		return v
	}
	f.smallest = true
	return j.examine(f)
}

// sample returns up to a hundred of some arrays, evenly spread, and among them the first.
func sample(arrays [][]int) (some [][]int) {
	const most = 100
	for i := 0; i < len(arrays); i += len(arrays)/most + 1 {
		some = append(some, arrays[i])
	}
	return some
}

// tryCheap returns the stage that tries arrays on which most slow code is quick too, since wrong comes before slow.
func (j *judge) tryCheap(arrays [][]int) stage {
	return func() *Verdict {
		j.announce(runner.TryingMedium)
		f := j.firstFailure(arrays, mediumLimit)
		if f == nil {
			return nil
		}
		if !f.isCostly() {
			return j.examine(f)
		}
		// The growth explains an array that took many steps better than that array does.
		v := j.countGrowth()
		j.announce(runner.TryingMedium)
		switch {
		case v == nil:
			return j.tryAll(arrays[f.index:], largeLimit)
		case v.Growth == Linear:
			return v
		}
		return cmp.Or(j.trySlowCode(arrays[f.index:]), v)
	}
}

// trySlowCode looks for a wrong answer of code that is known to be slow. It gives up on the short
// arrays, and then on the long ones, once the code has run out of steps on a few of them.
func (j *judge) trySlowCode(arrays [][]int) *Verdict {
	const shortSkips, longSkips = 20, 2
	var short, long [][]int
	for _, nums := range arrays {
		if len(nums) < manyCells && slices.Max(nums) < manyCells {
			short = append(short, nums)
		} else {
			long = append(long, nums)
		}
	}
	v := j.trySkipping(short, smallLimit, shortSkips)
	if v != nil {
		return v
	}
	return j.trySkipping(long, optionalLimit, longSkips)
}

// trySkipping tries arrays until so many of them have been too much for the code or for the app.
func (j *judge) trySkipping(arrays [][]int, limit runner.Limit, skips int) *Verdict {
	for range skips {
		f := j.firstFailure(arrays, limit)
		if f == nil {
			break
		}
		if !f.isCostly() && !IsAppFault(f.fault) {
			return j.examine(f)
		}
		arrays = arrays[f.index+1:]
	}
	return nil
}

func (j *judge) tryLarge() *Verdict {
	j.announce(runner.TryingLarge)
	return j.tryAll(j.Problem.Large(), largeLimit)
}

// tryBeyondLimits returns the stage that tries the user's array if it does not count. A failure is only a note.
func (j *judge) tryBeyondLimits(own []int) stage {
	const mostCells = 32_000
	return func() *Verdict {
		if j.Problem.Allows(own) || !j.Problem.Takes(own) {
			return nil
		}
		if len(own) > mostCells {
			j.note(Note{Kind: OwnArrayTooLong, Cells: mostCells})
			return nil
		}
		o := j.Do(runner.Command{Op: runner.Run, Arrays: [][]int{own}, Limit: optionalLimit})
		if len(o.Values) == 0 {
			j.note(Note{Kind: OwnArrayUnanswered})
		} else if answer, _ := j.Problem.Read(o.Values[0]); answer != j.Problem.Answer(own) {
			j.note(Note{Kind: OwnArrayWrong})
		}
		return nil
	}
}
