// Package check is the view Your code: a learner's draft, its check against the
// solver, and its recorded run on the shared array.
package check

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/check/checker"
	"github.com/jumpgame/jumpgame/app/check/judge"
	"github.com/jumpgame/jumpgame/app/check/record"
	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Check is the state of the view.
type Check struct {
	Draft  store.Draft
	Result *judge.Result // of the latest check
	Stale  bool          // the draft has changed since that check began

	Stopped bool // the user has stopped the latest session

	Run      *record.Run // on the current array; nil until the user asks for it
	RunStale bool        // the draft has changed since then

	Session  *runner.Session // nil unless a runner is at work
	Download runner.Reply    // the progress of a runtime's download; zero unless there is one

	runners  map[trace.Language]runner.Runner
	language trace.Language // of the session
	finish   func()         // takes what the session has found
	started  bool           // Python has been asked to start
	checker  checker.File   // for a result that must be checked elsewhere

	checked *judge.Program // the latest code that was checked here, if any
	raced   bool           // it has been recorded on the array, for the race
	resets  int            // tells a recording on the array from one on an earlier array

	page   string
	store  *store.Store
	array  *array.Array
	stage  *player.Stage
	speed  *player.Speed
	player *player.Player // nil until it is needed
	out    message.Outbox
}

// New returns the view with an empty Python function. The page is the app's address.
func New(runners map[trace.Language]runner.Runner, s *store.Store, page string) *Check {
	return &Check{Draft: starter(trace.Python), runners: runners, store: s, page: page}
}

// Attach gives the view the array that it steps through, and its place on the screen.
func (c *Check) Attach(a *array.Array, stage *player.Stage, speed *player.Speed) {
	c.array, c.stage, c.speed = a, stage, speed
	c.Reset()
}

// An Action is something that the user does in Your code, or a runner's reply.
type Action interface{ apply(*Check) }

// Update applies an action.
func (c *Check) Update(a Action) []message.Message {
	if a.apply(c); c.Session != nil && c.Session.Done() {
		c.Session = nil
		c.finish()
	}
	return c.out.Take()
}

// SaveCases downloads the tricky cases.
type SaveCases struct{}

func (SaveCases) apply(c *Check) {
	c.out.Send(message.Download{Name: "jump-game-cases.json", MIME: "application/json", Data: []byte(judge.CasesJSON())})
}

// SaveChecker downloads the file that checks code in a language that cannot run here.
type SaveChecker struct{}

func (SaveChecker) apply(c *Check) {
	if c.Result != nil && c.Result.Status == judge.Elsewhere {
		c.out.Send(message.Download{Name: c.checker.Name, MIME: "text/plain", Data: []byte(c.checker.Text)})
	}
}
