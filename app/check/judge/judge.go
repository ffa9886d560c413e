// Package judge compares a learner's code with the solver. It runs no code itself:
// it gives arrays to a runner, and judges what comes back.
package judge

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
)

// What one call may use, on a few cells and on more.
var (
	smallLimit = runner.Limit{Steps: 100_000, Millis: 500}
	largeLimit = runner.Limit{Steps: 3_000_000, Millis: 4000}
)

// A Program is code to check.
type Program struct {
	Code     string
	Language trace.Language
}

// Load readies the program in a session, with none of the state of earlier calls.
// It returns a result only if that fails.
func (p Program) Load(s *runner.Session) (runner.Outcome, *Result) {
	o := s.Do(runner.Command{Op: runner.Load, Code: p.Code, Language: p.Language.ID(), Limit: largeLimit})
	if o.Fault != nil {
		return o, new(p.loadFailed(o))
	}
	return o, nil
}

type judge struct {
	Program
	session *runner.Session
	task    runner.Task
	counted bool           // the runner counts steps
	right   int            // the number of right answers so far
	latest  runner.Outcome // of the latest run
}

// Check is the script of a session that judges a program. It tries the user's own
// array too. A wrong answer or an error on any array outweighs slowness.
func Check(s *runner.Session, p Program, own []int) Result {
	s.Doing = "Loading your code"
	loaded, failed := p.Load(s)
	if failed != nil {
		return *failed
	}
	j := &judge{Program: p, session: s, task: loaded.Task, counted: loaded.Counted}

	s.Doing, s.Share = "Trying every small array", 0.1
	small := j.taken(smallArrays())
	if f := j.try(small, smallLimit, false); f != nil {
		f.smallest = true
		if answers := j.answers(); len(answers) == len(small) && j.task == runner.CanJump {
			f.mistakes, f.alwaysTrue = mistake.Matching(small, answers), !slices.Contains(answers, false)
			if !strings.Contains(strings.ReplaceAll(p.Code, "++", ""), "+") {
				// Two mistakes may give the same answers, but code without a sum has no reach to lose.
				f.mistakes = slices.DeleteFunc(f.mistakes, func(m *mistake.Mistake) bool { return m == mistake.NoMax })
			}
		}
		return j.explain(f)
	}
	first := j.latest
	r := j.checkLarger(own)
	if r.Status == Pass || r.Status == Slow {
		r.Output, r.OutputCut = loaded.Output+first.Output, loaded.OutputCut || first.OutputCut
	}
	return r
}

func (j *judge) checkLarger(own []int) Result {
	medium, long := mediumArrays(), zeroRuns(1000, longestRun)
	triesOwn := j.task.Takes(own) && len(own) <= largeSize
	switch {
	case triesOwn && len(own) < manyCells:
		medium = append(medium, own)
	case triesOwn:
		long = append(long, own)
	}
	slices.SortStableFunc(medium, func(a, b []int) int { return len(a) - len(b) })

	j.session.Doing, j.session.Share = "Trying random and tricky arrays", 0.35
	f := j.try(j.taken(medium), largeLimit, false)
	if f != nil && (!f.slow() || f.fault.Fatal()) {
		return j.explain(f)
	}
	// The growth explains an array that took too long better than that array does.
	if r := j.countGrowth(); r != nil {
		return *r
	}
	if f == nil {
		f = j.try(j.taken(long), largeLimit, false)
	}
	if f != nil {
		return j.explain(f)
	}
	if r := j.timeGrowth(); r != nil {
		return *r
	}
	return j.passed(triesOwn)
}

// taken returns those of the arrays that the task takes.
func (j *judge) taken(arrays [][]int) [][]int {
	return slices.DeleteFunc(arrays, func(nums []int) bool { return !j.task.Takes(nums) })
}

// try runs the code on arrays, and returns its first failure, if any.
func (j *judge) try(arrays [][]int, limit runner.Limit, timed bool) *failure {
	o := j.session.Do(runner.Command{Op: runner.Run, Arrays: arrays, Limit: limit, Timed: timed})
	j.latest = o
	for i, nums := range arrays {
		if i == len(o.Values) {
			return &failure{nums: nums, fault: o.Fault}
		}
		answer, valid := j.task.Read(o.Values[i], j.Language)
		if !valid || answer != j.task.Answer(nums) {
			return &failure{nums: nums, value: o.Values[i], invalid: !valid}
		}
		j.right++
	}
	return nil
}

// answers returns which of the latest run's values are true.
func (j *judge) answers() []bool {
	answers := make([]bool, len(j.latest.Values))
	for i, value := range j.latest.Values {
		answer, _ := j.task.Read(value, j.Language)
		answers[i] = answer == trace.Bool(true)
	}
	return answers
}
