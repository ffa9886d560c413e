package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// shrinkSteps is how many steps a search may spend on long arrays. Quadratic code would take minutes.
const shrinkSteps = 6_000_000

// A shrinker searches for a simpler array on which the code fails in the same way.
type shrinker struct {
	*judge
	failed   *failure // the simplest so far
	together int      // the boldest arrays come first and usually fail, so only so many are tried at a time
	spent    int      // steps
}

// shrink returns the simplest failure that it can find. The latest run must be that of f alone.
func (j *judge) shrink(f *failure) *failure {
	const maxRounds, most, batchSteps = 400, 32, 500_000
	s := &shrinker{judge: j, failed: f, together: most}
	if len(j.latest.Steps) > 0 {
		s.together = min(1+batchSteps/max(j.latest.Steps[0], 1), most)
	}
	for range maxRounds {
		j.Session.Progress = runner.Progress{Stage: runner.Shrinking, Count: len(s.failed.nums)}
		next := s.firstAlike(j.Problem.Allowed(simpler(s.failed.nums)))
		if next == nil {
			break
		}
		s.failed = next
	}
	return s.failed
}

// firstAlike returns the first failure of the same kind on some arrays, or nil.
func (s *shrinker) firstAlike(arrays [][]int) *failure {
	for len(arrays) > 0 && s.spent < shrinkSteps {
		tried := min(s.together, len(arrays))
		next := s.try(arrays[:tried], largeLimit, true)
		for i, steps := range s.latest.Steps {
			if len(arrays[i]) >= manyCells {
				s.spent += steps
			}
		}
		switch {
		case next == nil:
		case next.isCostly() || IsAppFault(next.fault):
			return nil // going on would take too long
		case s.failed.sameKind(next) && !s.stack.isOurLimit(next):
			return next
		default:
			tried = next.index + 1
		}
		arrays = arrays[tried:]
	}
	return nil
}

// simpler returns arrays that are a little simpler than nums, as many as can be
// made and tried in a moment.
func simpler(nums []int) (arrays [][]int) {
	toMake, toTry := 5_000_000, 400_000 // cells
	for candidate := range gen.Simpler(nums) {
		// Cutting a run of equal values gives the same array wherever the cut is.
		recent := arrays[max(len(arrays)-2, 0):]
		if !slices.ContainsFunc(recent, func(other []int) bool { return slices.Equal(other, candidate) }) {
			arrays, toTry = append(arrays, candidate), toTry-len(candidate)
		}
		toMake -= len(candidate)
		if toMake < 0 || toTry < 0 {
			break
		}
	}
	return arrays
}
