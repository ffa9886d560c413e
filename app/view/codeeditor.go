package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A codeEditor connects the model to the host's editor, which lives in an element
// that go-app leaves alone.
type codeEditor struct {
	*shell
	parent  app.Value // the element that holds the editor, or nil if it is not on the page
	js      app.Value // the host's editor, or nil until it is created
	onEvent app.Func
	shown   editorMarks
}

// editorMarks are what the editor shows besides the text.
type editorMarks struct {
	language        *lang.Language
	current, faulty int
}

// render returns the editor's element, which says why if there can be no editor.
func (e *codeEditor) render() *dom.Node {
	note := dom.Nothing()
	switch {
	case !canRunCode():
		note = dom.Words("p", "", NeedsNPM).TestID("code-note")
	case e.host.failed:
		retry := dom.Button("btn", dom.Text("Retry")).OnClick(e.loadHost)
		note = dom.El("p", "row wraps problem", dom.Text("The editor could not be downloaded."), retry)
		note.TestID("code-note").Role("alert")
	}
	return dom.El("div", "editor-box", note).ID("code-editor")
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
		e.loadHost()
	}
	if e.parent != nil && e.js == nil && e.host.js != nil {
		e.create()
	}
	current, faulty := e.m.Check.Lines()
	if marks := (editorMarks{e.m.Check.Draft.Language, current, faulty}); e.js != nil && marks != e.shown {
		e.shown = marks
		e.js.Call("show", marks.language.ID, marks.language.Symbols, current, faulty)
	}
}

// loadHost asks for the host, whose arrival causes a render.
func (e *codeEditor) loadHost() { e.host.use(func(bool) {}) }

func (e *codeEditor) create() {
	if e.onEvent == nil {
		e.onEvent = app.FuncOf(func(_ app.Value, args []app.Value) any {
			kind, value := args[0].String(), args[1].String()
			e.ctx.Dispatch(func(app.Context) { e.handle(kind, value) })
			return nil
		})
	}
	e.js, e.shown = e.host.js.Call("editor", e.parent, e.onEvent), editorMarks{current: -1}
	e.setText(e.m.Check.Draft.Code)
}

func (e *codeEditor) handle(kind, value string) {
	switch kind {
	case "change":
		e.do(model.ToCheck(check.TypeCode(value)))
	case "check":
		e.do(model.ToCheck(check.Start{}))
	case "run":
		e.do(model.ToCheck(check.Try{}))
	case "line":
		line, _ := strconv.Atoi(value)
		e.do(model.ToCheck(check.RunToLine(line)))
	}
}

func (e *codeEditor) setText(code string) {
	if e.js != nil {
		e.js.Call("setText", code)
	}
}
