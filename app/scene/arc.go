package scene

import (
	"math"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// An arcCurve is the parabola of a jump, which the ball follows too.
type arcCurve struct{ x1, x2, foot, rise float64 }

// overhang is how far out of view the end of an arc may be. An end that is farther is moved closer,
// so that a very long jump still leaves the stage as an arc.
const overhang = 260

// curve returns the curve between two cells. A longer jump is higher, but leaves room for the ball.
func (l Layout) curve(from, to int) arcCurve {
	c := arcCurve{x1: l.near(l.x(from), overhang), x2: l.near(l.x(to), overhang), foot: l.top()}
	wanted, room := 26+0.5*c.width(), max(l.top()-2*l.ballRadius()-2, 8)
	c.rise = wanted * room / math.Hypot(wanted, room)
	return c
}

func (c arcCurve) width() float64 { return math.Abs(c.x2 - c.x1) }

// at returns the point above a share of the way from one end to the other.
func (c arcCurve) at(share float64) (x, y float64) {
	return lerp(c.x1, c.x2, share), c.foot - 4*c.rise*share*(1-share)
}

// piecesFor returns into how many straight pieces to cut a way along a curve. It is even, so that one ends at the top.
func piecesFor(seconds float64) int { return 2 * int(clamp(seconds/0.06, 1, 8)) }

// grow returns the track that draws the curve in a period. Its tip keeps pace with a ball.
func (c arcCurve) grow(p period) Track {
	pieces := piecesFor(p.seconds)
	lengths := make([]float64, pieces+1) // the length of the curve up to the end of each piece
	for k := range pieces {
		x1, y1 := c.at(float64(k) / float64(pieces))
		x2, y2 := c.at(float64(k+1) / float64(pieces))
		lengths[k+1] = lengths[k] + math.Hypot(x2-x1, y2-y1)
	}
	track := make(Track, pieces+1)
	for k, length := range lengths {
		track[k] = Keyframe{p.start + p.seconds*float64(k)/float64(pieces), Pose{Undrawn: 1 - length/lengths[pieces]}}
	}
	track[0].Undrawn = 1.02 // at 1, the line's round end would show as a dot
	return track
}

// arc draws a jump.
func (l Layout) arc(a picture.Arc) Shape {
	c := l.curve(a.From, a.To)
	d := pathCommand("M", c.x1, c.foot) + pathCommand("Q", (c.x1+c.x2)/2, c.foot-2*c.rise, c.x2, c.foot)
	line := Shape{Kind: Curve, D: d, Stroke: toneColor(a.Tone), Thick: 1.6, Fade: 0.4}
	switch a.Weight {
	case picture.Strong:
		line.Thick, line.Fade = clamp(l.pitch/32, 2.6, 4.4), 0
	case picture.Dashed:
		line.Dashed, line.Fade = true, 0.2
		if a.Tone == text.Path {
			line.Thick = 2.4 // a missed path is what the picture is meant to show
		}
	}
	return line
}

// inView reports whether any part of a jump can be seen at some time.
func (l Layout) inView(a picture.Arc) bool {
	return l.x(a.To) > -l.extraLeft && l.x(a.From) < l.Width+l.extraRight
}

// arcs draws the jumps. An old one fades, and a new one grows.
func (m *motion) arcs() (parts []Part) {
	for _, a := range m.before.Arcs {
		if m.inView(a) && !slices.Contains(m.after.Arcs, a) {
			parts = append(parts, part(fadeOut(0, m.seconds/3), m.arc(a)))
		}
	}
	for _, a := range m.after.Arcs {
		if m.inView(a) {
			parts = append(parts, m.arcPart(a))
		}
	}
	return slices.Concat(parts, m.hopNumbers(), []Part{part(nil, m.distantEnds()...)})
}

func (m *motion) arcPart(a picture.Arc) Part {
	line, when := m.arc(a), period{0, m.seconds * 0.6}
	f, flown := m.flightAlong(a.From, a.To)
	sameJump := func(old picture.Arc) bool { return old.From == a.From && old.To == a.To && !m.before.Proved }
	switch {
	case flown && a.Tone == text.Path:
		when = f.period
	case slices.Contains(m.before.Arcs, a):
		return part(nil, line)
	case flown && !m.after.Proved:
		when = f.period
	case slices.ContainsFunc(m.before.Arcs, sameJump):
		return part(fadeIn(0, m.seconds/3), line)
	case m.after.Proved && a.Tone != text.Current:
		when = period{m.spreadEnds, wallSeconds}
	}
	if line.Dashed {
		return part(fadeIn(when.start, when.seconds), line)
	}
	line.Grows = true
	return part(m.curve(a.From, a.To).grow(when), line)
}

// hopNumbers counts the ball's hops at the tops of their arcs, where there is room.
func (m *motion) hopNumbers() (parts []Part) {
	const radius, leastPitch, most = 10, 40, 99
	for _, hop := range m.after.Ball.Way {
		arc := picture.Arc{From: hop.From, To: hop.To, Tone: text.Path, Weight: picture.Strong}
		if m.pitch < leastPitch || hop.Number > most || !slices.Contains(m.after.Arcs, arc) {
			continue
		}
		x, y := m.curve(hop.From, hop.To).at(0.5)
		number := Shape{Kind: Label, X: x, Y: y + 4.2, Text: strconv.Itoa(hop.Number), Size: 12, Bold: true}
		number.Fill = Panel
		var appear Track
		if f, flown := m.flightAlong(hop.From, hop.To); flown {
			appear = glide(f.start+0.7*f.seconds, 0.16, scaled(x, y, 0, 0), Pose{})
		}
		parts = append(parts, part(appear, disc(x, y, radius, Path), number))
	}
	return parts
}

// distantEnds names the ends of strong arcs that are far off the stage.
func (m *motion) distantEnds() (names []Shape) {
	var from, to Shape
	for _, a := range m.after.Arcs {
		if a.Weight != picture.Strong || m.x(a.To) < 0 || m.x(a.From) > m.Width {
			continue
		}
		name := Shape{Kind: Label, Y: 12, Size: 13, Bold: true, Fill: toneColor(a.Tone)}
		if m.x(a.From) < -m.pitch*4 {
			from, from.X, from.Anchor, from.Text = name, margin, Start, "← from "+text.Number(a.From)
		}
		if m.x(a.To) > m.Width+m.pitch*4 {
			to, to.X, to.Anchor, to.Text = name, m.Width-margin, End, "to "+text.Number(a.To)+" →"
		}
	}
	return slices.DeleteFunc([]Shape{from, to}, func(name Shape) bool { return name.Text == "" })
}

// fans lets each cell that extends the reach, and an edited one, show its landings for a moment.
func (m *motion) fans() (parts []Part) {
	edited := m.transition.Cell
	showsEdit := m.transition.Kind == picture.Edit && m.after.Cell(edited) != nil
	for _, t := range m.extensions {
		if t.cell >= 0 {
			parts = append(parts, m.fan(t.cell, text.Reach, t.period)...)
		}
		showsEdit = showsEdit && t.cell != edited
	}
	pointedAt := func(a picture.Arc) bool { return a.From == edited && a.Tone == text.Current }
	if showsEdit && !slices.ContainsFunc(m.after.Arcs, pointedAt) {
		parts = append(parts, m.fan(edited, text.Current, period{0, 0.2})...)
	}
	return parts
}

// fan draws every landing of a cell in a period, and then lets them fade.
func (m *motion) fan(cell int, tone text.Tone, p period) []Part {
	const stays, fades = 0.25, 0.4
	arcs := m.after.Landings(cell, m.after.Cell(cell).Value, tone)
	if len(arcs) == 0 {
		return nil
	}
	var lines []Shape
	for _, a := range arcs {
		line := m.arc(a)
		line.Thick, line.Dashed, line.Grows, line.Fade = min(line.Thick, 2.4), false, true, 2*line.Fade
		lines = append(lines, line)
	}
	track := m.curve(cell, arcs[len(arcs)-1].To).grow(p)
	return []Part{part(append(track, fadeOut(p.end()+stays, fades)...), lines...)}
}
