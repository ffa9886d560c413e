package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/text"
)

// A plot maps sizes and counts to a log-log chart.
type plot struct{ left, right, top, bottom float64 }

// The axes run from 10 to 10⁴ cells and from 1 to 10⁸ reads.
const sizeDecades, readDecades = 3, 8

func (p plot) x(n int) float64 { return lerp(p.left, p.right, (math.Log10(float64(n))-1)/sizeDecades) }

func (p plot) y(reads int) float64 {
	return lerp(p.bottom, p.top, math.Log10(float64(max(reads, 1)))/readDecades)
}

// Chart draws work against size on logarithmic axes. Each curve is named at
// its end, and a run that was stopped ends it, as a hollow point on a dashed line.
func Chart(curves []lesson.Curve, width float64) Scene {
	const height, names = 270, 136
	p := plot{left: 46, right: width - names, top: 14, bottom: height - 30}
	var grid, lines []Shape
	for reads := 1; reads <= 1e8; reads *= 100 {
		grid = append(grid,
			Shape{Kind: Curve, D: pathCommand("M", p.left-4, p.y(reads)) + pathCommand("H", p.right), Stroke: Line, Thick: 1},
			Shape{Kind: Label, X: p.left - 10, Y: p.y(reads) + 4, Text: text.Short(reads), Size: 12, Anchor: End, Fill: Dim})
	}
	for n, prefix := 10, "n="; n <= 1e4; n, prefix = n*10, "" {
		grid = append(grid, Shape{Kind: Label, X: p.x(n), Y: height - 8, Text: prefix + text.Short(n), Size: 12, Fill: Dim})
	}
	curves = slices.DeleteFunc(slices.Clone(curves), func(c lesson.Curve) bool { return len(c.Points) == 0 })
	for i := range curves {
		c := &curves[i]
		if k := slices.IndexFunc(c.Points, func(w lesson.Work) bool { return w.Capped }); k >= 0 {
			c.Points = c.Points[:k+1]
		}
		lines = append(lines, p.curve(*c)...)
	}
	return Scene{width, height, [][]Shape{grid, lines, p.names(curves)}}
}

func end(c lesson.Curve) lesson.Work { return c.Points[len(c.Points)-1] }

// curveColor sets apart the curves that read cells more than once.
func curveColor(c lesson.Curve) Color {
	if w := end(c); w.Reads > 2*w.N {
		return Current
	}
	return Reach
}

func (p plot) curve(c lesson.Curve) []Shape {
	var lines, dots []Shape
	color := curveColor(c)
	for k, w := range c.Points {
		x, y := p.x(w.N), p.y(w.Reads)
		if k > 0 {
			from := c.Points[k-1]
			d := pathCommand("M", p.x(from.N), p.y(from.Reads)) + pathCommand("L", x, y)
			lines = append(lines, Shape{Kind: Curve, D: d, Stroke: color, Thick: 2.2, Dashed: w.Capped})
		}
		dot := disc(x, y, 3.5, color)
		if w.Capped {
			dot = disc(x, y, 4.5, Panel)
			dot.Stroke, dot.Thick = color, 2
			dots = append(dots, Shape{Kind: Label, X: x, Y: y - 12, Text: "stopped", Size: 12, Anchor: End, Fill: color})
		}
		dots = append(dots, dot)
	}
	return append(lines, dots...)
}

// names labels the curves at their ends, moved apart where they would overlap.
func (p plot) names(curves []lesson.Curve) (shapes []Shape) {
	const spacing = 16
	slices.SortStableFunc(curves, func(a, b lesson.Curve) int { return cmp.Compare(end(b).Reads, end(a).Reads) })
	above := 0.0
	for k, c := range curves {
		x, y := p.x(end(c).N), p.y(end(c).Reads)
		above = min(max(y, above+spacing), p.bottom-float64(len(curves)-1-k)*spacing)
		shapes = append(shapes,
			Shape{Kind: Curve, D: pathCommand("M", x+6, y) + pathCommand("L", p.right+15, above), Stroke: Dim, Thick: 1, Fade: 0.6},
			Shape{Kind: Label, X: p.right + 18, Y: above + 4, Text: c.Name, Size: 12, Prose: true, Bold: true, Anchor: Start, Fill: curveColor(c)})
	}
	return shapes
}
