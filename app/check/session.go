// Package check holds a learner's JavaScript against the solver.
//
// It runs no code itself. A [Session] hands out one [Job] at a time, and is
// told what the worker that runs the code replies.
package check

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Job is arrays for the worker, which replies once for each, in order.
type Job struct {
	Arrays [][]int
	Timed  bool
	Code   string // if not empty, a new worker must load this first
}

// JSON returns the job's arrays.
func (j Job) JSON() string {
	arrays := make([]string, len(j.Arrays))
	for i, nums := range j.Arrays {
		arrays[i] = parse.Format(nums)
	}
	return "[" + strings.Join(arrays, ",") + "]"
}

// A Reply is what the worker says.
type Reply struct {
	Answer bool
	Millis float64 // the time of one call, in a timed job
	Fault  *Fault  // if not nil, the worker has stopped
}

// PulseMillis is how often a session wants [Session.Pulse].
const PulseMillis = 250

// Limits are counted in pulses, which a busy or hidden page sends less often.
const (
	callPulses = 16  // without a reply
	jobPulses  = 120 // for a whole job
)

type phase uint8

const (
	trying phase = iota // the small arrays
	timing
	shrinking
	confirming // the failing array, alone in a new worker
)

// A Session is one check of some code.
type Session struct {
	code    string
	phase   phase
	job     Job
	replies []Reply
	tried   int // arrays, in the jobs before this one

	silent, pulses int // since the latest reply, and since the job began

	growth  growth
	failing []int            // the smallest array known to fail
	got     bool             // the wrong answer to it
	matches *mistake.Mistake // whose answers the code gives
	rounds  int              // of shrinking

	result *Result
}

// Start returns a session for the code, and its first job.
func Start(code string) (*Session, Job) {
	s := &Session{code: code, job: Job{Arrays: smallArrays(), Code: script(code)}}
	return s, s.job
}

// Result returns the result, or nil while the session goes on.
func (s *Session) Result() *Result { return s.result }

// Progress says what is being done, and what share of the whole is behind.
func (s *Session) Progress() (doing string, share float64) {
	done := float64(len(s.replies)) / float64(len(s.job.Arrays))
	switch s.phase {
	case trying:
		return "Trying small and random arrays: " + text.Number(len(s.replies)), done / 2
	case timing:
		return "Timing large arrays: " + s.growth.family().Name, 0.5 + (float64(s.growth.index)+done)/2/float64(len(timedFamilies))
	default:
		return "Shrinking a failing array: " + text.Count(len(s.failing), "cell"), 0.9
	}
}

// Hear takes the worker's next reply. It returns the next job, if that reply
// has finished one and the session goes on.
func (s *Session) Hear(r Reply) (next Job, ok bool) {
	if s.result != nil {
		return Job{}, false
	}
	if r.Fault != nil {
		s.abort(r.Fault.explain(s.code, s.current()))
		return Job{}, false
	}
	if s.replies, s.silent = append(s.replies, r), 0; len(s.replies) < len(s.job.Arrays) {
		return Job{}, false
	}
	s.tried += len(s.replies)
	if next = s.plan(); s.result != nil {
		return Job{}, false
	}
	s.job, s.replies, s.pulses = next, nil, 0
	return next, true
}

// Pulse lets time pass, and ends a session whose worker has taken too long.
func (s *Session) Pulse() {
	s.silent, s.pulses = s.silent+1, s.pulses+1
	if s.result == nil && (s.silent > callPulses || s.pulses > jobPulses) {
		s.abort(timedOut(s.current(), s.tried+len(s.replies), s.silent > callPulses))
	}
}

// Place names the array that the worker is on.
func (s *Session) Place() text.Text { return text.Say(s.current().String()) }

// A subject is an array that was given to the code.
type subject struct {
	nums   []int
	family lesson.Family // set for a large one
}

// current returns the array that the worker is on.
func (s *Session) current() subject {
	on := subject{nums: s.job.Arrays[len(s.replies)]}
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
		if nums := s.job.Arrays[i]; r.Answer != solver.CanJump(nums) {
			s.failing, s.got = nums, r.Answer
			return true
		}
	}
	return false
}

// plan judges the finished job, and returns the next one or sets the result.
func (s *Session) plan() Job {
	failed := s.findFailure()
	if failed && s.phase == trying {
		answers := make([]bool, len(s.replies))
		for i, r := range s.replies {
			answers[i] = r.Answer
		}
		s.matches = mistake.Matching(s.job.Arrays, answers)
	}
	switch {
	case s.phase == confirming && failed:
		s.result = new(s.wrong())
	case s.phase == confirming:
		s.result = new(forgetful(s.failing, s.got))
	case failed || s.phase == shrinking:
		const maxRounds = 400
		s.phase, s.rounds = shrinking, s.rounds+1
		if failed && s.rounds < maxRounds {
			if job := s.simpler(); len(job.Arrays) > 0 {
				return job
			}
		}
		s.phase = confirming
		return Job{Arrays: [][]int{s.failing}, Code: script(s.code)}
	case s.phase == timing && s.growth.judge(s.replies):
		s.result = new(s.growth.slow(s.tried))
	case s.growth.index == len(timedFamilies):
		s.result = new(passed(s.tried))
	default:
		s.phase = timing
		return s.growth.job()
	}
	return Job{}
}

// simpler returns the job of trying arrays that are simpler than the failing one.
func (s *Session) simpler() (job Job) {
	cells := 400_000
	for nums := range gen.Simpler(s.failing) {
		if cells -= len(nums); cells < 0 {
			break
		}
		job.Arrays = append(job.Arrays, nums)
	}
	return job
}

func (s *Session) wrong() Result { return wrong(slices.Clone(s.failing), s.got, s.matches) }
