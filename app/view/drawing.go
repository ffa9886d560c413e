package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// markupOf returns the shapes of a scene as it ends. The prerendered page has it as it begins.
func markupOf(s scene.Scene) string { return s.Inline(pick(app.IsServer, 0, scene.AtRest)) }

// canvas returns the svg element for a scene's shapes.
func canvas(s scene.Scene, content ...*dom.Node) *dom.Node {
	return dom.SVG("svg", "drawing", content...).Attr("viewBox", s.ViewBox())
}

// shapes returns markup as an element that is hidden from screen readers.
func shapes(markup string) *dom.Node { return dom.SVG("g", "", dom.Markup(markup)).Decorative() }

// drawing returns a scene that does not move.
func drawing(s scene.Scene) *dom.Node { return canvas(s, shapes(markupOf(s))) }

// figure returns a small stage that only shows a picture.
func figure(p picture.Picture) *dom.Node {
	label := "The cells:"
	for _, c := range p.Cells {
		label += " " + strconv.Itoa(c.Value) + ","
	}
	s := scene.Stage(p, scene.Sized(p.First, p.Slots(), 360))
	return dom.El("div", "figure", drawing(s).Role("img").Label(label))
}
