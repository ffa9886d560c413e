package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A ui is what every part of the page shares: the way to send actions, and the state of
// the window and its popups. A screen has this and its own feature, but not the model.
type ui struct {
	ctx     app.Context
	do      func(model.Action) // for go-app's handlers; others use dispatch
	updated func()             // prepares the next render, after a change outside the model

	narrow      bool   // the window is that of a phone, upright or sideways
	openMenu    string // the name of the menu that is open, or ""
	dialog      dialog
	doubleClick dom.DoubleClickGuard
}

// A shell is what the parts around the screens share, which serve whichever screen is shown.
type shell struct {
	*ui
	m          *model.Model
	navigation navigation
	host       codeHost
}

// onPhone reports whether the window is that of a phone, and the pointer a finger.
func (u *ui) onPhone() bool { return u.narrow && dom.Media("(pointer: coarse)") }

// dispatch applies an action from any callback.
func (u *ui) dispatch(a model.Action) { u.ctx.Dispatch(func(app.Context) { u.do(a) }) }

// edit applies an action of the editor.
func (u *ui) edit(a editor.Action) { u.do(model.ToEditor(a)) }

// button returns a button that applies an action.
func (u *ui) button(class string, a model.Action, children ...*dom.Node) *dom.Node {
	return u.applying(a, dom.Button(class, children...))
}

// applying makes a click on a button apply an action.
func (u *ui) applying(a model.Action, button *dom.Node) *dom.Node {
	return button.OnClick(func() { u.do(a) })
}

// buttonClass returns the class of an ordinary button, or of a screen's main one.
func buttonClass(main bool) string { return pick(main, "btn primary", "btn") }

// textButton returns an ordinary button.
func (u *ui) textButton(label string, a model.Action) *dom.Node {
	return u.button("btn", a, dom.Text(label))
}

// squareButton returns a button that shows only an icon, and has no handler yet.
func squareButton(class string, i glyph, label string) *dom.Node {
	return dom.Button(class, icon(i)).Label(label).Attr("title", label)
}

// iconButton returns a button that shows only an icon.
func (u *ui) iconButton(i glyph, label string, a model.Action) *dom.Node {
	return u.applying(a, squareButton("btn square", i, label))
}

// quietIcon is like iconButton, without a border.
func (u *ui) quietIcon(i glyph, label string, a model.Action) *dom.Node {
	return u.applying(a, squareButton("btn square quiet", i, label))
}

// choice returns a select element that applies the action for the chosen index.
func (u *ui) choice(label string, names []string, chosen int, action func(i int) model.Action) *dom.Node {
	return dom.Select(label, names, chosen, func(_ app.Context, e app.Event) { u.do(action(dom.NumberOf(e))) })
}

// pick returns yes or no.
func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func toneClass(t text.Tone) string {
	return [...]string{"", "reach", "current", "wall", "path", "mono"}[t]
}

// prose returns an element that holds toned text.
func prose(tag, class string, t text.Text) *dom.Node {
	word := func(_ int, s text.Span) *dom.Node { return dom.Words("span", toneClass(s.Tone), s.Text) }
	return dom.El(tag, class, dom.Each(t, word)...)
}

// card returns a panel with a heading.
func card(class, title string, body ...*dom.Node) *dom.Node {
	head := dom.El("div", "card-head", dom.Words("h2", "", title), dom.Nothing())
	return dom.El("section", "card "+class, append([]*dom.Node{head}, body...)...)
}

// warning returns the action that shows a lasting notice.
func warning(s string) model.Action { return model.Send(message.Notice{Text: s, Lasting: true}) }
