package scene

import (
	"math"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

// A Kind is the form of a shape.
type Kind uint8

const (
	Box   Kind = iota // X, Y, W, H, with corners of radius R
	Curve             // the SVG path D
	Label             // Text with its baseline through X, Y
)

// An Anchor is the part of a label that lies on its X.
type Anchor uint8

const (
	Middle Anchor = iota
	Start
	End
)

// A Shape is one thing to paint.
type Shape struct {
	Kind          Kind
	X, Y, W, H, R float64
	D             string

	Text   string
	Spans  text.Text // toned text after Text
	Size   float64
	Bold   bool
	Prose  bool // in the text font, not the monospaced one
	Anchor Anchor
	Within float64 // if not 0, a wider label is condensed to this width

	Fill, Stroke Color
	Thick        float64 // the width of the stroke
	Dashed       bool
	Grows        bool    // its line follows [Pose.Undrawn]
	Fade         float64 // 0 is opaque and 1 invisible
}

// tag returns the name of the shape's SVG element.
func (s *Shape) tag() string { return [...]string{"rect", "path", "text"}[s.Kind] }

// Attrs calls set for each attribute of the shape's SVG element. The element
// inherits a monospaced font and round line caps.
func (s *Shape) Attrs(t Theme, set func(name, value string)) {
	if s.Kind != Curve {
		set("x", num(s.X))
		set("y", num(s.Y))
	}
	switch s.Kind {
	case Box:
		set("width", num(max(s.W, 0)))
		set("height", num(s.H))
		set("rx", num(s.R))
	case Curve:
		set("d", s.D)
	case Label:
		set("font-size", num(s.Size))
		set("text-anchor", [...]string{"middle", "start", "end"}[s.Anchor])
		if s.Within > 0 && textWidth(s.Text, s.Size) > s.Within {
			set("textLength", num(s.Within))
			set("lengthAdjust", "spacingAndGlyphs")
		}
	}
	set("fill", t.CSS(s.Fill))
	if s.Stroke != None {
		set("stroke", t.CSS(s.Stroke))
		set("stroke-width", num(s.Thick))
	}
	if s.Bold {
		set("font-weight", "700")
	}
	if s.Prose {
		set("font-family", proseFont)
	}
	if s.Dashed {
		set("stroke-dasharray", "4 5")
	}
	if s.Grows {
		set("pathLength", "1")
		set("stroke-dasharray", "1 2")
	}
	if s.Fade > 0 {
		set("opacity", fraction(1-s.Fade))
	}
}

const proseFont = "Inter, system-ui, Segoe UI, Roboto, Helvetica, Arial, sans-serif"

// num writes v to a tenth, which is finer than a screen shows.
func num(v float64) string { return decimal(int(math.Round(v*10)), 10) }

// decimal writes n/parts without trailing zeros. The divisor is a power of ten.
// Formatting two integers is quicker than strconv.FormatFloat, most of all at the start.
func decimal(n, parts int) string {
	sign := ""
	if n < 0 {
		n, sign = -n, "-"
	}
	if n%parts == 0 {
		return sign + strconv.Itoa(n/parts)
	}
	digits := strconv.Itoa(parts + n%parts)[1:] // adding parts keeps the leading zeros
	return sign + strconv.Itoa(n/parts) + "." + strings.TrimRight(digits, "0")
}

// pathCommand writes an SVG path command and its numbers.
func pathCommand(command string, numbers ...float64) string {
	for _, v := range numbers {
		command += num(v) + " "
	}
	return command
}

// stroke returns a line along an SVG path.
func stroke(d string, color Color, thick float64) Shape {
	return Shape{Kind: Curve, D: d, Stroke: color, Thick: thick}
}

// disc returns a circle.
func disc(x, y, r float64, fill Color) Shape {
	return Shape{Kind: Box, X: x - r, Y: y - r, W: 2 * r, H: 2 * r, R: r, Fill: fill}
}

// textWidth estimates the width of monospaced text.
func textWidth(s string, size float64) float64 { return 0.61 * size * float64(len([]rune(s))) }

func lerp(from, to, share float64) float64 { return from + (to-from)*share }

func clamp(v, lo, hi float64) float64 { return max(min(v, hi), lo) }
