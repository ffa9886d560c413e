package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/text"
)

// An axis maps numbers from 0 or 1 upward to a fraction of its length.
type axis struct {
	ticks []int
	log   bool
}

func (a axis) top() int { return a.ticks[len(a.ticks)-1] }

func (a axis) fraction(n int) float64 {
	scale := func(n int) float64 {
		if a.log {
			return math.Log10(float64(max(n, 1)))
		}
		return float64(n)
	}
	return (scale(n) - scale(a.ticks[0])) / (scale(a.top()) - scale(a.ticks[0]))
}

// A plot maps sizes and counts to a chart.
type plot struct {
	left, right, top, bottom float64
	sizes, reads             axis
}

func (p plot) x(n int) float64     { return lerp(p.left, p.right, p.sizes.fraction(n)) }
func (p plot) y(reads int) float64 { return lerp(p.bottom, p.top, p.reads.fraction(reads)) }

// Chart draws work against size, for the sizes of [lesson.Sizes]. Each curve is named at
// its end. It ends early, on a hollow point, where a run was stopped or leaves the chart.
func Chart(curves []lesson.Curve, width float64, linear bool) Scene {
	const height, names = 310, 150
	sizes, reads, scale := []int{10, 100, 1000, 10_000}, []int{1, 100, 10_000, 1e6, 1e8}, ", logarithmic"
	if linear {
		sizes, reads, scale = []int{0, 25, 50, 75, 100}, []int{0, 1000, 2000, 3000, 4000, 5000}, ""
	}
	p := plot{46, width - names, 38, height - 46, axis{sizes, !linear}, axis{reads, !linear}}
	title := func(s string, x, y float64) Shape {
		return Shape{Kind: Label, X: x, Y: y, Text: s + scale, Size: 13, Prose: true, Anchor: Start, Fill: Ink}
	}
	grid := []Shape{title("Cells read", 2, 14), title("Length of the array", p.left, height-6)}
	for _, n := range reads {
		grid = append(grid,
			stroke(pathCommand("M", p.left-4, p.y(n))+pathCommand("H", p.right), Line, 1),
			Shape{Kind: Label, X: p.left - 10, Y: p.y(n) + 4, Text: text.Short(n), Size: 12, Anchor: End, Fill: Dim})
	}
	for _, n := range sizes {
		grid = append(grid, Shape{Kind: Label, X: p.x(n), Y: p.bottom + 20, Text: text.Short(n), Size: 12, Fill: Dim})
	}
	var lines []Shape
	curves = slices.DeleteFunc(slices.Clone(curves), func(c lesson.Curve) bool { return len(c.Points) == 0 })
	for i := range curves {
		curves[i].Points = p.visible(curves[i].Points)
		lines = append(lines, p.curve(curves[i])...)
	}
	return Still(Size{width, height}, slices.Concat(grid, lines, p.names(curves))...)
}

// visible returns the points up to the first that was stopped, or up to the top edge.
func (p plot) visible(points []lesson.Work) []lesson.Work {
	for k, w := range points {
		if top := p.reads.top(); w.Reads > top && k > 0 {
			from := points[k-1]
			n := from.N + (w.N-from.N)*(top-from.Reads)/(w.Reads-from.Reads)
			return append(points[:k:k], lesson.Work{N: n, Reads: top, Capped: true})
		}
		if w.Capped {
			return points[:k+1]
		}
	}
	return points
}

func end(c lesson.Curve) lesson.Work { return c.Points[len(c.Points)-1] }

// curveColor sets apart linear, quadratic and even faster growth.
func curveColor(c lesson.Curve) Color {
	switch w := end(c); {
	case w.Reads > w.N*w.N:
		return Wall
	case w.Reads > 2*w.N:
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
		}
		dots = append(dots, dot)
	}
	return append(lines, dots...)
}

// names labels the curves at their ends, moved apart where they would overlap.
func (p plot) names(curves []lesson.Curve) (shapes []Shape) {
	const spacing = 16
	slices.SortStableFunc(curves, func(a, b lesson.Curve) int { return cmp.Compare(end(b).Reads, end(a).Reads) })
	name := func(c lesson.Curve, x, y float64) Shape {
		return Shape{Kind: Label, X: x, Y: y + 4, Text: c.Name, Size: 12,
			Prose: true, Bold: true, Anchor: Start, Fill: curveColor(c)}
	}
	above := 0.0
	for k, c := range curves {
		x, y := p.x(end(c).N), p.y(end(c).Reads)
		if curveColor(c) == Wall { // it ends early, above all others
			shapes = append(shapes, name(c, x+10, y-6))
			continue
		}
		above = min(max(y, above+spacing), p.bottom-float64(len(curves)-1-k)*spacing)
		leader := pathCommand("M", x+6, y) + pathCommand("L", p.right+15, above)
		shapes = append(shapes, Shape{Kind: Curve, D: leader, Stroke: Dim, Thick: 1, Fade: 0.6},
			name(c, p.right+18, above))
	}
	return shapes
}
