// Package check compares a learner's code with the solver. It runs no code
// itself: it gives arrays to a [Runner], and judges the replies.
package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Check is the state of the Check code view.
type Check struct {
	Draft   string
	Session *Session  // nil unless a check is running
	Result  *Result   // of the latest check
	Stopped text.Text // where the latest check was, if the user stopped it
	Stale   bool      // the draft has changed since that check began

	runners map[trace.Language]Runner
	store   *store.Store
	out     message.Outbox
}

// New returns the view with the starter code.
func New(runners map[trace.Language]Runner, s *store.Store) *Check {
	return &Check{Draft: Starter, runners: runners, store: s}
}

// An Action is something that the user does in Check code, or a runner's reply.
type Action interface{ apply(*Check) }

// Update applies an action.
func (c *Check) Update(a Action) []message.Message {
	a.apply(c)
	return c.out.Take()
}

// TypeCode reports the editor's new text.
type TypeCode string

func (t TypeCode) apply(c *Check) {
	if c.takeNewerDraft() {
		c.out.Notify("Another tab had newer code, which is now shown here.")
		return
	}
	c.Draft, c.Stale = string(t), true
	c.store.SetDraft(c.Draft)
}

// Sync takes up the stored code, if that is newer than the draft.
type Sync struct{}

func (Sync) apply(c *Check) { c.takeNewerDraft() }

func (c *Check) takeNewerDraft() bool {
	code, newer := c.store.NewerDraft()
	if newer {
		c.Draft, c.Stale = code, true
		c.out.Send(message.SetCode{Text: code})
	}
	return newer
}

// Start starts a check of the draft.
type Start struct{}

func (Start) apply(c *Check) {
	*c = Check{Draft: c.Draft, Session: newSession(c.Draft, c.runners[trace.JavaScript]), runners: c.runners, store: c.store}
	c.out.Send(message.SaveNow{}, message.ScrollToResult{}) // the code may crash the whole tab
}

// Stop abandons the check.
type Stop struct{}

func (Stop) apply(c *Check) {
	if s := c.Session; s != nil {
		s.runner.Stop()
		c.Stopped, c.Session = text.Say("Stopped on "+s.current().String()+"."), nil
	}
}

// Tick is due every [TickMillis] while a check is running.
type Tick struct{}

func (Tick) apply(c *Check) {
	if c.Session != nil {
		c.Session.tick()
		c.collectResult()
	}
}

// collectResult takes the result of a session that has ended.
func (c *Check) collectResult() {
	if s := c.Session; s.result != nil {
		s.runner.Stop()
		c.Result, c.Session = s.result, nil
		c.out.Send(message.ScrollToResult{})
	}
}

// WatchResult opens the result's array in Watch.
type WatchResult struct{}

func (WatchResult) apply(c *Check) {
	if r := c.Result; r != nil && r.Nums != nil {
		spec := array.Spec{Nums: slices.Clone(r.Nums), Recipe: gen.Recipe{Shape: r.Shape, N: len(r.Nums), Seed: 1}}
		c.out.Send(message.Open{Array: &spec, InWatch: true})
	}
}

// A CaseList is a form in which to give the tricky cases.
type CaseList uint8

// The forms.
const (
	Arrays CaseList = iota
	Answers
	Both
)

// String returns the form's name.
func (l CaseList) String() string { return [...]string{"cases", "answers", "JSON"}[l] }

func (l CaseList) text() string {
	return [...]func() string{TrickyArrays, TrickyAnswers, TrickyJSON}[l]()
}

// CopyCases copies the tricky cases.
type CopyCases CaseList

func (l CopyCases) apply(c *Check) {
	c.out.Send(message.Copy{Text: CaseList(l).text(), What: "the " + CaseList(l).String()})
}

// SaveCases downloads the tricky cases.
type SaveCases CaseList

func (l SaveCases) apply(c *Check) {
	file := message.Download{Name: "jump-game-" + CaseList(l).String() + ".txt", MIME: "text/plain", Data: []byte(CaseList(l).text() + "\n")}
	if CaseList(l) == Both {
		file.Name, file.MIME = "jump-game-cases.json", "application/json"
	}
	c.out.Send(file)
}
