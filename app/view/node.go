package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A node is a piece of the page. Its methods change it and return it.
//
// It is a thin cover on go-app's generic element, for the sake of the size of
// app.wasm: each of go-app's typed elements brings a hundred methods, and each
// call or conversion through one of its interfaces compiles to a long sequence.
type node struct {
	ui   app.UI
	elem app.HTMLElem // the same as ui, or nil for text, markup or a component
}

// el returns an element.
func el(tag, class string, children ...*node) *node {
	e := app.Elem(tag)
	if class != "" {
		e.Attr("class", class)
	}
	if len(children) > 0 {
		body := make([]app.UI, len(children))
		for i, child := range children {
			body[i] = child.ui
		}
		e.Body(body...)
	}
	return &node{e, e}
}

// text returns a text node. Whatever s holds, it is never read as markup.
func textNode(s string) *node {
	if app.IsServer {
		s = indentGuard + s
	}
	return &node{ui: app.Text(s)}
}

// markup returns one element from its HTML, in which all text must be escaped.
// The browser builds it in one call, where go-app would make one for each node
// and attribute. It is replaced whole when s changes, so it suits only what
// takes no focus and no events.
func markup(s string) *node { return &node{ui: app.Raw(s)} }

// nothing holds the place of an absent element. go-app matches children by
// position, so without it the later ones would be rebuilt and lose their focus.
func nothing() *node { return textNode("") }

// attr sets an attribute, unless its value is empty.
func (n *node) attr(name, value string) *node {
	n.elem.Attr(name, value)
	return n
}

func (n *node) is(name string, value bool) *node    { return n.attr(name, strconv.FormatBool(value)) }
func (n *node) number(name string, value int) *node { return n.attr(name, strconv.Itoa(value)) }
func (n *node) id(id string) *node                  { return n.attr("id", id) }
func (n *node) testID(id string) *node              { return n.attr("data-testid", id) }
func (n *node) role(role string) *node              { return n.attr("role", role) }
func (n *node) label(label string) *node            { return n.attr("aria-label", label) }
func (n *node) decorative() *node                   { return n.is("aria-hidden", true) }

// verbatim keeps the browser from correcting what is typed.
func (n *node) verbatim() *node {
	return n.is("spellcheck", false).attr("autocomplete", "off").attr("autocapitalize", "off").attr("autocorrect", "off")
}

// on handles an event. go-app keeps an old handler that has the same code, so
// a closure needs a scope that changes with what it has captured.
func (n *node) on(event string, handle app.EventHandler, scope ...string) *node {
	var options []app.EventOption
	for _, s := range scope {
		options = append(options, app.EventScope(s))
	}
	n.elem.On(event, handle, options...)
	return n
}
