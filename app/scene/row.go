package scene

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// underCells draws the pointers and then the rows, and returns where they end.
func (m *motion) underCells() (parts []Part, bottom float64) {
	const nameHeight = 15
	p, top := m.after, m.bandTop()
	y, sharing := top-2, map[int]int{} // how many pointers each cell has so far
	if p.PointerLines > 0 {
		y = top + 11 + float64(nameHeight*p.PointerLines)
	}
	for _, pin := range p.Pointers {
		x, color := m.x(pin.Cell), toneColor(pin.Tone)
		sharing[pin.Cell]++
		base := top + 3 + float64(nameHeight*sharing[pin.Cell])
		shapes := []Shape{{Kind: Label, X: x, Y: base, Text: pin.Label, Size: 13, Bold: true, Fill: color}}
		if sharing[pin.Cell] == 1 {
			shapes = append(shapes, Shape{Kind: Curve, D: pathCommand("M", x, top-4) + "l6 9h-12z", Fill: color})
		}
		parts = append(parts, part(m.pointerTrack(pin), shapes...))
		y = max(y, base+8)
	}
	left := m.Box(p.First).X
	for _, row := range p.Rows {
		line, height := Shape{Y: y, H: 26}, 30.0
		name := Shape{Kind: Label, X: left - 6, Y: y + 17.5, Text: row.Name, Size: 13, Anchor: End, Fill: Dim}
		// A name with no room to the left of its row goes above it.
		if row.Name != "" && name.X < textWidth(row.Name, name.Size) {
			name.X, name.Y, name.Anchor = margin, y+9, Start
			line, height = Shape{Y: y + 13, H: 20}, 34
		}
		if row.Into == nil {
			parts = append(parts, part(nil, append(m.row(row, line), name)...))
		} else {
			parts = append(parts, m.collapse(row, line, name)...)
		}
		y += height
	}
	return parts, y
}

// row draws the words of a row, at the height of line.
func (m *motion) row(row picture.Row, line Shape) (shapes []Shape) {
	for k, word := range row.Entries {
		shapes = append(shapes, chip(word, m.x(m.after.First+k), m.cellWidth(), line)...)
	}
	return shapes
}

// chip draws a word on its tint, unless it is empty.
func chip(word text.Span, x, width float64, line Shape) []Shape {
	if word.Text == "" {
		return nil
	}
	label := Shape{Kind: Label, X: x, Y: line.Y + line.H/2 + 4.5, Text: word.Text, Size: 12.5, Bold: true}
	label.Fill, label.Within = toneColor(word.Tone), width-2
	return []Shape{{Kind: Box, X: x - width/2, Y: line.Y, W: width, H: line.H, R: 6, Fill: toneBack(word.Tone)}, label}
}

// collapse draws the pin that a row becomes. In a step, the words up to it slide onto it,
// the later ones fade, and then its label takes over.
func (m *motion) collapse(row picture.Row, line, name Shape) (parts []Part) {
	pin, width := row.Into, textWidth(row.Into.Label, 12.5)+16
	result := chip(text.Span{Text: pin.Label, Tone: pin.Tone}, min(m.x(pin.Cell), m.Width-margin-width/2), width, line)
	if m.transition.Kind != picture.Step {
		return []Part{part(nil, result...)}
	}
	slides, merges := m.seconds*0.8, m.seconds*0.2
	for k, word := range row.Entries {
		cell, track := m.after.First+k, fadeOut(0, slides)
		if cell <= pin.Cell {
			arrived := Pose{X: m.x(pin.Cell) - m.x(cell)}
			gone := Pose{X: arrived.X, Fade: 1}
			track = append(glide(0, slides, Pose{}, arrived), Keyframe{slides, arrived}, Keyframe{m.seconds, gone})
		}
		parts = append(parts, part(track, chip(word, m.x(cell), m.cellWidth(), line)...))
	}
	return append(parts, part(fadeOut(0, slides), name), part(fadeIn(slides, merges), result...))
}
