package scene

import (
	"math"

	"github.com/jumpgame/jumpgame/app/lesson"
)

// A bow is the curve of a jump: a cubic that rises and lands vertically.
type bow struct{ x1, x2, lift float64 }

const bowFoot = cellTop - 3

// bow returns the curve between two cells. An end far off the stage is drawn
// in, so that a very long jump still leaves the stage as an arc.
func (l Layout) bow(from, to int) bow {
	const overhang = 260
	x1, x2 := clamp(l.x(from), -overhang, l.Width+overhang), clamp(l.x(to), -overhang, l.Width+overhang)
	d := math.Abs(x2 - x1)
	return bow{x1, x2, min(24+170*d/(d+250), 130)}
}

// at returns the point a fraction t of the way along b.
func (b bow) at(t float64) (x, y float64) {
	return lerp(b.x1, b.x2, t*t*(3-2*t)), bowFoot - 3*b.lift*t*(1-t)
}

// arcs draws the jumps, and names the ends of strong ones that are off stage.
func (l Layout) arcs(arcs []lesson.Arc) []Shape {
	var shapes []Shape
	var from, to Shape
	for _, a := range arcs {
		if l.x(a.To) < 0 || l.x(a.From) > l.Width {
			continue
		}
		b, color := l.bow(a.From, a.To), toneColor(a.Tone)
		line := Shape{Kind: Curve, Stroke: color, Thick: 1.6, Dashed: a.Weight == lesson.Dashed, Fade: 0.3}
		if a.Weight == lesson.Strong {
			line.Thick, line.Fade = 3, 0
			name := Shape{Kind: Label, Y: 12, Size: 13, Bold: true, Fill: color}
			if b.x1 < -l.pitch/2 {
				from, from.X, from.Anchor, from.Text = name, margin, Start, "← from "+lesson.Number(a.From)
			}
			if b.x2 > l.Width+l.pitch/2 {
				to, to.X, to.Anchor, to.Text = name, l.Width-margin, End, "to "+lesson.Number(a.To)+" →"
			}
		}
		line.D = trace("M", b.x1, bowFoot) + trace("C", b.x1, bowFoot-b.lift, b.x2, bowFoot-b.lift, b.x2, bowFoot-8)
		head := Shape{Kind: Curve, D: trace("M", b.x2, bowFoot+1) + "l-5-11h10z", Fill: color, Fade: line.Fade}
		shapes = append(shapes, line, head)
	}
	for _, name := range []Shape{from, to} {
		if name.Text != "" {
			shapes = append(shapes, name)
		}
	}
	return shapes
}
