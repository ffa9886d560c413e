package view

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
)

func (r *root) check() *node {
	c := &r.m.Checker
	run, label := model.Action(model.RunCode{}), "Run"
	if c.Session != nil {
		run, label = model.StopCode{}, "Stop"
	}
	return el("div", "pair check",
		card("", "Your JavaScript", r.button("btn primary", run, textNode(label)).testID("code-run"),
			r.editor(),
			words("p", "hint", "Ctrl+Enter runs. Tab indents once you have typed; Esc, then Tab, moves on.").id("editor-keys")),
		el("div", "stack", card("", "Result", nothing(), r.result()), r.trickyCard()),
	)
}

func (r *root) editor() *node {
	const leastRows = 14
	c := &r.m.Checker
	rows := max(strings.Count(c.Draft, "\n")+1, leastRows)
	blamed := 0
	if c.Result != nil && !c.Stale {
		blamed = c.Result.Line
	}
	var numbers [3]strings.Builder // before the blamed line, on it, and after it
	for line := 1; line <= rows; line++ {
		numbers[min(max(line-blamed, -1), 1)+1].WriteString(strconv.Itoa(line) + "\n")
	}
	gutter := el("pre", "", textNode(numbers[0].String()), words("mark", "", numbers[1].String()), textNode(numbers[2].String()))
	field := el("textarea", "").id("code").testID("code-input").number("rows", rows).attr("wrap", "off").
		label("Your JavaScript").attr("aria-describedby", "editor-keys").
		verbatim().
		on("input", func(_ app.Context, e app.Event) {
			r.dom.tabIndents = true
			r.do(model.TypeCode(valueOf(e)))
		}).
		on("blur", func(app.Context, app.Event) { r.dom.tabIndents = false }).
		on("keydown", r.onEditorKey).on("beforeinput", keepIndent)
	return el("div", "editor", gutter.decorative(), field)
}

// typeInstead answers e by typing s. Unlike setting the field's value, this
// keeps the browser's undo.
func typeInstead(e app.Event, s string) {
	if document().Call("execCommand", "insertText", false, s).Bool() {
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

func (r *root) onEditorKey(_ app.Context, e app.Event) {
	field := e.Get("target")
	switch key := e.Get("key").String(); {
	case key == "Escape":
		r.dom.tabIndents = false
	case key == "Enter" && (e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()):
		e.PreventDefault()
		r.do(model.RunCode{})
	case key == "Tab" && r.dom.tabIndents && !e.Get("shiftKey").Bool() && field.Get("selectionStart").Equal(field.Get("selectionEnd")):
		typeInstead(e, check.Indent)
	}
}

func (r *root) result() *node {
	c := &r.m.Checker
	progress, outcome := nothing(), nothing()
	switch {
	case c.Session != nil:
		doing, share := c.Session.Progress()
		progress = el("div", "stack", words("p", "", doing),
			el("progress", "").attr("max", "100").number("value", int(100*share)).label("Checking")).testID("code-progress")
	case c.Stopped != nil:
		outcome = prose("p", "", c.Stopped)
	case c.Result == nil:
		progress = prose("p", "hint", text.Say("Write or paste {k canJump(nums)} and run it. It is held against the solver on "+
			"thousands of arrays, here on your device. If it fails, you get a smallest array that shows why."))
	default:
		outcome = r.outcome(c.Result)
	}
	return el("div", "card-body", progress, el("div", "", outcome).role("status")).id("result")
}

func (r *root) outcome(res *check.Result) *node {
	c := &r.m.Checker
	tone := [...]string{check.Pass: "reach", check.Wrong: "wall", check.Slow: "current", check.Error: "wall"}[res.Status]
	shown, named := nothing(), nothing()
	if c.Figure != nil {
		shown = figure(*c.Figure)
	}
	if m := res.Mistake; m != nil {
		named = el("p", "", textNode("It gives the same answers as a known mistake: "), words("b", "", m.Idea+". "), textNode(m.Correction))
	}
	e := el("div", "stack",
		el("div", "row wraps",
			el("strong", "pill "+tone, icon(pick(res.Status == check.Pass, glyphTick, glyphCross)), textNode(res.Title)),
			when(c.Stale, words("span", "hint", "before your latest edit"))),
		prose("p", "", res.Text), shown, named,
		when(res.Nums != nil, el("div", "row", r.textButton("Open this array in Watch", model.WatchResult{}).testID("watch-result"))),
	).testID("code-result").attr("data-status", res.Status.String())
	if res.Status == check.Wrong {
		e = e.attr("data-nums", strings.Trim(check.Compact(res.Nums), "[]"))
	}
	return e
}

func (r *root) trickyCard() *node {
	row := func(what string, l model.List) *node { return el("p", "", textNode(what), r.listLinks(l)) }
	return card("tricky", "In another language?", nothing(), el("div", "card-body",
		words("p", "", "Take the tricky cases to your own tools."),
		row("One array a line, as judges take them.", model.TheCases),
		row("Their answers, in the same order.", model.TheAnswers),
		row("Both, with what each case tests.", model.TheJSON),
	))
}
