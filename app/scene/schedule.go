package scene

import (
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/solver"
)

// Times in seconds. Whatever the array, the ball has arrived by arrivesBy, and settles in settleSeconds.
const (
	openingPause  = 0.12 // lets the eye find the cells
	extendSeconds = 0.33 // the most time for one cell to extend the reach
	spreadSeconds = 0.7  // the most time for all such cells together
	wallSeconds   = 0.2
	fillSeconds   = 0.16 // the time for a cell to change its look
	appearSeconds = 0.14 // the time for the ball to appear on another cell
	gapSeconds    = 0.35
	arrivesBy     = 2.35
	settleSeconds = 0.42
)

// A schedule says when the reach spreads and the ball moves.
type schedule struct {
	reachBefore int
	extensions  []extension
	spreadEnds  float64

	appears          bool // the ball starts on a cell on which it was not
	flights          []flight
	departs, arrives float64
}

// A period is a stretch of time.
type period struct{ start, seconds float64 }

func (p period) end() float64 { return p.start + p.seconds }

// An extension is the growth of the reach that one cell causes.
type extension struct {
	period
	cell    int // -1 if it is out of view
	was, to int
}

// A flight is a hop of the ball, or its way through a gap.
type flight struct {
	period
	picture.Hop
	throughGap bool
}

// planReach finds the cells in the first view that extend the reach, and gives each its time.
func (m *motion) planReach() {
	m.reachBefore = min(m.before.Reach, m.after.Len-1)
	if !m.after.Proved {
		return
	}
	reach := m.reachBefore
	for i, c := range m.after.All() {
		if i > m.after.Reach || reach > m.lastInFirstView() {
			break
		}
		if i > reach {
			m.extensions = append(m.extensions, extension{cell: -1, was: reach, to: i})
			reach = i
		}
		if to := min(solver.Landing(i, c.Value), m.after.Reach); to > reach {
			m.extensions = append(m.extensions, extension{cell: i, was: reach, to: to})
			reach = to
		}
	}
	if m.transition.Kind == picture.Opening {
		m.spreadEnds = openingPause
	}
	for k := range m.extensions {
		m.extensions[k].period = period{m.spreadEnds, min(extendSeconds, spreadSeconds/float64(len(m.extensions)))}
		m.spreadEnds = m.extensions[k].end()
	}
}

// lastInFirstView returns the last cell that is in view while the reach spreads.
func (m *motion) lastInFirstView() int {
	if m.transition.Kind == picture.Opening {
		return int(m.Slot(m.Width - m.extraLeft))
	}
	return int(m.Slot(m.Width))
}

// reachedAt returns when the reach comes to a cell, and whether that happens in view.
func (m *motion) reachedAt(cell int) (time float64, inView bool) {
	last := m.lastInFirstView()
	for _, t := range m.extensions {
		if t.was < cell && cell <= min(t.to, last) {
			return t.start + t.seconds*(float64(cell-t.was)-0.5)/float64(min(t.to, last)-t.was), true
		}
	}
	return 0, false
}

// planBall gives each hop that the ball has not made yet its time.
func (m *motion) planBall(from moment) {
	was, ball := m.ballBefore(), m.after.Ball
	if !ball.Shown {
		return
	}
	m.flights = flightsOf(m.newHops())
	start := ball.Cell
	if len(m.flights) > 0 {
		start = m.flights[0].From
	}
	m.appears = m.transition.Kind != picture.Opening && (!was.Shown || was.Cell != start)

	m.departs = m.spreadEnds
	if m.transition.Kind == picture.Opening && m.after.AtWall() {
		m.departs += wallSeconds
	}
	if m.appears {
		m.departs = max(m.departs, min(appearSeconds, m.seconds/3))
	}
	m.timeFlights()
	if m.departs == 0 && len(m.flights) > 0 && m.flights[0].Hop == from.hop {
		m.departs = -from.flown * m.flights[0].seconds // it is in the air already
	}
	m.arrives = m.departs
	for k := range m.flights {
		m.flights[k].start = m.arrives
		m.arrives = m.flights[k].end()
	}
}

// ballBefore returns the ball that the motion starts from. A run does not continue with the solution's ball.
func (m *motion) ballBefore() picture.Ball {
	if m.before.Proved && !m.after.Proved {
		return picture.Ball{}
	}
	return m.before.Ball
}

// newHops returns the ball's way from where it parts from the old one.
func (m *motion) newHops() []picture.Hop {
	was, ball := m.ballBefore(), m.after.Ball
	made := func(hop picture.Hop) bool {
		outOfSight := m.before.Cell(hop.From) == nil && m.before.Cell(hop.To) == nil
		return outOfSight && hop.To <= was.Cell || slices.ContainsFunc(was.Way, func(old picture.Hop) bool {
			return old.From == hop.From && old.To == hop.To
		})
	}
	if k := slices.IndexFunc(ball.Way, func(hop picture.Hop) bool { return !made(hop) }); k >= 0 {
		return ball.Way[k:]
	}
	// A call that returns, or a jump that is taken back, goes back the way it came.
	if was.Shown && ball.Cell < was.Cell && !m.before.Proved && !m.after.Proved && !ball.Final {
		return []picture.Hop{{From: was.Cell, To: ball.Cell}}
	}
	return nil
}

// flightsOf returns a flight for each hop, and one across any gap between two hops.
func flightsOf(hops []picture.Hop) (flights []flight) {
	for k, hop := range hops {
		if k > 0 && hops[k-1].To != hop.From {
			flights = append(flights, flight{Hop: picture.Hop{From: hops[k-1].To, To: hop.From}, throughGap: true})
		}
		flights = append(flights, flight{Hop: hop})
	}
	return flights
}

// timeFlights sets how long each flight takes. A longer hop takes longer. If they do not all fit, those
// in the middle give up the most time, so that on 50 ones the first and the last hops can still be seen.
func (m *motion) timeFlights() {
	available := m.seconds * 0.7
	if m.after.Ball.Final {
		available = arrivesBy - m.departs
	}
	needed, weights := 0.0, 0.0
	weight := func(k int) float64 { return m.flights[k].seconds / float64(2+min(k, len(m.flights)-1-k)) }
	for k, f := range m.flights {
		if f.throughGap {
			available -= min(gapSeconds, available/2)
			continue
		}
		m.flights[k].seconds = clamp(0.1+0.028*math.Sqrt(m.curve(f.From, f.To).width()), 0.3, 0.6)
		needed, weights = needed+m.flights[k].seconds, weights+weight(k)
	}
	for k, f := range m.flights {
		switch {
		case f.throughGap:
			m.flights[k].seconds = gapSeconds
		case needed > available:
			m.flights[k].seconds = available * weight(k) / weights
		}
	}
}

// flightAlong returns the flight along a jump, and whether there is one.
func (m *motion) flightAlong(from, to int) (flight, bool) {
	for _, f := range m.flights {
		if f.From == from && f.To == to && !f.throughGap {
			return f, true
		}
	}
	return flight{}, false
}
