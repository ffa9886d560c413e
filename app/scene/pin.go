package scene

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

const wallWidth = 5

// wallHeight returns how far a wall rises above the cells.
func (l Layout) wallHeight() float64 { return min(l.cellHeight()*1.1, l.top()-18) }

// walls lets a new wall rise once the reach has stopped, and an old one sink.
func (m *motion) walls() (parts []Part) {
	flat := scaled(0, m.bottom(), 1, 0)
	flat.Fade = 1
	for _, cell := range m.before.Walls {
		if !slices.Contains(m.after.Walls, cell) && m.after.Cell(cell) != nil {
			parts = append(parts, part(glide(0, wallSeconds, Pose{}, flat), m.wall(cell)...))
		}
	}
	for _, cell := range m.after.Walls {
		var rise Track
		if !slices.Contains(m.before.Walls, cell) {
			rise = glide(m.spreadEnds, wallSeconds, flat, Pose{})
		}
		parts = append(parts, part(rise, m.wall(cell)...))
	}
	return parts
}

// wall draws a wall with its label.
func (l Layout) wall(cell int) []Shape {
	bar := l.wallBar(cell)
	label := Shape{Kind: Label, X: bar.X + bar.W/2, Y: bar.Y - 6, Text: "wall", Size: 13, Bold: true, Fill: Wall}
	label.Within = l.pitch - 2
	return []Shape{bar, label}
}

// wallBar draws a bar to the right of a cell.
func (l Layout) wallBar(cell int) Shape {
	x, y := l.x(cell)+(l.pitch-wallWidth)/2, l.top()-l.wallHeight()
	return Shape{Kind: Box, X: x, Y: y, W: wallWidth, H: l.bottom() + 2 - y, R: wallWidth / 2.0, Fill: Wall}
}

// slide returns the track of something that has moved along the row from the cell was.
func (m *motion) slide(was, cell int) Track {
	from := m.near(m.x(was), m.pitch) - m.near(m.x(cell), m.pitch)
	return glide(0, m.seconds*0.7, Pose{X: from}, Pose{})
}

// flag draws the flag, which is up while the ball is at it.
func (m *motion) flag() []Part {
	if m.after.Len == 0 {
		return nil
	}
	pin, color := m.after.Flag, Ink
	if pin.Tone != text.Plain {
		color = toneColor(pin.Tone)
	}
	height := min(clamp(m.cellHeight()*0.68, 36, 72), m.top()-4)
	x, y := m.near(m.x(pin.Cell), 2*m.pitch)+max(m.cellWidth()*0.3, m.ballRadius()+2), m.top()-height
	pole, drop := stroke(pathCommand("M", x, m.top()-1)+pathCommand("V", y), color, 2.2), height*0.48
	pennant := func(y float64, fill Color) Shape {
		w, h := min(height*0.5, m.pitch*0.62), height*0.38
		if lastSlotEnds := m.x(pin.Cell) + m.pitch/2; lastSlotEnds < m.Width {
			w = min(w, m.Width-x-2) // with no append button, the last cell is at the edge
		}
		return Shape{Kind: Curve, D: pathCommand("M", x+1, y) + pathCommand("l", w, h/2, -w, h/2) + "z", Fill: fill}
	}
	up, down := pennant(y, Path), pennant(y+drop, color)

	const seconds = 0.28
	wasUp := m.before.AtFlag() && len(m.flights) == 0
	switch {
	case m.after.AtFlag() && wasUp:
		return []Part{part(nil, pole, up)}
	case m.after.AtFlag():
		return []Part{
			part(nil, pole),
			part(glide(m.arrives, seconds, Pose{Y: drop, Fade: 1}, Pose{}), up),
			part(glide(m.arrives, seconds, Pose{}, Pose{Y: -drop, Fade: 1}), down),
		}
	case m.before.AtFlag():
		return []Part{part(nil, pole), part(glide(0, seconds, Pose{Y: -drop}, Pose{}), down)}
	case pin.Tone != text.Plain && m.before.Len > 0: // it is a goal that moves
		return []Part{part(m.slide(m.before.Flag.Cell, pin.Cell), pole, down)}
	}
	return []Part{part(nil, pole, down)}
}

// distantFlag tells a player where the flag is, if it is out of view.
func (m *motion) distantFlag() []Part {
	if !m.after.Ball.Playable || m.x(m.after.Flag.Cell) < m.Width {
		return nil
	}
	sign := Shape{Kind: Label, X: m.Width - margin, Y: m.bandTop() + 16, Size: 13, Bold: true, Anchor: End, Fill: Ink}
	sign.Text = "flag on " + text.Number(m.after.Flag.Cell) + " →"
	return []Part{part(nil, sign)}
}

// marker draws a tag that points down at its cell. It slides, since an index that scans makes no jump.
func (m *motion) marker() []Part {
	const size, height, tip = 12, 19, 6
	pin, old := m.after.Marker, m.before.Marker
	if pin.Label == "" {
		return nil
	}
	track := fadeIn(0, m.seconds/2)
	if old.Label != "" {
		track = m.slide(old.Cell, pin.Cell)
	}
	x, y := m.x(pin.Cell), m.top()-2
	color, width := toneColor(pin.Tone), textWidth(pin.Label, size)+10
	return []Part{part(track,
		Shape{Kind: Curve, D: pathCommand("M", x, y) + "l-6-8h12z", Fill: color},
		Shape{Kind: Box, X: x - width/2, Y: y - tip - height, W: width, H: height, R: 4, Fill: color},
		Shape{Kind: Label, X: x, Y: y - 11.5, Text: pin.Label, Size: size, Bold: true, Fill: Panel},
	)}
}

// pointerTrack returns the track of a pointer under the cells.
func (m *motion) pointerTrack(pin picture.Pin) Track {
	for _, old := range m.before.Pointers {
		if old.Label == pin.Label {
			return m.slide(old.Cell, pin.Cell)
		}
	}
	return fadeIn(0, m.seconds/2)
}
