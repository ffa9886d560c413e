package model

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Checker is the state of the Check code view.
type Checker struct {
	Draft   string
	Session *check.Session // nil unless a check is running
	Result  *check.Result  // of the latest check
	Stopped text.Text      // where the latest check was, if the user stopped it
	Stale   bool           // the draft has changed since that began

	// Figure is the truth about the result's array, if that can be shown.
	Figure *picture.Picture
}

// Worker gives a job to the worker that runs the code.
// The zero Worker ends it. The browser reports with [Hear] and [Pulse].
type Worker check.Job

func (Worker) effect() {}

// TypeCode reports the editor's new text.
type TypeCode string

func (t TypeCode) apply(m *Model) { m.Checker.Draft, m.Checker.Stale = string(t), true }

// RunCode starts a check of the draft.
type RunCode struct{}

func (RunCode) apply(m *Model) {
	session, job := check.Start(m.Checker.Draft)
	m.Checker = Checker{Draft: m.Checker.Draft, Session: session}
	Persist{}.apply(m) // the code may take the whole tab down with it
	m.emit(Worker(job))
	m.emit(ShowResult)
}

// StopCode abandons the check.
type StopCode struct{}

func (StopCode) apply(m *Model) {
	if c := &m.Checker; c.Session != nil {
		c.Stopped, c.Session = slices.Concat(text.Say("Stopped on "), c.Session.Place(), text.Say(".")), nil
		m.emit(Worker{})
	}
}

// Hear brings a reply from the worker.
type Hear check.Reply

func (h Hear) apply(m *Model) {
	if s := m.Checker.Session; s != nil {
		if job, ok := s.Hear(check.Reply(h)); ok {
			m.emit(Worker(job))
		}
		m.collect()
	}
}

// Pulse is due every [check.PulseMillis] while a check is running.
type Pulse struct{}

func (Pulse) apply(m *Model) {
	if s := m.Checker.Session; s != nil {
		s.Pulse()
		m.collect()
	}
}

// collect takes the result of a session that has ended.
func (m *Model) collect() {
	const figureCells = 12
	c := &m.Checker
	if c.Result = c.Session.Result(); c.Result == nil {
		return
	}
	if nums := c.Result.Nums; c.Result.Status == check.Wrong {
		truth, _ := solver.Solve(nums)
		c.Figure = new(picture.Blank(nums, 0, figureCells))
		c.Figure.Prove(nums, truth)
	}
	c.Session = nil
	m.emit(Worker{})
	if m.View == Check {
		m.emit(ShowResult)
	}
}

// WatchResult opens the array that the result blames in Watch.
type WatchResult struct{}

func (WatchResult) apply(m *Model) {
	r := m.Checker.Result
	if r == nil || r.Nums == nil {
		return
	}
	SetView(Watch).apply(m)
	if r.Shape != "" {
		m.load(swap{recipe: gen.Recipe{Shape: r.Shape, N: len(r.Nums), Seed: 1}})
	} else {
		m.load(swap{nums: slices.Clone(r.Nums)})
	}
}

const draftPrefix = "code="

func (c *Checker) decode(body string) bool {
	draft, ok := strings.CutPrefix(body, draftPrefix)
	if ok {
		c.Draft = draft
	}
	return ok
}
