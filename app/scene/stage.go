package scene

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// Stage draws a picture. Its pins and bands have come a fraction phase of the
// way from where they were; at 1 they are at rest.
func Stage(p picture.Picture, l Layout, phase float64) Scene {
	phase = phase * phase * (3 - 2*phase)
	var cells, bands []Shape
	for i, c := range p.All() {
		cells = append(cells, l.cell(i, c)...)
	}
	for _, b := range p.Bands {
		bands = append(bands, l.band(b, phase)...)
	}
	pins := l.walls(p.Walls)
	if p.Len > 0 {
		pins = append(pins, l.flag(p.Flag, phase)...)
	}
	if p.Marker.Label != "" {
		pins = append(pins, l.marker(p.Marker, phase)...)
	}
	rows, bottom := l.underCells(&p, phase)
	return Scene{l.Width, max(bottom, StageHeight), [][]Shape{cells, rows, bands, l.arcs(p.Arcs), pins}}
}

func toneColor(t text.Tone) Color { return [...]Color{Dim, Reach, Current, Wall, Path, Ink}[t] }

func toneBack(t text.Tone) Color {
	return [...]Color{Page, ReachBack, CurrentBack, WallBack, PathBack, Page}[t]
}

// cell draws a cell, its value and its index. Outlines differ as well as colours.
func (l Layout) cell(i int, c *picture.Cell) []Shape {
	box, ink := l.Box(i), Ink
	switch c.State {
	case picture.Unknown, picture.Unreachable:
		box.Fill, box.Stroke, box.Thick, box.Dashed, ink = Panel, Dim, 1.2, true, Dim
	case picture.Neutral:
		box.Fill, box.Stroke, box.Thick = Page, Dim, 1.2
	case picture.Reachable:
		box.Fill, box.Stroke, box.Thick = ReachBack, Reach, 1.4
	case picture.OnPath:
		box.Fill, box.Stroke, box.Thick = PathBack, Path, 2
	case picture.Active:
		box.Fill, box.Stroke, box.Thick = CurrentBack, Current, 3
	case picture.Blocked:
		box.Fill, box.Stroke, box.Thick = WallBack, Wall, 3
	}
	index, value := strconv.Itoa(i), strconv.Itoa(c.Value)
	fit := func() float64 { return min(26, (box.W-5)/textWidth(value, 1)) }
	if fit() < 12 {
		value = text.Short(c.Value)
	}
	return []Shape{
		box,
		{Kind: Label, X: l.x(i), Y: cellTop + box.H/2 + fit()*0.36, Text: value, Size: fit(), Bold: true, Fill: ink},
		{Kind: Label, X: l.x(i), Y: indexY, Text: index, Size: min(12, (l.pitch-11)/textWidth(index, 1)), Fill: Dim},
	}
}

// band draws the visible part of b, and keeps its label on the stage.
func (l Layout) band(b picture.Band, phase float64) []Shape {
	const overhang = 20
	half := l.Box(0).W / 2
	onStage := func(x float64) float64 { return clamp(x, -overhang, l.Width+overhang) }
	x1 := onStage(l.x(b.Lo) - half)
	x2 := lerp(onStage(l.x(b.Was)+half), onStage(l.x(b.Hi)+half), phase)
	if x2 <= 0 || x1 >= l.Width {
		return nil
	}
	color := toneColor(b.Tone)
	bar := Shape{Kind: Box, X: x1, Y: bandY, W: x2 - x1, H: 7, R: 3.5, Fill: color}
	label := Shape{Kind: Label, Y: bandY + 26, Text: b.Label, Size: 14, Bold: true, Fill: color}
	w := textWidth(b.Label, label.Size)
	label.X = x2 - w/2
	if b.Bracket {
		bar = stroke(pathCommand("M", x1, bandY-3)+"v9"+pathCommand("H", x2)+"v-9", color, 2.2)
		label.X = (x1 + x2) / 2
	}
	if !b.Bracket || b.Tone != text.Plain {
		label.X = clamp(label.X, margin+w/2, l.Width-margin-w/2)
	}
	return []Shape{bar, label}
}

func (l Layout) walls(cells []int) (shapes []Shape) {
	for _, cell := range cells {
		x := l.x(cell) + l.pitch/2
		shapes = append(shapes,
			Shape{Kind: Box, X: x - 2.5, Y: cellTop - 62, W: 5, H: 126, R: 2.5, Fill: Wall},
			Shape{Kind: Label, X: x, Y: cellTop - 70, Text: "wall", Size: 13, Bold: true, Fill: Wall})
	}
	return shapes
}

func (l Layout) flag(pin picture.Pin, phase float64) []Shape {
	near := func(cell int) float64 { return clamp(l.x(cell), -l.pitch, l.Width+l.pitch) }
	x, color := lerp(near(pin.Was), near(pin.Cell), phase)+l.pitch/5, Ink
	if pin.Tone != text.Plain {
		color = toneColor(pin.Tone)
	}
	pennant := pathCommand("M", x, cellTop-2) + "v-36l18 7l-18 7"
	return []Shape{{Kind: Curve, D: pennant, Fill: color, Stroke: color, Thick: 2}}
}

// marker draws a tag that points down at its cell.
func (l Layout) marker(pin picture.Pin, phase float64) []Shape {
	const size, height, tip = 12, 19, 6
	x, y := l.curve(pin.Was, pin.Cell).at(phase)
	if pin.Was == pin.Cell {
		y = arcFoot
	}
	color, width := toneColor(pin.Tone), textWidth(pin.Label, size)+10
	return []Shape{
		{Kind: Curve, D: pathCommand("M", x, y+2) + "l-6-8h12z", Fill: color},
		{Kind: Box, X: x - width/2, Y: y + 2 - tip - height, W: width, H: height, R: 4, Fill: color},
		{Kind: Label, X: x, Y: y - 9.5, Text: pin.Label, Size: size, Bold: true, Fill: Panel},
	}
}

// Handles are the parts of a stage that are there to be used, not to be read.
type Handles struct {
	Append   bool // a plus after the last cell
	Selected int  // the cell with a ring, or -1
	Tip      int  // the cell above which the selected cell's arc can be grabbed, or -1
}

// With returns the stage of an array of n cells with handles on top.
func (s Scene) With(h Handles, l Layout, n int) Scene {
	var layer []Shape
	lo, hi := l.Visible()
	if h.Append && n < hi {
		plus := disc(l.x(n), cellTop+30, 18, Panel)
		plus.Stroke, plus.Thick = Dim, 1.2
		layer = append(layer, plus, stroke(pathCommand("M", l.x(n)-6, cellTop+30)+"h12m-6-6v12", Ink, 1.8))
	}
	if h.Selected >= max(lo, 0) && h.Selected < hi {
		ring := l.Box(h.Selected)
		ring.X, ring.Y, ring.W, ring.H, ring.R = ring.X-3, ring.Y-3, ring.W+6, ring.H+6, ring.R+3
		ring.Stroke, ring.Thick = Ink, 2.5
		layer = append(layer, ring)
	}
	if h.Tip >= max(lo, 0) && h.Tip < hi {
		x, y := l.x(h.Tip), float64(cellTop-26)
		knob := disc(x, y, 12, Panel)
		knob.Stroke, knob.Thick = Current, 2
		layer = append(layer, knob, stroke(pathCommand("M", x-3, y-4)+"l-4 4l4 4m6 0l4-4l-4-4", Current, 1.8))
	}
	s.Layers = append(slices.Clip(s.Layers), layer)
	return s
}
