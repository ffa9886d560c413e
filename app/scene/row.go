package scene

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// underCells draws the pointers and then the rows, and returns where they end.
func (l Layout) underCells(p *picture.Picture, phase float64) (shapes []Shape, bottom float64) {
	const nameHeight = 15
	y, sharing := float64(bandY-2), map[int]int{} // how many pointers each cell has so far
	if p.PointerLines > 0 {
		y = float64(bandY + 11 + nameHeight*p.PointerLines)
	}
	for _, pin := range p.Pointers {
		x, color := l.x(pin.Cell), toneColor(pin.Tone)
		sharing[pin.Cell]++
		if sharing[pin.Cell] == 1 {
			shapes = append(shapes, Shape{Kind: Curve, D: pathCommand("M", x, bandY-4) + "l6 9h-12z", Fill: color})
		}
		base := float64(bandY + 3 + nameHeight*sharing[pin.Cell])
		shapes = append(shapes, Shape{Kind: Label, X: x, Y: base, Text: pin.Label, Size: 13, Bold: true, Fill: color})
		y = max(y, base+8)
	}
	left := l.Box(p.First).X
	for _, row := range p.Rows {
		line, height := Shape{Y: y, H: 26}, 30.0
		name := Shape{Kind: Label, X: left - 6, Y: y + 17.5, Text: row.Name, Size: 13, Anchor: End, Fill: Dim}
		// A name with no room to the left of its row goes above it.
		if row.Name != "" && name.X < textWidth(row.Name, name.Size) {
			name.X, name.Y, name.Anchor = margin, y+9, Start
			line, height = Shape{Y: y + 13, H: 20}, 34
		}
		if row.Into != nil {
			name.Fade = phase
		}
		shapes = append(append(shapes, l.row(row, p.First, line, phase)...), name)
		y += height
	}
	return shapes, y
}

// row draws the words of a row, at the height of line. In a row that collapses, those
// up to its pin slide onto it, the later ones fade, and the pin's label takes over.
func (l Layout) row(row picture.Row, first int, line Shape, phase float64) (shapes []Shape) {
	chip := func(word text.Span, x, width, fade float64) {
		if word.Text != "" && fade < 1 {
			back, ink, base := toneBack(word.Tone), toneColor(word.Tone), line.Y+line.H/2+4.5
			shapes = append(shapes,
				Shape{Kind: Box, X: x - width/2, Y: line.Y, W: width, H: line.H, R: 6, Fill: back, Fade: fade},
				Shape{Kind: Label, X: x, Y: base, Text: word.Text, Size: 12.5, Bold: true, Fill: ink, Fade: fade})
		}
	}
	const slideEnds = 0.8 // of the phase
	slide, merge := min(phase/slideEnds, 1), max(phase-slideEnds, 0)/(1-slideEnds)
	for k, word := range row.Entries {
		x, fade := l.x(first+k), 0.0
		switch {
		case row.Into == nil:
		case first+k > row.Into.Cell:
			fade = slide
		default:
			x, fade = lerp(x, l.x(row.Into.Cell), slide), merge
		}
		chip(word, x, l.Box(0).W, fade)
	}
	if pin := row.Into; pin != nil {
		width := textWidth(pin.Label, 12.5) + 16
		chip(text.Span{Text: pin.Label, Tone: pin.Tone}, min(l.x(pin.Cell), l.Width-margin-width/2), width, 1-merge)
	}
	return shapes
}
