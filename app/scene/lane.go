package scene

import (
	"cmp"
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

const (
	laneHeight   = 42
	laneTop      = 17 // the top of the cells, above which the ball or the pointer moves
	laneMaxPitch = 44
	laneMargin   = 5 // lets the ball stand over the first and the last column of a strip
)

// A lane lays out a [picture.Lane].
type lane struct {
	picture.Lane
	pitch   float64 // the distance from one column to the next
	gap     float64 // the space between two columns; 0 in a strip
	seconds float64 // the time from the first moment to the last
}

// Lane draws an approach's cells, darker the more often it has read them, and its position.
// In a step, tracks lead through its moments.
func Lane(p picture.Lane, t picture.Transition, width float64) Scene {
	s := Scene{Size: Size{width, laneHeight}}
	if len(p.Nums) == 0 {
		return s
	}
	if t.Kind != picture.Step {
		p.Moments = p.Moments[len(p.Moments)-1:]
	}
	l := lane{Lane: p, seconds: cmp.Or(t.Seconds, picture.StepSeconds)}
	l.pitch = min((width-2*laneMargin)/float64(l.columns()), laneMaxPitch)
	if !l.isStrip() {
		l.gap = clamp(l.pitch/10, 1, 4)
	}
	s.Parts = append(l.heat(), part(nil, l.cells()...), l.position())
	return s
}

func (l lane) columns() int  { return picture.Columns(len(l.Nums)) }
func (l lane) isStrip() bool { return l.columns() < len(l.Nums) }

// x returns the middle of a cell.
func (l lane) x(cell int) float64 {
	return laneMargin + l.pitch*float64(l.columns())*(float64(cell)+0.5)/float64(len(l.Nums))
}

// box returns the outline of the columns from lo up to hi, unpainted. Its sides are on whole pixels,
// so that the columns of a strip meet without a seam.
func (l lane) box(lo, hi int) Shape {
	x1, x2 := math.Round(laneMargin+l.pitch*float64(lo)), math.Round(laneMargin+l.pitch*float64(hi))
	const height = laneHeight - laneTop - 1
	return Shape{Kind: Box, X: x1 + l.gap/2, Y: laneTop, W: x2 - x1 - l.gap, H: height, R: 1.5 * l.gap}
}

// cells draws the outline of the strip, or those of the cells with their values if these can be read.
func (l lane) cells() (shapes []Shape) {
	outline := func(lo, hi int) Shape {
		box := l.box(lo, hi)
		box.Stroke, box.Thick, box.Fade = Dim, 1, 0.5
		return box
	}
	if l.isStrip() {
		return []Shape{outline(0, l.columns())}
	}
	const leastSize = 9
	size := min(0.8*l.pitch, 14)
	for i, v := range l.Nums {
		box := outline(i, i+1)
		shapes = append(shapes, box)
		value := strconv.Itoa(v)
		if textWidth(value, size) > box.W {
			value = text.Short(v)
		}
		if size >= leastSize && textWidth(value, size) < 1.5*box.W {
			label := Shape{Kind: Label, X: box.X + box.W/2, Y: box.Y + box.H/2 + 0.36*size, Text: value, Size: size}
			label.Fill, label.Within = Ink, box.W-1
			shapes = append(shapes, label)
		}
	}
	return shapes
}

// paleness returns how much of the ground shows through a column with this many reads. The first read of
// a cell is plain to see, and each doubling adds as much as the last, so that 1, 20 and 1,000 reads all look different.
func (l lane) paleness(reads int) float64 {
	if reads == 0 {
		return 1
	}
	perCell := float64(reads) * float64(l.columns()) / float64(len(l.Nums))
	return clamp(0.82-0.075*math.Log2(perCell), 0.03, 0.88)
}

// heat tints the columns as they are at the first moment. Further tints fade in on top of that, a few
// moments together, since each part that moves costs the browser time in every frame.
func (l lane) heat() []Part {
	const mostLayers = 4
	last := len(l.Moments) - 1
	layers := min(last, mostLayers)
	parts := []Part{part(nil, l.tints(make([]int, l.columns()), l.Moments[0].Reads)...)}
	for k := range layers {
		seconds := l.seconds / float64(layers)
		tints := l.tints(l.Moments[last*k/layers].Reads, l.Moments[last*(k+1)/layers].Reads)
		if tints != nil {
			parts = append(parts, part(fadeIn(float64(k)*seconds, seconds), tints...))
		}
	}
	return parts
}

// tints returns what darkens each column from its look at one count of reads to that at a later one.
func (l lane) tints(before, after []int) (shapes []Shape) {
	for c := range after {
		if after[c] > before[c] {
			tint := l.box(c, c+1)
			tint.Fill, tint.Fade = Heat, l.paleness(after[c])/l.paleness(before[c])
			shapes = append(shapes, tint)
		}
	}
	return shapes
}

// position draws the ball of an approach that jumps, or the pointer of one that scans.
func (l lane) position() Part {
	const radius, hop = 5, 6
	const leastHopSeconds = 0.08 // in less time a hop would only flicker
	last := len(l.Moments) - 1
	x := l.x(l.Moments[last].Cell)
	shapes := []Shape{{Kind: Curve, D: pathCommand("M", x, laneTop-1) + "l-5.5-9h11z", Fill: Ink}}
	if l.Jumps {
		shapes = sphere(x, laneTop-radius, radius)
	}
	track, moves := Track{{0, Pose{X: l.x(l.Moments[0].Cell) - x}}}, false
	for k := 1; k <= last; k++ {
		seconds := l.seconds / float64(last)
		from, to := track[len(track)-1], Keyframe{float64(k) * seconds, Pose{X: l.x(l.Moments[k].Cell) - x}}
		moves = moves || from.X != to.X
		if l.Jumps && from.X != to.X && seconds >= leastHopSeconds {
			for _, share := range []float64{0.25, 0.5, 0.75} {
				up := Pose{X: lerp(from.X, to.X, share), Y: -4 * hop * share * (1 - share)}
				track = append(track, Keyframe{from.Time + share*seconds, up})
			}
		}
		track = append(track, to)
	}
	if !moves {
		track = nil
	}
	return part(track, shapes...)
}
