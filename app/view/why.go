package view

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// reason returns why the code fails, and the change if that has been asked for.
func (p resultPanel) reason(r *check.Result) *dom.Node {
	if r.Reason == nil {
		return dom.Nothing()
	}
	change := dom.Nothing()
	if r.ShowsChange {
		effect := report.Repair(r.Report)
		change = dom.El("div", "stack", dom.When(effect != nil, prose("p", "", effect)), diff(r.Change()))
	}
	var lines []string
	var quotes []*dom.Node // on a phone the editor is out of view
	for _, line := range r.Reason.Lines() {
		lines = append(lines, strconv.Itoa(line))
		quotes = append(quotes, dom.Words("p", "quoted-line mono", r.CodeOn(line)))
	}
	toStep := p.button("link to-step", model.ToCheck(check.ShowStep{}), dom.Text("See it in the run"))
	e := dom.El("div", "stack reason", prose("p", "", report.Reason(r.Report)),
		dom.When(p.narrow && quotes != nil && !r.ShowsChange, dom.El("div", "", quotes...)),
		dom.When(p.check.HasStep(), toStep.TestID("code-show-step")), change,
	).TestID("code-reason").Attr("data-lines", strings.Join(lines, ","))
	if !p.check.Searching() {
		e.Attr("data-kind", string(r.Reason.Kind))
	}
	return e
}

// whyButton asks for the reason, then shows its change, and then applies that. It is one button,
// so that it keeps the focus.
func (p resultPanel) whyButton() *dom.Node {
	c := p.check
	button := func(label, testID, title string, a check.Action) *dom.Node {
		return p.button("btn primary", model.ToCheck(a), dom.Text(label)).TestID(testID).Attr("title", title)
	}
	switch {
	case c.MainButton() != check.WhyButton:
		return dom.Nothing()
	case c.Searching():
		return button("Stop", "code-why-stop", "", check.Stop{})
	case c.CanAskWhy() && c.Result.Reason != nil:
		return button("Look for a change", "code-why", "Try small changes to your code", check.Why{})
	case c.CanAskWhy():
		return button("Why?", "code-why", "Run your code to find the reason", check.Why{})
	case c.Result.ShowsChange:
		return button("Apply", "code-apply", "Undo in the editor takes it back", check.Apply{})
	}
	return button("Show the change", "code-show-change", "Try to find it yourself first", check.ShowChange{})
}
