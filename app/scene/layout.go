package scene

import "math"

// StageHeight is the height of every stage. The page scales it to its box.
const StageHeight = 240

const (
	margin   = 10  // left and right of the row
	minPitch = 50  // from one cell to the next, at least
	maxPitch = 88  // and at most
	cellTop  = 122 // arcs rise from here
	indexY   = 198 // the baseline of the indices
	bandY    = 208 // the top of bands and badges
)

// Span returns how many cells fit a stage of the given width.
func Span(width float64) float64 { return max(width-2*margin, minPitch) / minPitch }

// A Layout places a row of cells on a stage.
type Layout struct {
	Width float64
	pitch float64
	left  float64 // where the slot of cell 0 begins
}

// Fit lays out a row of slots. It centres a row that fits; any other is
// scrolled so that it begins at the slot first, which may be fractional.
func Fit(width float64, slots int, first float64) Layout {
	if float64(slots) > Span(width) {
		return Layout{width, minPitch, margin - first*minPitch}
	}
	pitch := min((width-2*margin)/float64(max(slots, 1)), maxPitch)
	return Layout{width, pitch, (width - pitch*float64(slots)) / 2}
}

// Sized returns the layout of a stage that is just wide enough for count slots,
// beginning with the slot first, and no narrower than least.
func Sized(first, count int, least float64) Layout {
	const pitch = 64
	row := pitch * float64(count)
	width := max(row+4*margin, least)
	return Layout{width, pitch, (width-row)/2 - pitch*float64(first)}
}

// Visible returns the range of slots, from lo up to hi, that can be seen.
func (l Layout) Visible() (lo, hi int) {
	return int(math.Floor(l.Slot(0))), int(math.Ceil(l.Slot(l.Width)))
}

// Slot returns the position of x in the row: slot i runs from i to i+1.
func (l Layout) Slot(x float64) float64 { return (x - l.left) / l.pitch }

// Pitch returns the distance from one cell to the next.
func (l Layout) Pitch() float64 { return l.pitch }

// Rise returns how far y lies above the top of the cells.
func Rise(y float64) float64 { return cellTop - y }

// x returns the middle of a cell.
func (l Layout) x(cell int) float64 { return l.left + (float64(cell)+0.5)*l.pitch }

// Box returns the outline of a cell, unpainted.
func (l Layout) Box(cell int) Shape {
	w := l.pitch * 0.88
	return Shape{Kind: Box, X: l.x(cell) - w/2, Y: cellTop, W: w, H: 60, R: min(w/5, 12)}
}
