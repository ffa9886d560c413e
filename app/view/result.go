package view

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A resultPanel stands under the editor. It shows the work in progress, then a trial or a verdict with
// its reason, and the hints.
type resultPanel struct {
	*ui
	check  *check.Check
	motion *motion
}

// hasContent reports whether the panel has more than the invitation.
func (p resultPanel) hasContent() bool {
	hints, _ := p.check.Hints()
	return p.check.Result != nil || p.check.Trial != nil || len(hints) > 0 || p.check.Work.Busy()
}

func (p resultPanel) render() *dom.Node {
	c := p.check
	status, outcome := dom.Nothing(), dom.Nothing()
	doing, share := c.Work.Progress()
	switch {
	case doing != "":
		status = dom.El("div", "stack", dom.Words("p", "", doing), dom.Progress(int(100*share), 100).Label(doing))
		status.TestID("code-progress")
	case c.Work.Stopped:
		status = dom.Words("p", "", "Stopped.")
	}
	if r := c.Result; r != nil {
		outcome = dom.El("div", "stack", p.verdict(r), p.finish(r.Finish), p.reason(r), p.checkerLink(r))
	} else if c.Trial != nil {
		outcome = p.trial(c.Trial)
	}
	// The live regions are on the page before they have anything to announce.
	content := dom.El("div", "", dom.El("div", "", outcome).Role("status"), p.hints(), status).ID("result")
	if p.hasContent() || doing != "" || c.Work.Stopped {
		content.Attr("class", "result-content scrolls").Attr("tabindex", "0").Group("Result")
	}
	return dom.El("div", "result", content, p.buttons()).ID("result-panel")
}

// buttons returns what the learner can do next. The row stays in view, however long the result is.
func (p resultPanel) buttons() *dom.Node {
	c, r := p.check, p.check.Result
	step, leadsOn := c.NextStep()
	next := p.button(buttonClass(c.MainButton() == check.NextButton), model.ToCheck(check.TakeNextStep{}),
		dom.Text(step.Label)).TestID("next-step")
	hasPassed := r != nil && r.Status == judge.Pass && !c.Stale()
	nextIsHint := leadsOn && step.Opens == nil
	return dom.El("div", "row wraps result-buttons", p.whyButton(), dom.When(leadsOn, next),
		dom.When(!hasPassed && !nextIsHint, p.hintButton()), dom.When(!hasPassed, p.unfoldButton()),
		dom.When(!p.hasContent(), prose("p", "hint", c.Invitation())))
}

func (p resultPanel) verdict(r *check.Result) *dom.Node {
	tone, sign := "wall", glyphCross
	switch r.Status {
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
		mistakes := p.button("link", model.ToCheck(check.ShowMistakes{}), dom.Text("See that mistake"))
		like = dom.El("p", "", dom.Text(r.Mistake.Likeness()+" "), mistakes.TestID("code-mistakes"))
	}
	paragraphs := func(class string, texts []text.Text) []*dom.Node {
		return dom.Each(texts, func(_ int, t text.Text) *dom.Node { return prose("p", class, t) })
	}
	details := disclosure(r.Words.DetailsTitle, dom.El("div", "stack", paragraphs("", r.Words.Details)...))
	e := dom.El("div", "stack", head, prose("p", "", r.Words.Text), like, marks(r.Words.Marks),
		dom.El("div", "stack", paragraphs("hint", r.Words.Notes)...),
		dom.When(r.Words.Details != nil, details),
		dom.When(r.Output != "", disclosure("Output", output(r.Output, r.OutputCut)).TestID("code-output")),
		p.action(r),
	).TestID("code-result").Attr("data-status", string(r.Status))
	if r.Fails {
		e.Attr("data-nums", numsAttribute(r.Nums))
	}
	return e
}

// numsAttribute writes an array as a link does.
func numsAttribute(nums []int) string {
	return strings.TrimPrefix(link.EncodeArray(array.Spec{Nums: nums}), "nums=")
}

func marks(all []report.Mark) *dom.Node {
	return dom.When(all != nil, dom.El("ul", "marks", dom.Each(all, func(_ int, m report.Mark) *dom.Node {
		tone, sign := "hint", glyphMinus
		switch m.State {
		case report.Earned:
			tone, sign = "reach", glyphTick
		case report.Missed:
			tone, sign = "wall", glyphCross
		case report.Untested:
		}
		value := dom.El("span", tone, icon(sign), dom.Text(m.Value))
		return dom.El("li", "", dom.Words("span", "hint", m.Name+" "), value)
	})...).TestID("code-marks"))
}

func disclosure(title string, content *dom.Node) *dom.Node {
	return dom.El("details", "", dom.Words("summary", "", title), content)
}

// finish returns the ball on its way to a flag, after a pass that the stage cannot show.
func (p resultPanel) finish(end *picture.Picture) *dom.Node {
	const id, leastWidth = "finish", 360
	if end == nil {
		return dom.Nothing()
	}
	t := picture.Transition{Kind: pick(p.motion.transition.Kind == picture.Opening, picture.Opening, picture.Cut)}
	s := scene.Animate(*end, *end, t, scene.Sized(0, end.Len, leastWidth))
	return dom.El("div", "figure", canvas(s, p.motion.add(id, s))).ID(id).Decorative()
}

// function offers the functions to check, if there is a choice.
func (p resultPanel) function(r *check.Result) *dom.Node {
	if len(r.Functions) < 2 {
		return dom.Nothing()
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
	if r.Status == judge.Elsewhere || r.Checkable == nil || p.check.Stale() {
		return dom.Nothing()
	}
	save := p.button("link", model.ToCheck(check.SaveChecker{}), dom.Text("Confirm it")).
		Attr("title", "Download a file that checks your code with a real JDK")
	note := dom.Words("span", "hint", "Translated, not run on a JVM. ").TestID("code-translated")
	return dom.El("p", "", note, save.TestID("code-checker"))
}

// action returns the button under the verdict, if it has one.
func (p resultPanel) action(r *check.Result) *dom.Node {
	class := buttonClass(p.check.MainButton() == check.ActionButton)
	switch {
	case r.CanRetry():
		return p.button(class, model.ToCheck(check.Retry{}), dom.Text("Retry")).TestID("code-retry")
	case r.Status == judge.Unrelated:
		return p.textButton("Check it anyway", model.ToCheck(check.CheckAnyway{})).TestID("code-anyway")
	case r.Status == judge.Elsewhere && !p.check.Stale():
		return p.button(class, model.ToCheck(check.SaveChecker{}), dom.Text("Download the checker")).
			TestID("code-checker")
	case r.Nums != nil && r.Earlier == nil && !p.check.ShowsResultRun():
		label := "Step through it on " + pick(len(r.Nums) > 8, "this array", text.Array(r.Nums, 8))
		return p.button("link", model.ToCheck(check.TraceResult{}), dom.Text(label)).TestID("trace-result")
	}
	return dom.Nothing()
}
