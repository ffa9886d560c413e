package scene

import (
	"math"

	"github.com/jumpgame/jumpgame/app/picture"
)

// misses reports whether the ball tries a jump that is too long.
func (m *motion) misses() bool {
	return m.transition.Kind == picture.Step && m.after.Ball.Miss != picture.Miss{}
}

// fallShort returns the track of a ball that sets out along the arc to its aim, drops on the
// farthest cell in reach, and rolls back.
func (m *motion) fallShort() (track Track) {
	const flies, rests, rolls = 0.45, 0.3, 0.35 // seconds
	ball := m.after.Ball
	aimed, landing := m.curve(ball.Cell, ball.Miss.Aim), m.near(m.x(ball.Miss.Far), overhang)
	reached := 1.0 // the share of the arc's width that it covers; all of it if both ends are out of view
	if aimed.width() > 0 {
		reached = (landing - aimed.x1) / aimed.width()
	}
	pieces := piecesFor(flies)
	for k := range pieces {
		share := float64(k) / float64(pieces)
		x, y := aimed.at(share * reached)
		track = append(track, Keyframe{share * flies, m.ballPose(x, lerp(y, m.top(), math.Pow(share, 4)), 0)})
	}
	landed := m.ballPose(landing, m.top(), 0)
	track = append(track, Keyframe{flies, m.ballPose(landing, m.top(), 0.3)}, Keyframe{flies + rests/3, landed})
	return append(track, glide(flies+rests, rolls, landed, Pose{})...)
}

// bumps reports whether the ball bumps into the wall, or into the edge of a dead end.
func (m *motion) bumps() bool {
	arrives := len(m.flights) > 0 || m.appears
	if m.after.AtWall() {
		return arrives || !m.before.AtWall()
	}
	return m.after.Ball.Stuck && (arrives || !m.before.Ball.Stuck || m.misses())
}

// barrier shows for a moment what the ball bumps into on a dead end. It does not stay, since a
// dead end need not be a wall.
func (m *motion) barrier() []Part {
	if m.after.AtWall() || !m.bumps() {
		return nil
	}
	hit := m.arrives + 0.4*settleSeconds
	track := append(fadeIn(m.arrives, hit-m.arrives), fadeOut(hit+0.1, 0.3)...)
	return []Part{part(track, m.wallBar(m.after.Ball.Cell))}
}
