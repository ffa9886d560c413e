package scene

import (
	"cmp"
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
)

// Stage draws a picture that does not move.
func Stage(p picture.Picture, l Layout) Scene {
	return Animate(p, p, picture.Transition{Kind: picture.Cut}, l)
}

// Animate draws the picture after, with tracks that lead to it from the picture before.
func Animate(before, after picture.Picture, t picture.Transition, l Layout) Scene {
	return newMotion(moment{picture: before, layout: l}, after, t, l).scene()
}

// A moment is what the stage showed when a transition began.
type moment struct {
	picture picture.Picture
	layout  Layout

	hop   picture.Hop // the hop that the ball was making, if any
	flown float64     // the share of that hop that it had completed
}

// A motion is one transition with its timing. Each part of the stage is drawn by one of its methods.
type motion struct {
	Layout
	schedule
	before, after *picture.Picture
	transition    picture.Transition
	seconds       float64 // how long a simple change takes
	camera        Track
}

func newMotion(from moment, after picture.Picture, t picture.Transition, l Layout) *motion {
	switch t.Kind {
	case picture.Opening:
		from = moment{layout: l}
	case picture.Cut, picture.Scroll:
		from = moment{picture: after, layout: from.layout}
	}
	m := &motion{Layout: l, before: &from.picture, after: &after, transition: t}
	m.seconds = cmp.Or(t.Seconds, picture.StepSeconds)
	m.planReach()
	m.planBall(from)
	m.planCamera(from.layout)
	return m
}

func (m *motion) scene() Scene {
	rows, bottom := m.underCells()
	parts := slices.Concat(m.glows(), m.cells(), rows, m.bands(), m.fans(), m.arcs(), m.walls(), m.barrier(),
		m.flag(), m.distantFlag(), m.marker(), m.ball())
	return Scene{Size: Size{m.Width, max(bottom, m.Height)}, Parts: parts, Camera: m.camera}
}
