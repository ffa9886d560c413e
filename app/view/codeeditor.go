package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A codeEditor connects the model to the host's editor, which lives in an element
// that go-app leaves empty.
type codeEditor struct {
	*ui
	parent  app.Value // that element, or nil if it is not on the page
	js      app.Value // nil until the host has filled it
	onEvent app.Func
	status  string // "full", or why there is only a text area
	shown   editorMarks
}

// editorMarks are what the editor shows besides the text.
type editorMarks struct {
	language        trace.Language
	current, faulty int
}

func (e *codeEditor) render() *dom.Node { return dom.El("div", "editor-box").ID("code-editor") }

// note says what is missing, if anything is.
func (e *codeEditor) note() *dom.Node {
	switch {
	case e.host.failed:
		return dom.El("p", "row problem", dom.Text("The editor could not be downloaded."),
			dom.Button("btn", dom.Text("Retry")).On("click", func(app.Context, app.Event) { e.host.load() }))
	case e.status == "absent":
		return dom.Words("p", "hint", "This copy was built without npm, so it lacks Python, TypeScript, stepping and the full editor. JavaScript can be checked.").TestID("code-note")
	case e.status == "download":
		return dom.Words("p", "hint", "You are offline, or a download failed, so the full editor is missing. JavaScript can still be checked.").TestID("code-note")
	}
	return dom.Nothing()
}

// afterRender creates or removes the editor, and brings its marks up to date.
func (e *codeEditor) afterRender() {
	parent := dom.ByID("code-editor")
	if e.parent != nil && !e.parent.Equal(parent) {
		if e.js != nil {
			e.js.Call("destroy")
		}
		e.parent, e.js = nil, nil
	}
	if e.parent == nil && parent.Truthy() {
		e.parent = parent
		e.host.use(e.create)
	}
	current, faulty := e.m.Check.Lines()
	if marks := (editorMarks{e.m.Check.Draft.Language, current, faulty}); e.js != nil && marks != e.shown {
		e.shown = marks
		e.js.Call("show", marks.language.ID(), current, faulty)
	}
}

func (e *codeEditor) create(host app.Value) {
	if e.parent == nil || e.js != nil {
		return
	}
	if e.onEvent == nil {
		e.onEvent = app.FuncOf(func(_ app.Value, args []app.Value) any {
			kind, value := args[0].String(), args[1].String()
			e.ctx.Dispatch(func(app.Context) { e.handle(kind, value) })
			return nil
		})
	}
	e.js, e.shown = host.Call("editor", e.parent, e.onEvent), editorMarks{current: -1}
	e.setText(e.m.Check.Draft.Code)
}

func (e *codeEditor) handle(kind, value string) {
	switch kind {
	case "change":
		e.do(model.ToCheck(check.TypeCode(value)))
	case "check":
		e.do(model.ToCheck(check.Start{}))
	case "line":
		line, _ := strconv.Atoi(value)
		e.do(model.ToCheck(check.RunToLine(line)))
	case "status":
		e.status = value
	}
}

func (e *codeEditor) setText(code string) {
	if e.js != nil {
		e.js.Call("setText", code)
	}
}
