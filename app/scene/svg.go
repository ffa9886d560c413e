package scene

import (
	"math"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

const monoFont = "ui-monospace, JetBrains Mono, SF Mono, Menlo, Consolas, DejaVu Sans Mono, monospace"

// AtRest is a time at which every track has ended.
const AtRest = math.MaxFloat64

// MovingClass is the class of the element of each part that has a track.
const MovingClass = "moving"

// SVG returns the scene at a time, as a document that needs nothing outside itself.
// The theme must not be [Live].
func (s Scene) SVG(t Theme, title string, time float64) string {
	m := markup{theme: t}
	m.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img" stroke-linecap="round" stroke-linejoin="round"`)
	m.attr("width", num(s.Width))
	m.attr("height", num(s.Height))
	m.attr("viewBox", s.ViewBox())
	m.attr("font-family", monoFont)
	m.WriteString(">\n<title>" + text.Escape(title) + "</title>\n")
	for _, p := range s.Parts {
		if p.Track.At(time).Fade < 1 {
			m.part(p, time)
		}
	}
	m.WriteString("</svg>\n")
	return m.String()
}

// Inline returns the parts at a time, as an element for the page to put inside an svg
// element with the scene's [Scene.ViewBox].
func (s Scene) Inline(time float64) string {
	m := markup{theme: Live}
	m.WriteString(`<svg overflow="visible">`)
	for _, p := range s.Parts {
		m.part(p, time)
	}
	m.WriteString("</svg>")
	return m.String()
}

// A markup is SVG that is being written.
type markup struct {
	strings.Builder
	theme Theme
}

// attr writes an attribute, whose value must need no escaping.
func (m *markup) attr(name, value string) { m.write(" ", name, `="`, value, `"`) }

func (m *markup) write(parts ...string) {
	for _, part := range parts {
		m.WriteString(part)
	}
}

func (m *markup) part(p Part, time float64) {
	if p.Track == nil && !p.IsBall {
		m.shapes(p.Shapes)
		return
	}
	m.write("<g")
	if p.Track != nil && m.theme == Live {
		m.attr("class", MovingClass)
	}
	if p.IsBall && m.theme == Live {
		m.attr("data-testid", "ball")
		if time >= p.Track.End() {
			m.attr("data-cell", strconv.Itoa(p.Cell))
		}
	}
	pose := p.Track.At(time)
	if pose.transforms() {
		m.attr("transform", pose.transform(""))
	}
	if pose.Fade != 0 {
		m.attr("opacity", fraction(1-pose.Fade))
	}
	if pose.Undrawn != 0 {
		m.attr("stroke-dashoffset", fraction(pose.Undrawn))
	}
	m.write(">")
	m.shapes(p.Shapes)
	m.write("</g>")
}

func (m *markup) shapes(shapes []Shape) {
	for i := range shapes {
		s := &shapes[i]
		m.write("<", s.tag())
		s.Attrs(m.theme, m.attr)
		m.write(">", text.Escape(s.Text))
		for _, span := range s.Spans {
			m.write("<tspan")
			if span.Tone != text.Plain {
				m.attr("fill", m.theme.CSS(toneColor(span.Tone)))
				m.attr("font-weight", "700")
			}
			m.write(">", text.Escape(span.Text), "</tspan>")
		}
		m.write("</", s.tag(), ">\n")
	}
}
