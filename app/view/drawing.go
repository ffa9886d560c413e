package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// layers returns the shapes of a scene, hidden from screen readers.
func layers(s scene.Scene) *dom.Node {
	return dom.SVG("g", "", dom.Each(s.Layers, func(_ int, layer []scene.Shape) *dom.Node {
		return dom.Markup(scene.Inline(layer))
	})...).Decorative()
}

// drawing returns a scene as an svg element, with more elements on top.
func drawing(s scene.Scene, more ...*dom.Node) *dom.Node {
	return dom.SVG("svg", "drawing", append([]*dom.Node{layers(s)}, more...)...).Attr("viewBox", s.ViewBox())
}

// figure returns a small stage that only shows a picture.
func figure(p picture.Picture) *dom.Node {
	label := "The cells:"
	for _, c := range p.Cells {
		label += " " + strconv.Itoa(c.Value) + ","
	}
	s := scene.Stage(p, scene.Sized(p.First, p.Slots(), 360), 1)
	return dom.El("div", "figure", drawing(s).Role("img").Label(label))
}
