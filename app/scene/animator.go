package scene

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
)

// An Animator draws one picture after another. It remembers what is on the stage, so that each
// new transition takes over from where the last has got to. The zero Animator has shown nothing.
type Animator struct {
	transition picture.Transition
	from       moment
	motion     *motion
	seconds    float64 // how long the motion takes
}

// Draw returns the next scene. elapsed is the seconds since the latest transition began,
// and draw returns the picture of the cells from lo up to hi.
func (a *Animator) Draw(
	t picture.Transition, elapsed float64, l Layout, draw func(lo, hi int) picture.Picture,
) Scene {
	switch {
	case t.Kind != picture.Ongoing && a.motion != nil:
		a.transition, a.from = t, a.motion.momentAt(elapsed)
	case t.Kind != picture.Ongoing:
		a.transition = t
	case elapsed >= a.seconds:
		a.transition = picture.Transition{Kind: picture.Cut}
	}
	l, p := framing(a.transition, a.from.layout, l, draw)
	a.motion = newMotion(a.from, p, a.transition, l)
	s := a.motion.scene()
	a.seconds = s.Seconds()
	return s
}

// Cell returns a cell of the latest picture, or nil if that does not hold it.
func (a *Animator) Cell(i int) *picture.Cell { return a.motion.after.Cell(i) }

// Ball returns the ball of the latest picture.
func (a *Animator) Ball() picture.Ball { return a.motion.after.Ball }

// Scrolling returns the position in the row at which the view starts at a time, and whether it is
// still on its way then.
func (a *Animator) Scrolling(elapsed float64) (first float64, scrolling bool) {
	m := a.motion
	return m.firstAt(elapsed), m.camera.At(elapsed) != Pose{}
}

// firstAt returns the position in the row at which the view starts at a time.
func (m *motion) firstAt(time float64) float64 { return m.Slot(margin - m.camera.At(time).X) }

// momentAt returns the state of the reach, the ball and the view at a time.
func (m *motion) momentAt(time float64) moment {
	at := moment{picture: *m.after, layout: Layout{Size: m.Size, pitch: m.pitch, left: m.left}}
	if pose := m.camera.At(time); pose.X != 0 && pose.ShrinkX == 0 {
		at.layout.left = margin - m.firstAt(time)*m.pitch
	}
	if k := slices.IndexFunc(m.extensions, func(t extension) bool { return time < t.end() }); k >= 0 {
		limitReach(&at.picture, m.extensions[k].was)
	}
	if k := slices.IndexFunc(m.flights, func(f flight) bool { return time < f.end() }); k >= 0 {
		f := m.flights[k]
		at.hop, at.flown = f.Hop, max(time-f.start, 0)/f.seconds
		limitWay(&at.picture, f.From)
	}
	return at
}

// limitReach changes a picture of the solution so that no cell after reach is shown as reachable.
func limitReach(p *picture.Picture, reach int) {
	p.Reach, p.Cells, p.Bands, p.Walls = reach, slices.Clone(p.Cells), slices.Clone(p.Bands), nil
	p.Paint(reach+1, p.Len, picture.Unreachable)
	for k := range p.Bands {
		if !p.Bands[k].Bracket {
			p.Bands[k].Hi = reach
		}
	}
}

// limitWay puts the ball back on an earlier cell of its way, and takes back the arcs of its later hops.
func limitWay(p *picture.Picture, cell int) {
	ball := picture.Ball{Shown: true, Cell: cell}
	p.Arcs = slices.Clone(p.Arcs)
	for _, hop := range p.Ball.Way {
		if hop.To <= cell {
			ball.Way = append(ball.Way, hop)
		} else {
			p.Arcs = slices.DeleteFunc(p.Arcs, func(a picture.Arc) bool { return a.From == hop.From && a.To == hop.To })
		}
	}
	p.Ball = ball
}
