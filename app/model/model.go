// Package model joins the features. It holds what they share, gives each action
// to the feature that it belongs to, and routes the messages that come back.
//
// A [Model] changes only in [Model.Update]. Time is an action too: see [Tick].
// Exported fields are there to be read.
package model

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Model is the state of the app.
type Model struct {
	*Workspace // the one that is shown: the user's own, that of Practice, or the tour's

	Practice *practice.Practice
	Check    *check.Check
	Tour     tour.Tour
	Store    *store.Store
	Saved    *store.SavedArrays
	Notice   Notice

	Language      trace.Language // of the listings
	CharacterKeys bool           // the shortcuts that are a single character are on
	Embedded      bool           // only the player is shown, and storage is left alone
	Presenting    bool           // the player fills the screen
	Guessing      bool           // Present hides each verdict until it is revealed

	revealed bool // the verdict of this array has been revealed
	slide    int  // the index of the saved array that the clicker opened last

	own       *Workspace
	exercises *Workspace // of Practice
	env       Environment
	written   written
	pending   message.Outbox // messages still to be routed
	effects   message.Outbox
}

// An Environment is what the app is given by the place where it runs.
type Environment struct {
	Storage       store.Storage // shared by all tabs; nil if there is none
	TabStorage    store.Storage // of this tab alone; nil if there is none
	Runners       map[trace.Language]runner.Runner
	Page          string        // the address of the page, without its hash
	Random        func() uint64 // for puzzles, and for keys that no other tab will choose
	ReducedMotion bool
}

// New returns the app as a first-time visitor finds it.
func New(env Environment) *Model {
	m := &Model{Language: trace.Python, CharacterKeys: true, env: env}
	m.Store = store.New(&m.pending)
	m.Check = check.New(env.Runners, m.Store, env.Page)
	m.Saved = store.NewSavedArrays(m.Store, env.Random)
	m.own = m.newWorkspace(firstExample(), array.Given, 10)
	m.use(m.own)
	m.addPractice()
	return m
}

// An Action is something that the user or the browser did.
type Action interface{ apply(*Model) }

// Update applies an action, and returns the effects for the browser to carry out.
func (m *Model) Update(a Action) []message.Message {
	a.apply(m)
	m.noteVerdict()
	m.route(m.pending.Take())
	if m.Tour.On {
		m.Tour.Update(tour.Observe{Approach: m.Watch.Lesson.ID, Array: m.Array, AtEnd: m.Watch.Player().AtEnd()})
	}
	if m.View == store.Compare {
		toCheck{check.Race{}}.apply(m)
	}
	if m.env.ReducedMotion {
		m.Stage.Finish()
	}
	return m.effects.Take()
}

// A Notice is a message that floats above the page. One without text is none.
type Notice struct {
	message.Notice
	Serial int // tells one notice from the next
}

// Dismiss removes the notice with this serial, if it is still shown.
type Dismiss int

func (d Dismiss) apply(m *Model) {
	if m.Notice.Serial == int(d) {
		m.Notice = Notice{Serial: int(d)}
	}
}
