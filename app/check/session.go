package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A job is arrays for the runner.
type job struct {
	arrays [][]int
	timed  bool
	reload bool // the code must first be loaded afresh
}

// TickMillis is how often a session wants a [Tick].
const TickMillis = 250

// Limits are counted in ticks, which a busy or hidden page sends less often.
const (
	callTicks = 16  // without a reply
	jobTicks  = 120 // for a whole job
)

type phase uint8

const (
	trying phase = iota // the small arrays
	timing
	shrinking
	confirming // the failing array, alone in a new runner
)

// A Session is one check of some code.
type Session struct {
	code    string
	runner  Runner
	phase   phase
	job     job
	replies []Answered
	tried   int // arrays, in the jobs before this one

	silent, ticks int // since the latest reply, and since the job began

	growth  growth
	failing []int            // the smallest array known to fail
	got     bool             // the wrong answer to it
	matches *mistake.Mistake // whose answers the code gives
	rounds  int              // of shrinking

	result *Result
}

// newSession starts to check the code.
func newSession(code string, r Runner) *Session {
	s := &Session{code: code, runner: r}
	s.start(job{arrays: smallArrays(), reload: true})
	return s
}

func (s *Session) start(j job) {
	s.job, s.replies, s.ticks = j, nil, 0
	if j.reload {
		s.runner.Load(script(s.code))
	}
	s.runner.Run(j.arrays, j.timed)
}

// Progress says what is being done, and what share of the whole is behind.
func (s *Session) Progress() (doing string, share float64) {
	done := float64(len(s.replies)) / float64(len(s.job.arrays))
	switch s.phase {
	case trying:
		return "Trying small and random arrays: " + text.Number(len(s.replies)), done / 2
	case timing:
		return "Timing large arrays: " + s.growth.family().Name, 0.5 + (float64(s.growth.index)+done)/2/float64(len(timedFamilies))
	default:
		return "Shrinking a failing array: " + text.Count(len(s.failing), "cell"), 0.9
	}
}

// answered takes the runner's next reply. After the last of a job, it starts
// the next job or sets the result.
func (s *Session) answered(a Answered) {
	if s.replies, s.silent = append(s.replies, a), 0; len(s.replies) == len(s.job.arrays) {
		s.tried += len(s.replies)
		if next := s.plan(); s.result == nil {
			s.start(next)
		}
	}
}

func (s *Session) failed(f Fault) { s.abort(f.explain(s.code, s.current())) }

// tick lets time pass, and ends a session whose runner has taken too long.
func (s *Session) tick() {
	s.silent, s.ticks = s.silent+1, s.ticks+1
	if s.result == nil && (s.silent > callTicks || s.ticks > jobTicks) {
		s.abort(timedOut(s.current(), s.tried+len(s.replies), s.silent > callTicks))
	}
}

// An input is an array that was given to the code.
type input struct {
	nums   []int
	family lesson.Family // set for a large one
}

// current returns the array that the runner is on.
func (s *Session) current() input {
	on := input{nums: s.job.arrays[len(s.replies)]}
	if s.phase == timing {
		on.family = s.growth.family()
	}
	return on
}

// abort ends with r, unless a wrong answer came first, which says more.
func (s *Session) abort(r Result) {
	if s.findFailure(); s.failing != nil {
		r = s.wrong()
	}
	s.result = &r
}

// findFailure notes the job's first wrong answer, and reports whether it has one.
func (s *Session) findFailure() bool {
	for i, r := range s.replies {
		if nums := s.job.arrays[i]; r.Answer != trace.Bool(solver.CanJump(nums)) {
			s.failing, s.got = nums, r.Answer == trace.Bool(true)
			return true
		}
	}
	return false
}

// plan judges the finished job, and returns the next one or sets the result.
func (s *Session) plan() job {
	failed := s.findFailure()
	if failed && s.phase == trying {
		answers := make([]bool, len(s.replies))
		for i, r := range s.replies {
			answers[i] = r.Answer == trace.Bool(true)
		}
		s.matches = mistake.Matching(s.job.arrays, answers)
	}
	switch {
	case s.phase == confirming && failed:
		s.result = new(s.wrong())
	case s.phase == confirming:
		s.result = new(wrongAfterOtherCalls(s.failing, s.got))
	case failed || s.phase == shrinking:
		const maxRounds = 400
		s.phase, s.rounds = shrinking, s.rounds+1
		if failed && s.rounds < maxRounds {
			if j := s.simpler(); len(j.arrays) > 0 {
				return j
			}
		}
		s.phase = confirming
		return job{arrays: [][]int{s.failing}, reload: true}
	case s.phase == timing && s.growth.judge(s.replies):
		s.result = new(s.growth.slow(s.tried))
	case s.growth.index == len(timedFamilies):
		s.result = new(passed(s.tried))
	default:
		s.phase = timing
		return s.growth.job()
	}
	return job{}
}

// simpler returns the job of trying arrays that are simpler than the failing one.
func (s *Session) simpler() (j job) {
	cells := 400_000
	for nums := range gen.Simpler(s.failing) {
		if cells -= len(nums); cells < 0 {
			break
		}
		j.arrays = append(j.arrays, nums)
	}
	return j
}

func (s *Session) wrong() Result { return wrong(slices.Clone(s.failing), s.got, s.matches) }
