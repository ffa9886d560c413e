package scene

import (
	"html"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
)

const monoFont = "ui-monospace, JetBrains Mono, SF Mono, Menlo, Consolas, DejaVu Sans Mono, monospace"

// SVG returns the scene as a document that needs nothing outside itself.
// The theme must not be [Live].
func (s Scene) SVG(t Theme, title string) string {
	var b strings.Builder
	attr := func(name, value string) { b.WriteString(" " + name + `="` + value + `"`) }
	b.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img" stroke-linecap="round" stroke-linejoin="round"`)
	attr("width", num(s.Width))
	attr("height", num(s.Height))
	attr("viewBox", s.ViewBox())
	attr("font-family", monoFont)
	b.WriteString(">\n<title>" + html.EscapeString(title) + "</title>\n")
	for _, layer := range s.Layers {
		for i := range layer {
			shape := &layer[i]
			b.WriteString("<" + shape.Tag())
			shape.Attrs(t, attr)
			b.WriteString(">" + html.EscapeString(shape.Text))
			for _, span := range shape.Spans {
				b.WriteString("<tspan")
				if span.Tone != lesson.Plain {
					attr("fill", t.CSS(toneColor(span.Tone)))
					attr("font-weight", "700")
				}
				b.WriteString(">" + html.EscapeString(span.Text) + "</tspan>")
			}
			b.WriteString("</" + shape.Tag() + ">\n")
		}
	}
	b.WriteString("</svg>\n")
	return b.String()
}
