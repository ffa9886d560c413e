package view

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A checkScreen holds the learner's code and the result of checking it.
type checkScreen struct {
	*ui
	tabIndents bool // Tab belongs to the editor, and does not move the focus
}

// fillEditor puts the draft into the editor, if that is on the page.
func (cs *checkScreen) fillEditor() {
	if field := dom.ByID("code"); field.Truthy() {
		field.Set("value", cs.m.Check.Draft)
	}
}

func (cs *checkScreen) render() *dom.Node {
	c := cs.m.Check
	run, label := model.ToCheck(check.Start{}), "Run"
	if c.Session != nil {
		run, label = model.ToCheck(check.Stop{}), "Stop"
	}
	return dom.El("div", "pair check",
		card("", "Your JavaScript", cs.button("btn primary", run, dom.Text(label)).TestID("code-run"),
			cs.editor(),
			dom.Words("p", "hint", "Ctrl+Enter runs. Tab indents once you have typed; Esc, then Tab, moves on.").ID("editor-keys")),
		dom.El("div", "stack", card("", "Result", dom.Nothing(), cs.result()), cs.trickyCard()),
	)
}

func (cs *checkScreen) editor() *dom.Node {
	const leastRows = 14
	c := cs.m.Check
	rows := max(strings.Count(c.Draft, "\n")+1, leastRows)
	faulty := 0
	if c.Result != nil && !c.Stale {
		faulty = c.Result.Line
	}
	var numbers [3]strings.Builder // before the faulty line, on it, and after it
	for line := 1; line <= rows; line++ {
		numbers[min(max(line-faulty, -1), 1)+1].WriteString(strconv.Itoa(line) + "\n")
	}
	gutter := dom.El("pre", "", dom.Text(numbers[0].String()), dom.Words("mark", "", numbers[1].String()), dom.Text(numbers[2].String()))
	field := dom.El("textarea", "").ID("code").TestID("code-input").Number("rows", rows).Attr("wrap", "off").
		Label("Your JavaScript").Attr("aria-describedby", "editor-keys").
		Verbatim().
		On("input", func(_ app.Context, e app.Event) {
			cs.tabIndents = true
			cs.do(model.ToCheck(check.TypeCode(dom.ValueOf(e))))
		}).
		On("blur", func(app.Context, app.Event) { cs.tabIndents = false }).
		On("keydown", cs.onEditorKey).On("beforeinput", keepIndent)
	return dom.El("div", "editor", gutter.Decorative(), field)
}

// typeInstead answers e by typing s. Unlike setting the field's value, this
// keeps the browser's undo.
func typeInstead(e app.Event, s string) {
	if dom.Document().Call("execCommand", "insertText", false, s).Bool() {
		e.PreventDefault()
	}
}

// keepIndent waits for the input and not the key, which a phone may not report.
func keepIndent(_ app.Context, e app.Event) {
	if field := e.Get("target"); e.Get("inputType").String() == "insertLineBreak" {
		before := app.Window().Get("Object").Invoke(field.Get("value")).Call("slice", 0, field.Get("selectionStart"))
		typeInstead(e, check.LineBreak(before.String()))
	}
}

func (cs *checkScreen) onEditorKey(_ app.Context, e app.Event) {
	field := e.Get("target")
	switch key := e.Get("key").String(); {
	case key == "Escape":
		cs.tabIndents = false
	case key == "Enter" && (e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()):
		e.PreventDefault()
		cs.do(model.ToCheck(check.Start{}))
	case key == "Tab" && cs.tabIndents && !e.Get("shiftKey").Bool() && field.Get("selectionStart").Equal(field.Get("selectionEnd")):
		typeInstead(e, check.Indent)
	}
}

func (cs *checkScreen) result() *dom.Node {
	c := cs.m.Check
	progress, outcome := dom.Nothing(), dom.Nothing()
	switch {
	case c.Session != nil:
		doing, share := c.Session.Progress()
		progress = dom.El("div", "stack", dom.Words("p", "", doing),
			dom.El("progress", "").Attr("max", "100").Number("value", int(100*share)).Label("Checking")).TestID("code-progress")
	case c.Stopped != nil:
		outcome = prose("p", "", c.Stopped)
	case c.Result == nil:
		progress = prose("p", "hint", text.Say("Write or paste {k canJump(nums)} and run it. It is held against the solver on "+
			"thousands of arrays, here on your device. If it fails, you get a smallest array that shows why."))
	default:
		outcome = cs.outcome(c.Result)
	}
	return dom.El("div", "card-body", progress, dom.El("div", "", outcome).Role("status")).ID("result")
}

func (cs *checkScreen) outcome(res *check.Result) *dom.Node {
	c := cs.m.Check
	tone := [...]string{check.Pass: "reach", check.Wrong: "wall", check.Slow: "current", check.Error: "wall"}[res.Status]
	shown, named := dom.Nothing(), dom.Nothing()
	if res.Status == check.Wrong {
		shown = figure(res.Figure())
	}
	if m := res.Mistake; m != nil {
		named = dom.El("p", "", dom.Text("It gives the same answers as a known mistake: "), dom.Words("b", "", m.Idea+". "), dom.Text(m.Correction))
	}
	e := dom.El("div", "stack",
		dom.El("div", "row wraps",
			dom.El("strong", "pill "+tone, icon(pick(res.Status == check.Pass, glyphTick, glyphCross)), dom.Text(res.Title)),
			dom.When(c.Stale, dom.Words("span", "hint", "before your latest edit"))),
		prose("p", "", res.Text), shown, named,
		dom.When(res.Nums != nil, dom.El("div", "row", cs.textButton("Open this array in Watch", model.ToCheck(check.WatchResult{})).TestID("watch-result"))),
	).TestID("code-result").Attr("data-status", res.Status.String())
	if res.Status == check.Wrong {
		e = e.Attr("data-nums", strings.Trim(check.Compact(res.Nums), "[]"))
	}
	return e
}

func (cs *checkScreen) trickyCard() *dom.Node {
	row := func(what string, l check.CaseList) *dom.Node {
		return dom.El("p", "", dom.Text(what), cs.copyAndSave(l.String(), model.ToCheck(check.CopyCases(l)), model.ToCheck(check.SaveCases(l))))
	}
	return card("tricky", "In another language?", dom.Nothing(), dom.El("div", "card-body",
		dom.Words("p", "", "Take the tricky cases to your own tools."),
		row("One array a line, as judges take them.", check.Arrays),
		row("Their answers, in the same order.", check.Answers),
		row("Both, with what each case tests.", check.Both),
	))
}
