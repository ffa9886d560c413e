// Package check is the view Your code: the problem's statement and hints, a learner's draft,
// its trial on a few arrays, its check against the solver, the reason why it fails,
// and its recorded run on the shared array.
package check

import (
	"time"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Check is the state of the view. It is a [screen.Screen].
type Check struct {
	*screen.Base
	Draft  draft.Draft
	Result *Result       // that of the latest check, or nil
	Trial  *grade.Report // that of the latest Run, or nil; it is never shown together with a result
	Run    *Playback     // the run on the current array, or nil
	Work   Work

	StatementFolded bool
	hints           hints

	code   func() string // the draft, without what surrounds it
	env    Environment
	drafts draft.Store
	stored *store.Record  // the latest result
	picked judge.Function // the user's choice among several solutions

	awaitsRun    bool // the work is a recording on the current array
	askedStorage bool // the browser has been asked to keep the storage
}

// An Environment is what the view is given by the place where it runs.
type Environment struct {
	Runners map[*lang.Language]runner.Runner
	Address string // of the app
	Now     func() time.Time
}

// New returns the view with an empty function.
func New(b *screen.Base, s *store.Store, env Environment) *Check {
	c := &Check{Base: b, Work: Work{runners: env.Runners}, env: env, drafts: draft.NewStore(s)}
	c.stored, c.hints.opened = s.Record("jumpgame.result"), map[*problem.Problem]int{}
	c.setDraft(c.starter(lang.Default))
	return c
}

// An Action is something that the user does in Your code, or a runner's reply.
type Action interface{ apply(*Check) }

// Update applies an action.
func (c *Check) Update(a Action) {
	a.apply(c)
	c.Work.finishIfDone()
}

func (c *Check) Locate(p *link.Place) { p.View = link.Check }
