// Package dom wraps the parts of go-app and of the browser that the screens use:
// elements, focus, timers and files. It knows nothing about the app.
package dom

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Node is a piece of the page. Its methods change it and return it.
//
// It is a thin wrapper around go-app's generic element, for the sake of the size of
// app.wasm: each of go-app's typed elements brings a hundred methods, and each
// call or conversion through one of its interfaces compiles to a long sequence.
type Node struct {
	UI   app.UI
	elem app.HTMLElem // the same as UI, or nil for text, markup or a component
}

// El returns an element.
func El(tag, class string, children ...*Node) *Node {
	e := app.Elem(tag)
	if class != "" {
		e.Attr("class", class)
	}
	if len(children) > 0 {
		body := make([]app.UI, len(children))
		for i, child := range children {
			body[i] = child.UI
		}
		e.Body(body...)
	}
	return &Node{e, e}
}

// Text returns a text node. Whatever s holds, it is never read as markup.
func Text(s string) *Node {
	if app.IsServer {
		s = indentGuard + s
	}
	return &Node{UI: app.Text(s)}
}

// Markup returns one element from its HTML, in which all text must be escaped.
// The browser builds it in one call, where go-app would make one for each node
// and attribute. It is replaced whole when s changes, so it suits only what
// takes no focus and no events.
func Markup(s string) *Node { return &Node{UI: app.Raw(s)} }

// Nothing holds the place of an absent element. go-app matches children by
// position, so without it the later ones would be rebuilt and lose their focus.
func Nothing() *Node { return Text("") }

// Attr sets an attribute, unless its value is empty.
func (n *Node) Attr(name, value string) *Node {
	n.elem.Attr(name, value)
	return n
}

func (n *Node) Is(name string, value bool) *Node    { return n.Attr(name, strconv.FormatBool(value)) }
func (n *Node) Number(name string, value int) *Node { return n.Attr(name, strconv.Itoa(value)) }
func (n *Node) ID(id string) *Node                  { return n.Attr("id", id) }
func (n *Node) TestID(id string) *Node              { return n.Attr("data-testid", id) }
func (n *Node) Role(role string) *Node              { return n.Attr("role", role) }
func (n *Node) Label(label string) *Node            { return n.Attr("aria-label", label) }
func (n *Node) Group(label string) *Node            { return n.Role("group").Label(label) }
func (n *Node) Decorative() *Node                   { return n.Is("aria-hidden", true) }

// Verbatim keeps the browser from correcting what is typed.
func (n *Node) Verbatim() *Node {
	return n.Is("spellcheck", false).Attr("autocomplete", "off").Attr("autocapitalize", "off").
		Attr("autocorrect", "off")
}

// On handles an event. The build patches go-app so that the handler of the latest render is the one that runs.
func (n *Node) On(event string, handle app.EventHandler) *Node {
	n.elem.On(event, handle)
	return n
}

// OnClick is [Node.On] for a click whose handler needs no event.
func (n *Node) OnClick(handle func()) *Node {
	return n.On("click", func(app.Context, app.Event) { handle() })
}

// SVG returns an SVG element.
func SVG(tag, class string, children ...*Node) *Node {
	n := El(tag, class, children...)
	n.elem.XMLNS("http://www.w3.org/2000/svg")
	return n
}

// Words returns an element that holds only text.
func Words(tag, class, s string) *Node { return El(tag, class, Text(s)) }

// When returns n if shown, and otherwise [Nothing].
func When(shown bool, n *Node) *Node {
	if !shown {
		return Nothing()
	}
	return n
}

// If is like [When], but builds the node only if it is shown. The browser compiles a function
// when it is first called, so one that is not called makes the start quicker.
func If(shown bool, build func() *Node) *Node {
	if !shown {
		return Nothing()
	}
	return build()
}

// Each returns one element for each item.
func Each[T any](items []T, f func(i int, item T) *Node) []*Node {
	children := make([]*Node, len(items))
	for i, item := range items {
		children[i] = f(i, item)
	}
	return children
}

// indentGuard keeps the leading spaces of prerendered text apart from the
// indentation that Prerender removes.
const indentGuard = "\ue000"
