package view

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/check/judge"
	"github.com/jumpgame/jumpgame/app/check/source"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A checkScreen holds the learner's code and its result, beside the player of its run.
type checkScreen struct {
	*ui
	editor codeEditor
	player playerCard
}

func (cs *checkScreen) render() *dom.Node {
	c := cs.m.Check
	run, label := model.ToCheck(check.Start{}), "Check"
	if c.Session != nil {
		run, label = model.ToCheck(check.Stop{}), "Stop"
	}
	return dom.El("div", "check",
		dom.El("section", "card draft",
			dom.El("div", "card-head",
				dom.Words("h2", "unseen", "Your code"),
				cs.menu("code-language", dropdown(c.Draft.Language.String()), cs.languageMenu, nil),
				cs.menu("start-from", dropdown("Start from"), cs.startMenu, nil),
				dom.Words("kbd", "hint", "Ctrl+Enter"),
				cs.button("btn primary", run, dom.Text(label)).TestID("code-run")),
			cs.editor.render(),
			cs.result()),
		runCard{cs.ui, cs.player}.render(),
	)
}

func (cs *checkScreen) languageMenu() []*dom.Node {
	current := cs.m.Check.Draft.Language
	return []*dom.Node{dom.El("div", "row",
		menuGroup("Write in", dom.Each(source.Languages(), func(_ int, l trace.Language) *dom.Node {
			return cs.item(l.String(), "", model.ToCheck(check.WriteIn(l))).TestID("write-in-"+l.ID()).Is("aria-pressed", l == current)
		})...),
		menuGroup("Read this code as", dom.Each(source.Languages(), func(_ int, l trace.Language) *dom.Node {
			return cs.item(l.String(), "", model.ToCheck(check.ReadAs(l))).TestID("read-as-" + l.ID())
		})...)),
		dom.Words("p", "form hint", "The language follows the code that you type or paste. Each language keeps its own draft."),
	}
}

func (cs *checkScreen) startMenu() []*dom.Node {
	drafts := dom.Each(cs.m.Check.EarlierDrafts(), func(i int, d store.Draft) *dom.Node {
		lines := strings.Split(strings.TrimSpace(d.Code), "\n")
		return itemLabel(d.Language.String()+", "+text.Count(len(lines), "line"), text.Quote(strings.TrimSpace(lines[len(lines)/2]))).
			TestID("earlier-draft").On("click", func(app.Context, app.Event) {
			cs.closeMenu()
			cs.do(model.ToCheck(check.Open(d)))
		}, strconv.Itoa(i)+d.Code)
	})
	return []*dom.Node{
		cs.item("An empty function", "", model.ToCheck(check.StartFrom(""))).TestID("start-empty"),
		dom.When(len(drafts) > 0, menuGroup("Your earlier drafts", drafts...)),
		menuGroup("Listings", dom.Each(lesson.All(), func(_ int, l *lesson.Lesson) *dom.Node {
			return cs.item(l.Name, "", model.ToCheck(check.StartFrom(l.ID))).TestID("start-" + l.ID)
		})...),
	}
}

func (cs *checkScreen) result() *dom.Node {
	c := cs.m.Check
	progress, outcome := dom.Nothing(), dom.Nothing()
	switch doing, share := c.Progress(); {
	case doing != "":
		progress = dom.El("div", "stack", dom.Words("p", "", doing),
			dom.El("progress", "").Attr("max", "100").Number("value", int(100*share)).Label(doing)).TestID("code-progress")
	case c.Stopped:
		progress = dom.Words("p", "", "Stopped.")
	case c.Result == nil:
		progress = prose("p", "hint", text.Say("Write or paste {k canJump}, or {k jump} for the fewest jumps. Check tries it on "+
			"thousands of arrays, here on your device, and gives you the smallest one that breaks it."))
	}
	if c.Result != nil {
		outcome = cs.outcome(c.Result)
	}
	return dom.El("div", "result scrolls", cs.editor.note(), progress, dom.El("div", "", outcome).Role("status")).
		ID("result").Attr("tabindex", "0").Role("group").Label("Result")
}

func (cs *checkScreen) outcome(r *judge.Result) *dom.Node {
	badge := []*dom.Node{icon(glyphCross), dom.Text(r.Title)}
	tone, action := "wall", dom.Nothing()
	switch r.Status {
	case judge.Pass:
		tone, badge[0] = "reach", icon(glyphTick)
	case judge.Slow:
		tone = "current"
	case judge.Elsewhere:
		tone, badge[0] = "current", icon(glyphExport)
		action = dom.When(!cs.m.Check.Stale, cs.textButton("Download the checker", model.ToCheck(check.SaveChecker{})).TestID("code-checker"))
	case judge.Wrong, judge.Error:
	}
	if r.Retry {
		action = cs.textButton("Retry", model.ToCheck(check.Start{})).TestID("code-retry")
	} else if r.Nums != nil && !r.Leaks {
		action = cs.textButton("Step through it on "+pick(len(r.Nums) > 8, "this array", text.Array(r.Nums, 8)), model.ToCheck(check.TraceResult{})).TestID("trace-result")
	}
	output := dom.El("details", "", dom.Words("summary", "", "Output"+pick(r.OutputCut, ", cut short because there was too much", "")),
		dom.Words("pre", "output", r.Output)).TestID("code-output")
	e := dom.El("div", "stack",
		dom.El("div", "row wraps", dom.El("strong", "pill "+tone, badge...), dom.When(cs.m.Check.Stale, dom.Words("span", "hint", "before your latest edit")), action),
		prose("p", "", r.Text),
		dom.When(r.Output != "", output),
	).TestID("code-result").Attr("data-status", string(r.Status))
	if r.Status == judge.Wrong {
		e.Attr("data-nums", strings.TrimPrefix(store.EncodeArray(array.Spec{Nums: r.Nums}), "nums="))
	}
	return e
}
