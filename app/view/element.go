package view

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
)

// words returns an element that holds only text.
func words(tag, class, s string) *node { return el(tag, class, textNode(s)) }

// when returns ui if shown, and otherwise [nothing].
func when(shown bool, ui *node) *node {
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
func each[T any](items []T, f func(i int, item T) *node) []*node {
	children := make([]*node, len(items))
	for i, item := range items {
		children[i] = f(i, item)
	}
	return children
}

func toneClass(t text.Tone) string {
	return [...]string{"", "reach", "current", "wall", "path", "mono"}[t]
}

// prose returns an element that holds toned text.
func prose(tag, class string, t text.Text) *node {
	return el(tag, class, each(t, func(_ int, s text.Span) *node {
		return words("span", toneClass(s.Tone), s.Text)
	})...)
}

// control disables e in the prerendered page, where it could do nothing.
func control(e *node) *node {
	if app.IsServer {
		return e.attr("disabled", "true")
	}
	return e
}

// input returns an input element of a type, with its accessible name.
func input(kind, label string) *node {
	return control(el("input", "")).attr("type", kind).label(label).attr("autocomplete", "off")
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
func bare(class string, children ...*node) *node {
	return control(el("button", class, children...).attr("type", "button"))
}

// button returns a button that applies an action, which must be small.
func (r *root) button(class string, a model.Action, children ...*node) *node {
	return bare(class, children...).on("click", func(app.Context, app.Event) { r.do(a) }, fmt.Sprintf("%T%v", a, a))
}

// textButton returns an ordinary button.
func (r *root) textButton(label string, a model.Action) *node {
	return r.button("btn", a, textNode(label))
}

// iconButton returns a button that shows only an icon.
func (r *root) iconButton(i glyph, label string, a model.Action) *node {
	return r.button("btn square", a, icon(i)).label(label).attr("title", label)
}

// adaptive returns the content of a button that is a word on a wide screen
// and an icon on a narrow one.
func adaptive(i glyph, label string) []*node {
	return []*node{el("span", "narrow", icon(i)), words("span", "wide", label)}
}

// card returns a panel with a heading and, beside that, some controls.
func card(class, title string, controls *node, body ...*node) *node {
	head := el("div", "card-head", words("h2", "", title), controls)
	return el("section", "card "+class, append([]*node{head}, body...)...)
}

// choice returns a select element, which go-app never rebuilds as it changes.
func choice(label string, names []string, chosen int, change app.EventHandler) *node {
	return control(el("select", "btn", each(names, func(i int, name string) *node {
		option := words("option", "", name).number("value", i)
		if app.IsServer && i != chosen {
			return option
		}
		return option.is("selected", i == chosen)
	})...)).label(label).on("change", change)
}
