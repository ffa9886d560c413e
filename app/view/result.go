package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A resultPanel shows the progress of a check, its verdict, and the reason for that.
type resultPanel struct {
	*ui
	check *check.Check
}

func (p resultPanel) render() *dom.Node {
	c := p.check
	progress, outcome := dom.Nothing(), dom.Nothing()
	switch doing, share := c.Work.Progress(); {
	case doing != "":
		progress = dom.El("div", "stack", dom.Words("p", "", doing), dom.Progress(int(100*share), 100).Label(doing))
		progress.TestID("code-progress")
	case c.Work.Stopped:
		progress = dom.Words("p", "", "Stopped.")
	case c.Result == nil:
		progress = dom.El("div", "stack", dom.Words("h3", "", c.Problem.Question).TestID("question"),
			prose("p", "hint", c.Invitation()), p.mistakesLink())
	}
	if c.Result != nil {
		outcome = dom.El("div", "stack", p.verdict(c.Result), p.why(c.Result), p.nextStep(c.Result),
			p.checkerLink(c.Result))
	}
	return dom.El("div", "result scrolls", dom.El("div", "", outcome).Role("status"), progress).
		ID("result").Attr("tabindex", "0").Group("Result")
}

func (p resultPanel) verdict(r *check.Result) *dom.Node {
	tone, sign := "wall", glyphCross
	switch r.Status() {
	case judge.Pass:
		tone, sign = "reach", glyphTick
	case judge.Slow, judge.Unrelated:
		tone = "current"
	case judge.Elsewhere:
		tone, sign = "current", glyphExport
	case judge.Wrong, judge.Error:
	}
	stale := dom.When(p.check.Stale(), dom.Words("span", "hint", "before your latest edit"))
	head := dom.El("div", "row wraps",
		dom.El("strong", "pill "+tone, icon(sign), dom.Text(r.Words.Title)), p.function(r), stale)
	like := dom.Nothing()
	if r.Mistake != nil && r.Reason == nil {
		like = dom.Words("p", "", r.Mistake.Likeness())
	}
	notes := dom.Each(r.Words.Notes, func(_ int, note text.Text) *dom.Node { return prose("p", "hint", note) })
	hotLine := dom.When(r.Words.HotLine != nil, prose("p", "reason", r.Words.HotLine))
	cut := pick(r.OutputCut, ", cut short because there was too much", "")
	e := dom.El("div", "stack", slices.Concat(
		[]*dom.Node{head, prose("p", "", r.Words.Text), like, hotLine},
		notes,
		[]*dom.Node{
			p.action(r),
			dom.When(r.Words.Tried != nil, disclosure("What was tried", prose("p", "", r.Words.Tried))),
			dom.When(r.Output != "",
				disclosure("Output"+cut, dom.Words("pre", "output", r.Output)).TestID("code-output")),
		})...).TestID("code-result").Attr("data-status", string(r.Status()))
	if r.Fails {
		e.Attr("data-nums", strings.TrimPrefix(link.EncodeArray(array.Spec{Nums: r.Nums}), "nums="))
	}
	return e
}

func disclosure(title string, content *dom.Node) *dom.Node {
	return dom.El("details", "", dom.Words("summary", "", title), content)
}

// function says which function was checked, and offers the others.
func (p resultPanel) function(r *check.Result) *dom.Node {
	if len(r.Functions) == 0 {
		return dom.Nothing()
	}
	if len(r.Functions) == 1 {
		// Its line is left out, since beside a verdict it would read as the line at fault.
		return dom.Words("span", "hint", r.Checked.Name+" · "+r.Checked.Problem.Name).TestID("code-function")
	}
	var names []string
	for _, f := range r.Functions {
		names = append(names, report.Function(f))
	}
	choose := func(i int) model.Action { return model.ToCheck(check.Pick(i)) }
	return p.choice("The function to check", names, slices.Index(r.Functions, r.Checked), choose).
		TestID("code-function")
}

