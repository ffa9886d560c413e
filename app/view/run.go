package view

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

const staleRun = "This run is from before your latest edit."

// A runCard is the player of a learner's code.
type runCard struct {
	*ui
	check  *check.Check
	player playerCard
}

func (rc runCard) render() *dom.Node {
	c := rc.check
	label, class := "Step through your code", "btn"
	if c.Run != nil && !c.RunStale() {
		label, class = "Record again", "btn quiet"
	}
	start := rc.button(class, model.ToCheck(check.Trace{}), dom.Text(label)).TestID("code-trace").ID("code-trace")
	start = dom.When(c.Draft.Language.Runs(), start)
	parts := []*dom.Node{dom.Nothing(), dom.Nothing(), dom.Nothing()}
	status := dom.Nothing()
	if c.Run != nil {
		run := c.Run.Run
		parts = []*dom.Node{rc.currentLine(run), runDetails(run), variables(run, c.Draft.Language, rc.variable)}
		status = rc.status(run)
	}
	return rc.player.render(append(parts, dom.El("div", "run-status", status, start))...)
}

func (rc runCard) status(run *record.Run) *dom.Node {
	switch {
	case rc.check.RunStale():
		return dom.Words("span", "problem", staleRun).TestID("run-stale")
	case run.Ending == record.Raised:
		return dom.Words("span", "hint", "Yours ends with an error.")
	case run.Ending != record.Returned:
		return dom.Words("span", "hint", "Only the start of this run is recorded.")
	}
	return dom.Words("span", pick(run.Wrong, "pill wall", "pill"), "Yours ends with "+run.Value)
}

// currentLine quotes the line that has run, for a screen that does not show the editor too.
func (rc runCard) currentLine(run *record.Run) *dom.Node {
	line := " "
	if row := run.Listing.Find(run.Event().Line); row >= 0 {
		line = strings.TrimSpace(run.Listing.Rows[row].Text)
	}
	return dom.Words("p", "current-line mono", line)
}

// runDetails returns the open calls and the output, each on a line whose end stays in view.
func runDetails(run *record.Run) *dom.Node {
	return dom.El("div", "", dom.Each(run.Details(), func(_ int, d trace.Detail) *dom.Node {
		return dom.El("p", "run-line", dom.Words("span", "hint", d.Name),
			dom.El("span", "mono", dom.Words("span", "", d.Text)),
		).TestID(pick(d.Name == record.Calls, "call-stack", "run-output"))
	})...)
}

// variable returns a button that shows or hides the marker, for a whole number.
func (rc runCard) variable(v trace.Var) *dom.Node {
	if _, err := strconv.Atoi(v.Value); err != nil {
		return variable(v)
	}
	marked := rc.check.Run.Marked(v.Name)
	return rc.button(toneClass(v.Tone), model.ToCheck(check.ToggleMarker(v.Name)),
		dom.Words("span", "", pick(marked, "▲ ", "△ ")).Decorative(), dom.Text(v.Name+" = "+v.Value)).
		Is("aria-pressed", marked).Attr("title", "Show or hide its marker")
}
