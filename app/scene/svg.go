package scene

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

const monoFont = "ui-monospace, JetBrains Mono, SF Mono, Menlo, Consolas, DejaVu Sans Mono, monospace"

// SVG returns the scene as a document that needs nothing outside itself.
// The theme must not be [Live].
func (s Scene) SVG(t Theme, title string) string {
	var m markup
	m.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img" stroke-linecap="round" stroke-linejoin="round"`)
	m.attr("width", num(s.Width))
	m.attr("height", num(s.Height))
	m.attr("viewBox", s.ViewBox())
	m.attr("font-family", monoFont)
	m.WriteString(">\n<title>" + text.Escape(title) + "</title>\n")
	for _, layer := range s.Layers {
		m.shapes(layer, t)
	}
	m.WriteString("</svg>\n")
	return m.String()
}

// Inline returns a layer as an element for the page to put inside an svg
// element with the scene's [Scene.ViewBox].
func Inline(layer []Shape) string {
	var m markup
	m.WriteString(`<svg overflow="visible">`)
	m.shapes(layer, Live)
	m.WriteString("</svg>")
	return m.String()
}

// A markup is SVG that is being written.
type markup struct{ strings.Builder }

// attr writes an attribute, whose value must need no escaping.
func (m *markup) attr(name, value string) { m.write(" ", name, `="`, value, `"`) }

func (m *markup) write(parts ...string) {
	for _, part := range parts {
		m.WriteString(part)
	}
}

func (m *markup) shapes(shapes []Shape, t Theme) {
	for i := range shapes {
		s := &shapes[i]
		m.write("<", s.tag())
		s.Attrs(t, m.attr)
		m.write(">", text.Escape(s.Text))
		for _, span := range s.Spans {
			m.write("<tspan")
			if span.Tone != text.Plain {
				m.attr("fill", t.CSS(toneColor(span.Tone)))
				m.attr("font-weight", "700")
			}
			m.write(">", text.Escape(span.Text), "</tspan>")
		}
		m.write("</", s.tag(), ">\n")
	}
}