// checkerLink offers the checker file beside a verdict that comes from a translation.
func (p resultPanel) checkerLink(r *check.Result) *dom.Node {
	if r.Status() == judge.Elsewhere || r.Checkable == nil || p.check.Stale() {
		return dom.Nothing()
	}
	save := p.button("link", model.ToCheck(check.SaveChecker{}), dom.Text("Download the checker"))
	note := dom.Words("span", "hint", "Translated, not run on a JVM.").TestID("code-translated")
	return dom.El("div", "row wraps", note, save.TestID("code-checker"))
}

// action returns the button under the verdict, if it has one.
func (p resultPanel) action(r *check.Result) *dom.Node {
	switch {
	case r.CanRetry():
		return p.textButton("Retry", model.ToCheck(check.Retry{})).TestID("code-retry")
	case r.Status() == judge.Unrelated:
		return p.textButton("Check it anyway", model.ToCheck(check.CheckAnyway{})).TestID("code-anyway")
	case r.Status() == judge.Elsewhere && !p.check.Stale():
		return p.textButton("Download the checker", model.ToCheck(check.SaveChecker{})).TestID("code-checker")
	case r.Nums != nil && r.Earlier == nil && !p.check.ShowsResultRun():
		label := "Step through it on " + pick(len(r.Nums) > 8, "this array", text.Array(r.Nums, 8))
		return p.textButton(label, model.ToCheck(check.TraceResult{})).TestID("trace-result")
	}
	return dom.Nothing()
}

// why returns the reason for a failure, or the button that asks for it. One button gives each hint in turn,
// so that it keeps the focus.
func (p resultPanel) why(r *check.Result) *dom.Node {
	c := p.check
	if !r.Fails || r.Reason == nil && c.Stale() {
		return dom.Nothing()
	}
	words, change, button, hint := dom.Nothing(), dom.Nothing(), dom.Nothing(), ""
	next := func(label string, a check.Action) *dom.Node {
		return p.button("btn primary", model.ToCheck(a), dom.Text(label))
	}
	switch {
	case r.Reason == nil && c.Work.Busy():
		button = next("Stop", check.Stop{}).TestID("code-why-stop")
	case r.Reason == nil:
		button, hint = next("Why?", check.Why{}).TestID("code-why"), "Runs your code to find the reason."
	case r.Reason.Kind != reason.Change || c.Stale():
	case r.ShowsChange:
		button, hint = next("Apply", check.Apply{}).TestID("code-apply"), "Undo in the editor takes it back."
	default:
		button = next("Show the change", check.ShowChange{}).TestID("code-show-change")
		hint = "Try to find it yourself first."
	}
	if r.Reason != nil {
		words = prose("p", "", report.Reason(r.Report, r.ShowsChange))
	}
	if r.ShowsChange {
		change = diff(r.Change())
	}
	toStep := p.button("link to-step", model.ToCheck(check.ShowStep{}), dom.Text("See it in the run"))
	box := dom.El("div", pick(r.Reason == nil, "stack", "stack reason"), words,
		dom.When(c.HasStep(), toStep.TestID("code-show-step")), change,
		dom.El("div", "row wraps", button, dom.When(hint != "", dom.Words("span", "hint", hint))))
	if r.Reason == nil {
		return box
	}
	var lines []string
	for _, line := range r.Reason.Edit.Lines {
		lines = append(lines, strconv.Itoa(line))
	}
	return box.TestID("code-reason").Attr("data-kind", string(r.Reason.Kind)).
		Attr("data-lines", strings.Join(lines, ","))
}

func (p resultPanel) mistakesLink() *dom.Node {
	return p.button("link", model.ToCheck(check.ShowMistakes{}), dom.Text("Common mistakes")).TestID("code-mistakes")
}

// nextStep returns the step that follows a result, if any. Its button is not primary while Why? is on offer.
func (p resultPanel) nextStep(r *check.Result) *dom.Node {
	step, offered := p.check.NextStep()
	next := p.button(pick(p.check.CanAskWhy(), "btn", "btn primary"), model.ToCheck(check.TakeNextStep{}),
		dom.Text(step.Label)).TestID("next-step")
	return dom.El("div", "row wraps", dom.When(offered, next), dom.When(r.Status() == judge.Wrong, p.mistakesLink()))
}
