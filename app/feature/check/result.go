package check

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade/checkfile"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Result is the verdict on some code, and what has been found out about it since.
type Result struct {
	judge.Result
	Mistake     *mistake.Mistake // that the code answers like, if any
	Reason      *reason.Reason   // nil until the user has asked for it
	ShowsChange bool             // the user has asked for the reason's change too

	program judge.Program
	asked   Action      // that led to the result
	run     *record.Run // that shows the failure, if any
	runPos  int         // at which it does

	checkable *judge.Function // that a checker file would check; nil if none is offered
}

// program returns the draft as code to run.
func (c *Check) program() judge.Program {
	return judge.Program{Code: c.code, Language: c.Draft.Language}
}

// Stale reports whether the draft has changed since its result's check began.
func (c *Check) Stale() bool { return c.Result != nil && c.Result.program != c.program() }

// Runs reports whether the draft's language can run in the browser.
func (c *Check) Runs() bool { return c.env.Runners[c.Draft.Language] != nil }

func tooLong() text.Text {
	return text.Say("Code of more than # characters is not run.", draft.MaxRun)
}

// Invitation says what a check does, before there has been one.
func (c *Check) Invitation() text.Text {
	if !c.Runs() {
		return text.Say("To check " + c.Draft.Language.String() + ", you need its compiler on your machine. " +
			"Check gives you one file that holds your code and the checker.")
	}
	const what = "on thousands of arrays, here on your device, and gives you the smallest one that breaks it."
	if !c.Draft.IsStarter() && strings.TrimSpace(c.code) != "" {
		return text.Say("Press Check. It tries your code " + what)
	}
	return text.Say("Write or paste {k " + c.Problem.Functions[0] + "}. Check tries it " + what)
}

// refusal returns a result that says why the draft cannot run here, or nil if it can.
func (c *Check) refusal() *judge.Result {
	if draft.Exceeds(c.Draft.Code, draft.MaxRun) {
		return &judge.Result{Status: judge.Error, Title: "Too long", Text: tooLong()}
	}
	p := c.program()
	if other := draft.Detect(p.Code).Other; other != "" && !c.Draft.Chosen {
		return &judge.Result{Status: judge.Error, Title: "This looks like " + other, Text: text.Say(
			"Only Python, JavaScript, TypeScript, Java, C++ and Go can be checked. " +
				"Export has the tricky cases as JSON, for your own tools.")}
	}
	if line := syntax.TooDeep(p.Language, syntax.Scan(p.Language, p.Code)); line > 0 {
		return &judge.Result{Status: judge.Error, Title: "Nested too deeply", Line: line, Text: text.Say(
			"Line # has nesting of more than # levels, which is the limit here. Each open bracket or block is a "+
				"level, and so is each operator or else in a chain. Split it into simpler statements.",
			line, syntax.MaxNesting)}
	}
	if c.Runs() {
		return nil
	}
	return c.elsewhere(p, text.Say(p.Language.String()+" needs a compiler, which this page does not have."))
}

// elsewhere returns the result that offers a checker file, after a sentence that says why.
func (c *Check) elsewhere(p judge.Program, why text.Text) *judge.Result {
	r := &judge.Result{Status: judge.Error, Functions: checkfile.Functions(p.Language, p.Code)}
	if len(r.Functions) == 0 {
		r.Title, r.Text = p.Describe(&runner.Fault{Kind: runner.Missing})
		return r
	}
	file := checkfile.About(p.Language)
	r.Status, r.Title = judge.Elsewhere, "Check it on your machine"
	r.Checked = r.Functions[judge.Pick(r.Functions, c.picked)]
	r.Text = append(why, text.Say(" Download one file that holds your code and the checker, and run {k "+file.Command+
		"}. If your code fails, it prints the smallest failing array, with a link that opens it here. "+file.Needs)...)
	return r
}

// runnable returns the draft as code to run, or shows why it cannot run here.
func (c *Check) runnable(asked Action) (judge.Program, bool) {
	c.setDraft(c.Draft.Detected())
	refusal := c.refusal()
	if refusal != nil {
		c.Work.stop()
		c.showResult(&Result{Result: *refusal, program: c.program(), asked: asked})
	}
	return c.program(), refusal == nil
}

