package scene

// ballRadius returns the size of the ball, which follows that of the cells.
func (l Layout) ballRadius() float64 { return min(clamp(l.pitch*0.17, 8, 18), l.top()/6) }

// ballX returns where the ball rests.
func (m *motion) ballX() float64 { return m.near(m.x(m.after.Ball.Cell), overhang) }

// ball draws the ball, if there is one.
func (m *motion) ball() []Part {
	if !m.after.Ball.Shown {
		return nil
	}
	r := m.ballRadius()
	shapes := sphere(m.ballX(), m.top()-r, r)
	return []Part{{Shapes: shapes, Track: m.ballTrack(), IsBall: true, Cell: m.after.Ball.Cell}}
}

// sphere draws a ball around a point.
func sphere(x, y, r float64) []Shape {
	shapes := []Shape{disc(x, y, r, Ball)}
	for _, size := range []float64{0.74, 0.58, 0.44, 0.32, 0.2} { // a highlight that is brightest in its middle
		shine := disc(x-0.42*r*(1-size), y-0.5*r*(1-size), size*r, Shine)
		shine.Fade = 0.5 + 0.5*size
		shapes = append(shapes, shine)
	}
	return shapes
}

// ballPose returns the pose of a ball whose foot is at x, y, and which is squashed by a share of its height.
func (m *motion) ballPose(x, y, squash float64) Pose {
	return scaled(m.ballX(), m.top(), 1+0.9*squash, 1-squash).moved(x-m.ballX(), y-m.top())
}

func (m *motion) ballTrack() (track Track) {
	if m.misses() && !m.after.Ball.Stuck {
		return m.fallShort()
	}
	startX := m.ballX()
	if len(m.flights) > 0 {
		startX = m.curve(m.flights[0].From, m.flights[0].To).x1
	}
	if m.appears {
		tiny := scaled(m.ballX(), m.top(), 0.2, 0.2).moved(startX-m.ballX(), 0)
		track = Track{{0, tiny}, {min(appearSeconds, m.departs), m.ballPose(startX, m.top(), 0)}}
	}
	for k, f := range m.flights {
		track = append(track, m.fly(f, k > 0)...)
	}
	return append(track, m.settle()...)
}

// fly returns the keyframes of a flight, up to the one before it lands. A ball that bounces starts squashed.
func (m *motion) fly(f flight, bounces bool) (track Track) {
	const slowEnoughToSquash = 0.15 // seconds
	c := m.curve(f.From, f.To)
	if f.throughGap {
		c.rise = m.ballRadius() // it only skims the wide cell, since its hops there are not known
	}
	pieces := piecesFor(f.seconds)
	for k := range pieces {
		share, squash := float64(k)/float64(pieces), 0.0
		if k == 0 && bounces && f.seconds > slowEnoughToSquash {
			squash = 0.26
		}
		x, y := c.at(share)
		track = append(track, Keyframe{f.start + share*f.seconds, m.ballPose(x, y, squash)})
	}
	return track
}

// settle returns the keyframes from the last landing on. At the flag the ball bounces once, and at
// the wall or on a dead end it tries one more jump, and bumps.
func (m *motion) settle() Track {
	x, top, last := m.ballX(), m.top(), len(m.flights)-1
	after := func(share, dx, dy, squash float64) Keyframe {
		return Keyframe{m.arrives + share*settleSeconds, m.ballPose(x+dx, top-dy, squash)}
	}
	switch {
	case last >= 0 && m.flights[last].To != m.after.Ball.Cell: // it goes on out of view
		c := m.curve(m.flights[last].From, m.flights[last].To)
		return Track{{m.arrives, m.ballPose(c.x2, top, 0)}, {m.arrives, Pose{}}}
	case m.bumps():
		dx, dy := max(m.pitch/2-wallWidth/2-0.75*m.ballRadius(), 0), m.wallHeight()*0.55
		return Track{
			after(0, 0, 0, 0.26), after(0.14, 0.35*dx, 0.55*dy, 0), after(0.28, 0.7*dx, 0.9*dy, 0),
			after(0.4, dx, dy, -0.28), after(0.54, 0.62*dx, 0.88*dy, 0), after(0.7, 0.28*dx, 0.5*dy, 0),
			after(0.86, 0, 0, 0.2), after(1, 0, 0, 0),
		}
	case last >= 0 && m.after.Ball.Final:
		dy := m.ballRadius()
		return Track{
			after(0, 0, 0, 0.3), after(0.18, 0, 0.7*dy, -0.06), after(0.36, 0, dy, 0), after(0.54, 0, 0.7*dy, 0),
			after(0.72, 0, 0, 0.12), after(0.9, 0, 0, 0),
		}
	case last >= 0:
		return Track{after(0, 0, 0, 0.24), {m.arrives + m.seconds*0.25, Pose{}}}
	}
	return nil
}
