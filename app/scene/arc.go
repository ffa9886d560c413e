package scene

import (
	"math"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// An arcCurve is the curve of a jump: a cubic that rises and lands vertically.
type arcCurve struct{ x1, x2, lift float64 }

const arcFoot = cellTop - 3

// curve returns the curve between two cells. An end far off the stage is drawn
// in, so that a very long jump still leaves the stage as an arc.
func (l Layout) curve(from, to int) arcCurve {
	const overhang = 260
	x1, x2 := clamp(l.x(from), -overhang, l.Width+overhang), clamp(l.x(to), -overhang, l.Width+overhang)
	d := math.Abs(x2 - x1)
	return arcCurve{x1, x2, min(24+170*d/(d+250), 130)}
}

// at returns the point a fraction t of the way along b.
func (b arcCurve) at(t float64) (x, y float64) {
	return lerp(b.x1, b.x2, t*t*(3-2*t)), arcFoot - 3*b.lift*t*(1-t)
}

// arcs draws the jumps, and names the ends of strong ones that are off stage.
func (l Layout) arcs(arcs []picture.Arc) []Shape {
	var shapes []Shape
	var from, to Shape
	for _, a := range arcs {
		if l.x(a.To) < 0 || l.x(a.From) > l.Width {
			continue
		}
		b, color := l.curve(a.From, a.To), toneColor(a.Tone)
		line := Shape{Kind: Curve, Stroke: color, Thick: 1.6, Dashed: a.Weight == picture.Dashed, Fade: 0.3}
		if a.Weight == picture.Strong {
			line.Thick, line.Fade = 3, 0
			name := Shape{Kind: Label, Y: 12, Size: 13, Bold: true, Fill: color}
			if b.x1 < -l.pitch/2 {
				from, from.X, from.Anchor, from.Text = name, margin, Start, "← from "+text.Number(a.From)
			}
			if b.x2 > l.Width+l.pitch/2 {
				to, to.X, to.Anchor, to.Text = name, l.Width-margin, End, "to "+text.Number(a.To)+" →"
			}
		}
		top := arcFoot - b.lift
		line.D = pathCommand("M", b.x1, arcFoot) + pathCommand("C", b.x1, top, b.x2, top, b.x2, arcFoot-8)
		head := Shape{Kind: Curve, D: pathCommand("M", b.x2, arcFoot+1) + "l-5-11h10z", Fill: color, Fade: line.Fade}
		shapes = append(shapes, line, head)
	}
	for _, name := range []Shape{from, to} {
		if name.Text != "" {
			shapes = append(shapes, name)
		}
	}
	return shapes
}