// offerChecker completes the result of code that its runner has refused, which so far says only why.
func (c *Check) offerChecker(r *Result) {
	if r.Status != judge.Elsewhere || r.Title != "" {
		return
	}
	offer := c.elsewhere(r.program, r.Text)
	if offer.Status != judge.Elsewhere { // a checker file would not find the function
		r.Status, r.Title = judge.Error, "Not supported here"
		return
	}
	if r.Checked.Name != "" {
		offer.Checked = offer.Functions[judge.Pick(offer.Functions, r.Checked)]
	}
	offer.Line = r.Line
	r.Result = *offer
}

func (c *Check) showResult(r *Result) {
	c.offerChecker(r)
	r.checkable = checkable(r)
	c.Result = r
	c.Out.Send(message.ScrollToResult{})
}

// Start starts a check of the draft.
type Start struct{}

func (Start) apply(c *Check) {
	p, ok := c.runnable(Start{})
	if !ok {
		return
	}
	r := &Result{program: p, asked: Start{}}
	own, picked, revision := slices.Clone(c.Array.Opened().Nums), c.picked, c.Array.Revision()
	c.Result = nil
	c.begin(p.Language, func(s *runner.Session) { r.check(s, picked, own) }, func() {
		c.dropRun()
		c.showResult(r)
		c.noteVerdict()
		c.reportVerdict(r)
		switch {
		case r.run == nil:
			c.Out.Send(message.EndVisit{})
		case c.Array.Revision() == revision: // or else the user is busy with their array
			c.Out.Send(r.visit(r.run.Nums))
		}
	})
}

// visit returns the message that shows one of the result's arrays.
func (r *Result) visit(nums []int) message.Visit {
	why := array.SlowCase
	if r.Fails {
		why = array.FailingCase
	}
	return message.Visit{Spec: array.Spec{Nums: nums}, Reason: why}
}

// check judges the program, and records it on the array that it fails.
func (r *Result) check(s *runner.Session, picked judge.Function, own []int) {
	subject, failed := judge.Load(s, r.program, picked)
	if failed != nil {
		r.Result = *failed
		return
	}
	r.Result = judge.Check(subject, own)
	if !r.Fails {
		return
	}
	r.Mistake = reason.MistakeOf(subject, r.Result)
	if r.Earlier == nil { // a recording is a first call, on which code that keeps state is right
		r.run, _ = record.Record(subject, r.Nums)
	}
	if r.run != nil {
		r.runPos = len(r.run.Steps)
	}
}

// Retry asks again for what led to the result.
type Retry struct{}

func (Retry) apply(c *Check) {
	if c.Result != nil {
		asked := c.Result.asked
		c.Result = nil
		asked.apply(c)
	}
}

// Pick checks the function with this index among those of the result.
type Pick int

func (i Pick) apply(c *Check) {
	if c.Result != nil && int(i) < len(c.Result.Functions) {
		c.picked = c.Result.Functions[i]
		Start{}.apply(c)
	}
}

// checkable returns the function for a result's checker file, or nil if it has no such file. Java always has
// one, since what runs here is only a translation.
func checkable(r *Result) *judge.Function {
	if r.Status == judge.Elsewhere {
		return &r.Checked
	}
	if r.program.Language != trace.Java {
		return nil
	}
	functions := checkfile.Functions(trace.Java, r.program.Code)
	if len(functions) == 0 {
		return nil
	}
	return &functions[judge.Pick(functions, r.Checked)]
}

// OffersChecker reports whether the result comes with a checker file.
func (c *Check) OffersChecker() bool { return c.Result != nil && c.Result.checkable != nil }

// SaveChecker downloads the file that checks the code on the user's machine.
type SaveChecker struct{}

func (SaveChecker) apply(c *Check) {
	if c.OffersChecker() {
		r := c.Result
		file := checkfile.New(r.program.Language, r.program.Code, *r.checkable, c.env.Address)
		c.Out.Send(message.Download{Name: file.Name, MIME: "text/plain", Data: []byte(file.Text)})
	}
}
