package check

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/check/checker"
	"github.com/jumpgame/jumpgame/app/check/judge"
	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/check/source"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Runs reports whether the draft's language can run in the browser.
func (c *Check) Runs() bool { return c.runners[c.Draft.Language] != nil }

func tooLong() text.Text {
	return text.Say("Code of more than # characters is not run.", source.MaxBytes)
}

// program returns the draft as code to run, or else a result that says why it cannot run here.
func (c *Check) program() (judge.Program, *judge.Result) {
	if len(c.Draft.Code) > source.MaxBytes {
		return judge.Program{}, &judge.Result{Status: judge.Error, Title: "Too long", Text: tooLong()}
	}
	c.Draft = detect(c.Draft)
	p := judge.Program{Code: source.Clean(c.Draft.Code), Language: c.Draft.Language}
	if other := source.Detect(p.Code).Other; other != "" && !c.Draft.Chosen {
		return p, &judge.Result{Status: judge.Error, Title: "This looks like " + other, Text: text.Say(
			"Only Python, JavaScript, TypeScript, Java, C++ and Go can be checked. Export has the tricky cases as JSON, for your own tools.")}
	}
	if c.Runs() {
		return p, nil
	}
	var found bool
	if c.checker, found = checker.New(p.Language, p.Code, c.page); !found {
		title, sentence := judge.Describe(&runner.Fault{Kind: runner.Missing})
		return p, &judge.Result{Status: judge.Error, Title: title, Text: sentence}
	}
	return p, &judge.Result{Status: judge.Elsewhere, Title: "Check it on your machine", Text: text.Say(p.Language.String() +
		" cannot run in a browser. Download one file that holds your code and the checker, and run {k " + c.checker.Command +
		"}. If your code fails, it prints the smallest failing array, with a link that opens it here.")}
}

// runnable returns the draft as code to run, or shows why it cannot run here.
func (c *Check) runnable() (judge.Program, bool) {
	c.stop()
	p, refusal := c.program()
	if refusal != nil {
		c.Stale = false
		c.showResult(refusal)
	}
	return p, refusal == nil
}

// begin starts a session, and calls finish once its script has ended.
func (c *Check) begin(l trace.Language, script func(*runner.Session), finish func()) {
	c.out.Send(message.SaveNow{}) // the code may crash the whole tab
	c.language, c.finish = l, finish
	c.Session = runner.Start(c.runners[l], script)
}

func (c *Check) showResult(r *judge.Result) {
	c.Result = r
	c.out.Send(message.ScrollToResult{})
}

// Start starts a check of the draft.
type Start struct{}

func (Start) apply(c *Check) {
	p, ok := c.runnable()
	if !ok {
		return
	}
	var result judge.Result
	own := slices.Clone(c.array.Nums())
	c.Result, c.Stale = nil, false
	c.begin(p.Language, func(s *runner.Session) { result = judge.Check(s, p, own) }, func() {
		if c.showResult(&result); result.Status != judge.Error {
			c.checked, c.raced = &p, false
		}
	})
}

// Stop abandons what the runner is doing.
type Stop struct{}

func (Stop) apply(c *Check) {
	stopped := c.Session != nil
	c.stop()
	c.Stopped = stopped
}

func (c *Check) stop() {
	if c.Session != nil {
		c.Session.Stop()
		c.Session, c.Download = nil, runner.Reply{}
	}
	c.Stopped = false
}

// Tick is due every [runner.TickMillis] while there is a session.
type Tick struct{}

func (Tick) apply(c *Check) {
	if c.Session != nil {
		c.Session.Tick()
	}
}

// Replied brings a reply from the runner of a language.
type Replied struct {
	Language trace.Language
	runner.Reply
}

func (r Replied) apply(c *Check) {
	if c.Download = (runner.Reply{}); r.Type == runner.Downloading && r.Language == trace.Python {
		c.Download = r.Reply
	}
	if c.Session != nil && r.Language == c.language {
		c.Session.Receive(r.Reply)
	}
}

// Progress says what is being done and what share of it is behind, or returns ""
// if nothing is.
func (c *Check) Progress() (doing string, share float64) {
	switch d, s := c.Download, c.Session; {
	case s != nil && s.Ready():
		return s.Doing, s.Share
	case d.Received < d.Total:
		return "Downloading Python: " + text.Megabytes(d.Received) + " of " + text.Megabytes(d.Total), float64(d.Received) / float64(d.Total)
	case s != nil:
		return "Starting " + c.language.String(), 0
	}
	return "", 0
}
