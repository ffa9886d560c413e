package scene

import (
	"math"

	"github.com/jumpgame/jumpgame/app/picture"
)

// A Size is the width and height of a stage, not counting any rows that make it taller.
type Size struct{ Width, Height float64 }

const (
	margin     = 6   // the space to the left and right of the row
	maxPitch   = 150 // the greatest distance from one cell to the next
	belowCells = 54  // the height of the indices and a band with its label
	gapSlots   = 6   // the width of a [picture.Gap]
)

// scrollPitch returns the distance between the cells of a row that scrolls.
func (s Size) scrollPitch() float64 { return clamp(s.Width/22, 44, 60) }

// Span returns how many cells the stage shows of a row that scrolls.
func (s Size) Span() float64 { return max((s.Width-2*margin)/s.scrollPitch(), 1) }

// A Layout places a row of cells on a stage.
type Layout struct {
	Size
	pitch float64
	left  float64 // where the slot of cell 0 begins, if there is no gap
	gap   picture.Gap

	// A view that moves shows this much more to the left and the right, at some time.
	extraLeft, extraRight float64
}

// Whole lays out a row that is shown whole: some cells and, if there are more slots, the append button.
func (s Size) Whole(cells, slots int) Layout {
	const plusWidth = 40 // the most room that the append button gets
	room := s.Width - 2*margin
	plus := min(room/float64(max(slots, 1)), plusWidth) * float64(slots-cells)
	pitch := min((room-plus)/float64(max(cells, 1)), maxPitch, s.Height*0.4)
	row := pitch * float64(cells)
	return Layout{Size: s, pitch: pitch, left: min((s.Width-row)/2, s.Width-margin-plus-row)}
}

// Scrolled lays out a row that begins at the slot first, which may be fractional.
func (s Size) Scrolled(first float64) Layout {
	return Layout{Size: s, pitch: s.scrollPitch(), left: margin - first*s.scrollPitch()}
}

// Sized returns the layout of a stage that is just wide enough for count slots,
// beginning with the slot first, and no narrower than least.
func Sized(first, count int, least float64) Layout {
	const height, sides = 240, 40
	pitch := clamp((least-2*sides)/float64(max(count, 1)), 64, 88)
	row := pitch * float64(count)
	width := max(row+sides, least)
	return Layout{Size: Size{width, height}, pitch: pitch, left: (width-row)/2 - pitch*float64(first)}
}

// Visible returns the range of slots, from lo up to hi, that can be seen.
func (l Layout) Visible() (lo, hi int) {
	return int(math.Floor(l.Slot(0))), int(math.Ceil(l.Slot(l.Width)))
}

// Slot returns the position of x in the row: slot i runs from i to i+1.
func (l Layout) Slot(x float64) float64 {
	slot, gapEnd := (x-l.left)/l.pitch, float64(l.gap.First+l.gap.Len)
	switch {
	case l.gap.Len == 0 || slot >= gapEnd:
		return slot
	case slot > gapEnd-gapSlots:
		return lerp(gapEnd, float64(l.gap.First), (gapEnd-slot)/gapSlots)
	}
	return slot + gapSlots - float64(l.gap.Len)
}

// Pitch returns the distance from one cell to the next.
func (l Layout) Pitch() float64 { return l.pitch }

// x returns the middle of a cell. The cells before a gap are drawn closer to those after it,
// and those inside it are no farther from its ends than its middle is.
func (l Layout) x(cell int) float64 {
	slot, gapEnd := float64(cell)+0.5, float64(l.gap.First+l.gap.Len)
	middle := gapEnd - gapSlots/2
	switch {
	case l.gap.Len == 0:
	case cell < l.gap.First+l.gap.Len/2:
		slot = min(slot+float64(l.gap.Len-gapSlots), middle)
	default:
		slot = max(slot, middle)
	}
	return l.left + slot*l.pitch
}

// near moves an x that is far out of view to at most overhang from it.
func (l Layout) near(x, overhang float64) float64 {
	return clamp(x, -l.extraLeft-overhang, l.Width+l.extraRight+overhang)
}

func (l Layout) cellWidth() float64 { return l.pitch * 0.9 }

func (l Layout) cellHeight() float64 { return min(clamp(l.pitch*0.66+16, 50, 110), l.Height*0.28) }

// top returns the top of the cells, from where arcs rise.
func (l Layout) top() float64 { return min(l.Height-l.cellHeight()-belowCells, l.Height*0.58) }

func (l Layout) bottom() float64 { return l.top() + l.cellHeight() }

// bandTop returns the top of bands and rows.
func (l Layout) bandTop() float64 { return l.bottom() + 22 }

// OnRow reports whether y is at the height of the cells or their indices.
func (l Layout) OnRow(y float64) bool { return y >= l.top()-6 && y < l.bandTop() }

// Box returns the outline of a cell, unpainted.
func (l Layout) Box(cell int) Shape {
	w := l.cellWidth()
	return Shape{Kind: Box, X: l.x(cell) - w/2, Y: l.top(), W: w, H: l.cellHeight(), R: min(w/5, 14)}
}
