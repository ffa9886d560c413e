package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/text"
)

// Work is what the runners are doing. They do one thing at a time.
type Work struct {
	Stopped bool // the user has stopped the latest session

	runners  map[*lang.Language]runner.Runner
	started  []*lang.Language // those whose runtimes were started ahead of their use
	language *lang.Language   // that of the session or the download
	download runner.Reply     // zero unless there is one
	session  *runner.Session  // nil unless a runner is at work
	report   grade.Report     // what the session has found, once it is done
	finish   func(grade.Report)
}

// Busy reports whether a runner is at work.
func (w *Work) Busy() bool { return w.session != nil }

// Progress says what is being done and what share of it is behind, or returns ""
// if nothing is.
func (w *Work) Progress() (doing string, share float64) {
	switch d, s := w.download, w.session; {
	case s != nil && s.Ready():
		return report.Progress(s.Progress), s.Share
	case d.Received < d.Total:
		doing = "Downloading " + w.language.Name + ": " +
			text.Megabytes(d.Received) + " of " + text.Megabytes(d.Total)
		return doing, float64(d.Received) / float64(d.Total)
	case s != nil:
		return "Starting " + w.language.Name, 0
	}
	return "", 0
}

// prepare starts a language's runtime, once. That may take seconds, which pass while the user types.
func (w *Work) prepare(l *lang.Language) {
	if w.runners[l] == nil || w.Busy() || slices.Contains(w.started, l) {
		return
	}
	w.language, w.download, w.started = l, runner.Reply{}, append(w.started, l)
	w.runners[l].Start()
}

// begin starts a session in place of any other, and calls finish once its script has ended.
func (c *Check) begin(l *lang.Language, script func(*runner.Session) grade.Report, finish func(grade.Report)) {
	c.Out.Send(message.SaveNow{}) // the code may crash the whole tab
	w := &c.Work
	w.stop()
	if l != w.language {
		w.language, w.download = l, runner.Reply{}
	}
	w.finish = finish
	w.session = runner.Start(w.runners[l], func(s *runner.Session) { w.report = script(s) })
}

func (w *Work) finishIfDone() {
	if w.Busy() && w.session.Done() {
		w.session = nil
		report.Narrate(w.report)
		w.finish(w.report)
	}
}

func (w *Work) stop() {
	if w.Busy() {
		w.session.Stop()
		w.session, w.download = nil, runner.Reply{}
	}
	w.Stopped = false
}

// Stop abandons what the runner is doing.
type Stop struct{}

func (Stop) apply(c *Check) {
	stopped := c.Work.Busy()
	c.Work.stop()
	c.Work.Stopped = stopped
}

// Tick is due every [runner.TickMillis] while a runner is at work.
type Tick struct{}

func (Tick) apply(c *Check) {
	if c.Work.Busy() {
		c.Work.session.Tick()
	}
}

// Replied brings a reply from the runner of a language.
type Replied struct {
	Language *lang.Language
	runner.Reply
}

func (r Replied) apply(c *Check) {
	w := &c.Work
	if r.Language != w.language {
		return
	}
	w.download = runner.Reply{}
	if r.Type == runner.Downloading {
		w.download = r.Reply
	}
	if w.Busy() {
		w.session.Receive(r.Reply)
	}
}
