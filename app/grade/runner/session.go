package runner

import (
	"cmp"
	"iter"
)

// TickMillis is how often a session wants [Session.Tick].
const TickMillis = 250

// graceTicks is how long a runner may be silent beyond the time that one call may take.
// It is counted in ticks, which a busy or hidden page sends less often.
const graceTicks = 16

// A Session is a series of commands to one runner. Its script is written as
// ordinary sequential code, and runs as a coroutine that pauses in [Session.Do].
type Session struct {
	// The script sets these, for the user.
	Progress Progress
	Share    float64 // how much of the work is done, from 0 to 1

	runner Runner
	resume func() (Command, bool)
	stop   func()
	pause  func(Command) bool

	loaded      string // the code of the latest load
	command     Command
	outcome     Outcome
	ready, done bool
	silent      int // ticks since the latest reply
}

// Start runs a script up to its first command.
func Start(r Runner, script func(*Session)) *Session {
	s := &Session{runner: r}
	s.resume, s.stop = iter.Pull(func(yield func(Command) bool) {
		s.pause = yield
		script(s)
	})
	s.advance()
	return s
}

// Do is for the script: it sends a command and waits for its end. Once the
// session has been stopped, every command fails at once with a fatal fault.
func (s *Session) Do(c Command) Outcome {
	if c.Op == Load {
		s.loaded = c.Code
	}
	if s.done || !s.pause(c) {
		return Outcome{Fault: &Fault{Kind: Dead}}
	}
	return s.outcome
}

// Loaded returns the code that the runner was last given.
func (s *Session) Loaded() string { return s.loaded }

// advance runs the script up to its next command, and sends that.
func (s *Session) advance() {
	c, more := s.resume()
	s.done = !more
	if more {
		s.command, s.outcome, s.ready, s.silent = c, Outcome{}, c.Op != Load, 0
		s.runner.Send(c)
	}
}

// Done reports whether the script has ended.
func (s *Session) Done() bool { return s.done }

// Ready reports whether the runtime has started.
func (s *Session) Ready() bool { return s.ready }

// Receive takes a reply of the runner.
func (s *Session) Receive(r Reply) {
	if s.done || r.Type == Downloading {
		return
	}
	s.ready, s.silent = true, 0
	if r.Type == Ready {
		return
	}
	was := s.outcome
	s.outcome = r.Outcome
	o := &s.outcome
	o.Output, o.OutputCut = was.Output+o.Output, was.OutputCut || o.OutputCut
	o.Values, o.Steps = append(was.Values, o.Values...), append(was.Steps, o.Steps...)
	o.Reads = append(was.Reads, o.Reads...)
	o.FrontLine, o.Repeats = cmp.Or(was.FrontLine, o.FrontLine), was.Repeats || o.Repeats
	if r.Type != Answers {
		s.advance()
	}
}

// Tick lets time pass, and fails a command that has taken too long. The time
// that the runtime needs to download and start does not count.
func (s *Session) Tick() {
	if s.done || !s.ready {
		return
	}
	s.silent++
	if s.silent > s.command.Millis/TickMillis+graceTicks {
		s.runner.Stop()
		s.outcome.Fault = &Fault{Kind: Silent}
		s.advance()
	}
}

// Stop abandons the session. The script runs to its end without the runner.
func (s *Session) Stop() {
	s.done = true
	s.runner.Stop()
	s.stop()
}
