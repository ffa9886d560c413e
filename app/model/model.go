// Package model joins the features. It gives each action to the feature that it belongs
// to, routes the messages that they send, and knows which screen is shown.
//
// A [Model] changes only in [Model.Update] and [Model.Press]. Time is an action too: see
// [Tick]. Exported fields are there to be read.
package model

import (
	"time"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/feature/session"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Model is the state of the app.
type Model struct {
	Page // the page that is shown

	Watch     *watch.Watch
	Compare   *compare.Compare
	Practice  *practice.Practice
	Check     *check.Check
	Tour      *tour.Tour
	Explain   *explain.Explain
	Checklist *checklist.Checklist
	Present   *present.Present
	Saved     *saved.List
	Recent    *editor.Recent
	Store     *store.Store
	Notice    Notice
	VisitNote VisitNote

	View          link.View      // the view that the address names, which a [Mode] leaves as it is
	Language      *lang.Language // of the listings, the mistakes and an empty editor
	CharacterKeys bool           // the shortcuts that are a single character are on
	Embedded      bool           // only the player is shown, and storage is left alone

	ownLanguage *lang.Language // the user's choice, which a link's language hides for a while
	codeForced  bool           // forceCode has opened Watch's code
	stageState  stageState

	views                 []Page // indexed by link.View
	tourPage, explainPage Page
	session               *session.Session
	env                   Environment
	messages              message.Outbox // from the features, still to be routed
	effects               message.Outbox
}

// An Environment is what the app is given by the place where it runs.
type Environment struct {
	Storage       store.Storage // shared by all tabs; nil if there is none
	TabStorage    store.Storage // of this tab alone; nil if there is none
	Runners       map[*lang.Language]runner.Runner
	Address       string        // of the page, without its hash
	Random        func() uint64 // for puzzles, and for keys that no other tab will choose
	Now           func() time.Time
	ReducedMotion bool
}

// New returns the app as a first-time visitor finds it.
func New(env Environment) *Model {
	m := &Model{Language: lang.Default, ownLanguage: lang.Default, CharacterKeys: true, env: env}
	out := &m.messages
	m.Store = store.New(out)
	m.Recent, m.Saved = editor.NewRecent(m.Store, out), saved.New(m.Store, env.Random, out)
	m.session = session.New(m.Store, m.Recent)

	own := editor.New(screen.NewBase(session.FirstArray(), out), m.Recent)
	exercises := editor.New(screen.NewBase(array.Spec{}, out), m.Recent)
	stops := editor.New(screen.NewBase(array.Spec{}, out), nil)
	scenes := editor.New(screen.NewBase(array.Spec{}, out), nil)
	m.Watch, m.Compare = watch.New(own.Base), compare.New(own.Base)
	m.Check = check.New(own.Base, m.Store, check.Environment{Runners: env.Runners, Address: env.Address, Now: env.Now})
	m.Practice = practice.New(exercises.Base, m.Store, env.Random)
	m.Tour, m.Present = tour.New(stops.Base), present.New(m.Store, m.Saved.Current, out)
	m.Explain, m.Checklist = explain.New(scenes.Base), checklist.New(m.Store, out)
	m.views = []Page{
		link.Watch:    pageOf(m.Watch, own),
		link.Compare:  pageOf(m.Compare, own),
		link.Practice: pageOf(m.Practice, exercises),
		link.Check:    pageOf(m.Check, own),
	}
	m.Page, m.tourPage, m.explainPage = m.views[link.Watch], pageOf(m.Tour, stops), pageOf(m.Explain, scenes)
	return m
}

// An Action is something that the user or the browser did.
type Action interface{ apply(*Model) }

// Update applies an action.
func (m *Model) Update(a Action) {
	m.do(a)
	if m.Screen == m.Check {
		m.do(toCheck{check.Prefer{Language: m.Language}})
	}
	if m.Array != m.Practice.Array {
		m.Practice.SeenElsewhere(m.Array.Nums())
	}
	m.updateVisitNote()
	m.animateBall()
	if m.env.ReducedMotion {
		m.Stage.Finish()
	}
}

// do applies an action, and routes the messages that it causes.
func (m *Model) do(a Action) {
	a.apply(m)
	m.updatePage()
	for _, msg := range m.messages.Take() {
		m.do(send{msg})
	}
}

// Effects returns what the browser has not yet been asked to carry out.
func (m *Model) Effects() []message.Message { return m.effects.Take() }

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
