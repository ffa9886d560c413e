// Package check is the view Your code: a learner's draft, its check against the
// solver, the reason why it fails, and its recorded run on the shared array.
package check

import (
	"time"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Check is the state of the view. It is a [screen.Screen].
type Check struct {
	*screen.Base
	Draft  draft.Draft
	Result *Result   // that of the latest check, or nil
	Run    *Playback // the run on the current array, or nil
	Work   Work

	code   string // the draft, without what surrounds it
	env    Environment
	drafts draft.Store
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
