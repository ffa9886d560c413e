package scene

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// A cellStyle is how a state looks. Outlines differ as well as colours.
type cellStyle struct {
	fill, stroke, ink Color
	thick             float64
	dashed            bool
}

var cellStyles = [...]cellStyle{
	picture.Unknown:     {Panel, Dim, Dim, 1.2, true},
	picture.Unreachable: {Panel, Dim, Dim, 1.2, true},
	picture.Neutral:     {Page, Dim, Ink, 1.2, false},
	picture.Reachable:   {ReachBack, Reach, Ink, 1.6, false},
	picture.OnPath:      {PathBack, Path, Ink, 2, false},
	picture.Active:      {CurrentBack, Current, Ink, 2.6, false},
	picture.Blocked:     {WallBack, Wall, Ink, 2.6, false},
	picture.InReach:     {ReachBack, Reach, Ink, 2.2, false},
}

// cells draws the cells as they end. A cell that changes is under a cover with its old look, which fades.
func (m *motion) cells() []Part {
	var still []Shape
	var covers []Part
	for i, c := range m.after.All() {
		still = append(append(still, m.cell(i, *c)...), m.index(i))
		cover := func(state picture.State, start, seconds float64) {
			if cellStyles[state] != cellStyles[c.State] {
				covers = append(covers, part(fadeOut(start, seconds), m.cover(i, c.Value, state)...))
			}
		}
		reachedAt, spreads := m.reachedAt(i)
		old := m.before.Cell(i)
		switch {
		case spreads:
			cover(picture.Reachable, m.spreadEnds, wallSeconds)
			cover(picture.Unreachable, reachedAt, fillSeconds)
		case old != nil && m.after.Ball.Playable:
			cover(old.State, m.arrives, fillSeconds)
		case old != nil:
			cover(old.State, 0, m.seconds/2)
		case m.transition.Kind == picture.Opening && i > m.after.Reach && m.after.Proved:
			cover(picture.Unreachable, m.spreadEnds, wallSeconds)
		}
	}
	return append([]Part{part(nil, append(still, m.gapCell()...)...)}, covers...)
}

// glows draws a halo behind each cell in the ball's reach. A new one appears when the ball has landed.
func (m *motion) glows() []Part {
	var old, fresh []Shape
	for i, c := range m.after.All() {
		was := m.before.Cell(i)
		switch {
		case c.State != picture.InReach:
		case was != nil && was.State == picture.InReach:
			old = append(old, m.glow(i)...)
		default:
			fresh = append(fresh, m.glow(i)...)
		}
	}
	if fresh == nil {
		return []Part{part(nil, old...)}
	}
	return []Part{part(nil, old...), part(fadeIn(m.arrives, fillSeconds), fresh...)}
}

// glow draws a halo that is strongest at the cell's edge.
func (l Layout) glow(i int) (rings []Shape) {
	for _, share := range []float64{1, 0.66, 0.33} {
		ring := l.Box(i)
		ring.Stroke, ring.Thick, ring.Fade = Reach, share*clamp(l.pitch*0.3, 12, 22), 0.88
		rings = append(rings, ring)
	}
	return rings
}

// cell draws a cell and its value.
func (l Layout) cell(i int, c picture.Cell) []Shape {
	box, style := l.Box(i), cellStyles[c.State]
	box.Fill, box.Stroke, box.Thick, box.Dashed = style.fill, style.stroke, style.thick, style.dashed
	value := strconv.Itoa(c.Value)
	fit := func() float64 { return min(box.H*0.5, box.W*0.7, (box.W-4)/textWidth(value, 1)) }
	if fit() < 11 {
		value = text.Short(c.Value)
	}
	label := Shape{Kind: Label, X: l.x(i), Y: box.Y + box.H/2 + fit()*0.36, Text: value, Size: fit(), Bold: true}
	label.Fill = style.ink
	return []Shape{box, label}
}

// cover draws a cell so that it hides the same cell in any other state.
func (l Layout) cover(i, value int, state picture.State) []Shape {
	edge := l.Box(i)
	edge.Stroke, edge.Thick = Panel, cellStyles[picture.Active].thick+0.4
	return append([]Shape{edge}, l.cell(i, picture.Cell{Value: value, State: state})...)
}

func (l Layout) index(i int) Shape {
	index := strconv.Itoa(i)
	size := min(12, (l.pitch-8)/textWidth(index, 1))
	return Shape{Kind: Label, X: l.x(i), Y: l.bottom() + 15, Text: index, Size: size, Fill: Dim}
}

// gapCell draws one wide cell for all those in the gap, if there is one.
func (l Layout) gapCell() []Shape {
	if l.gap.Len == 0 {
		return nil
	}
	box, style := l.Box(l.gap.First), cellStyles[picture.Reachable]
	box.W += (gapSlots - 1) * l.pitch
	box.Fill, box.Stroke, box.Thick = style.fill, style.stroke, style.thick
	label := Shape{Kind: Label, X: box.X + box.W/2, Y: box.Y + box.H/2 + 5, Size: 16, Bold: true, Fill: Ink}
	label.Text = "… " + text.Count(l.gap.Len, "cell") + " …"
	return []Shape{box, label}
}
