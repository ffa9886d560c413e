package view

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
)

// el returns an element. The page is built from this one generic kind, since
// each of go-app's typed elements adds its hundred methods to the download.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	e := app.Elem(tag)
	if class != "" {
		e = e.Attr("class", class)
	}
	if len(children) > 0 {
		e = e.Body(children...)
	}
	return e
}

// text returns a text node. Whatever s holds, it is never read as markup.
func text(s string) app.UI {
	if app.IsServer {
		s = indentGuard + s
	}
	return app.Text(s)
}

// words returns an element that holds only text.
func words(tag, class, s string) app.HTMLElem { return el(tag, class, text(s)) }

// nothing holds the place of an absent element. go-app matches children by
// position, so without it the later ones would be rebuilt and lose their focus.
func nothing() app.UI { return app.Text("") }

// when returns ui if shown, and otherwise [nothing].
func when(shown bool, ui app.UI) app.UI {
	if !shown {
		return nothing()
	}
	return ui
}

// pick returns yes or no.
func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// each returns one element for each item.
func each[T any](items []T, f func(i int, item T) app.UI) []app.UI {
	children := make([]app.UI, len(items))
	for i, item := range items {
		children[i] = f(i, item)
	}
	return children
}

func toneClass(t lesson.Tone) string {
	return [...]string{"", "reach", "current", "wall", "path", "mono"}[t]
}

// prose returns an element that holds toned text.
func prose(tag, class string, t lesson.Text) app.HTMLElem {
	return el(tag, class, each(t, func(_ int, s lesson.Span) app.UI {
		return words("span", toneClass(s.Tone), s.Text)
	})...)
}

// flag writes a boolean for an attribute.
func flag(b bool) string { return strconv.FormatBool(b) }

// control disables e in the prerendered page, where it could do nothing.
func control(e app.HTMLElem) app.HTMLElem {
	if app.IsServer {
		return e.Attr("disabled", "true")
	}
	return e
}

// input returns an input element of a type, with its accessible name.
func input(kind, label string) app.HTMLElemSelfClosing {
	e := app.ElemSelfClosing("input").Attr("type", kind).Attr("aria-label", label).Attr("autocomplete", "off")
	if app.IsServer {
		return e.Attr("disabled", "true")
	}
	return e
}

// valueOf returns the value of the form control that e came from.
func valueOf(e app.Event) string { return e.Get("target").Get("value").String() }

// numberOf is valueOf for a control whose value is always a whole number.
func numberOf(e app.Event) int {
	n, _ := strconv.Atoi(valueOf(e))
	return n
}

// takeValue returns the text of the field with this ID, and clears it.
func takeValue(id string) string {
	field := byID(id)
	defer field.Set("value", "")
	return field.Get("value").String()
}

// selectText selects all the text of the field that e came from.
func selectText(_ app.Context, e app.Event) { e.Get("target").Call("select") }

// bare returns a button without a handler.
func bare(class string, children ...app.UI) app.HTMLElem {
	return control(el("button", class, children...).Attr("type", "button"))
}

// button returns a button that applies an action, which must be small.
func (r *root) button(class string, a model.Action, children ...app.UI) app.HTMLElem {
	// go-app keeps the old handler unless its scope differs.
	scope := app.EventScope(fmt.Sprintf("%T%v", a, a))
	return bare(class, children...).On("click", func(app.Context, app.Event) { r.do(a) }, scope)
}

// textButton returns an ordinary button.
func (r *root) textButton(label string, a model.Action) app.HTMLElem {
	return r.button("btn", a, text(label))
}

// iconButton returns a button that shows only an icon.
func (r *root) iconButton(i glyph, label string, a model.Action) app.HTMLElem {
	return r.button("btn square", a, icon(i)).Attr("aria-label", label).Attr("title", label)
}

// adaptive returns the content of a button that is a word on a wide screen
// and an icon on a narrow one.
func adaptive(i glyph, label string) []app.UI {
	return []app.UI{el("span", "narrow", icon(i)), words("span", "wide", label)}
}

// card returns a panel with a heading and, beside that, some controls.
func card(class, title string, controls app.UI, body ...app.UI) app.HTMLElem {
	head := el("div", "card-head", words("h2", "", title), controls)
	return el("section", "card "+class, append([]app.UI{head}, body...)...)
}

// choice returns a select element, which go-app never rebuilds as it changes.
func choice(label string, names []string, chosen int, change app.EventHandler) app.HTMLElem {
	return control(el("select", "btn", each(names, func(i int, name string) app.UI {
		option := words("option", "", name).Attr("value", i)
		if app.IsServer && i != chosen {
			return option
		}
		return option.Attr("selected", flag(i == chosen))
	})...)).Attr("aria-label", label).On("change", change)
}
