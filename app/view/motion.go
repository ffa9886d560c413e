package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A motion hands the tracks of the page's scenes to the browser, which plays them.
// New markup replaces the elements, and their animations with them, so it is then played
// again from where it had got to.
type motion struct {
	transition picture.Transition // the latest that began
	scenes     []placedScene      // the scenes of the latest render
	markup     string             // the markup of all of them

	waiting    bool   // the page has just started, and its first frame has not yet begun
	restart    bool   // the latest render began a transition
	played     string // the markup whose tracks the browser has
	animations []dom.Animation
	last       dom.Animation // the animation that ends last
	lastEnds   float64       // the time at which last ends; 0 if there is no animation
	skipped    float64       // the seconds of the transition that had passed when the animations began
}

// A placedScene is a scene inside the element with an ID.
type placedScene struct {
	scene.Scene
	id string
}

// begin starts a render, which a transition leads to.
func (m *motion) begin(t picture.Transition) {
	m.scenes, m.markup = nil, ""
	if t.Kind != picture.Ongoing {
		m.transition, m.restart = t, true
	}
}

// add returns the shapes of a scene, for the element with this ID. Its tracks play after the render.
func (m *motion) add(id string, s scene.Scene) *dom.Node {
	markup := markupOf(s)
	m.scenes = append(m.scenes, placedScene{s, id})
	m.markup += markup
	return shapes(markup)
}

// elapsed returns the seconds for which the latest transition has played, by the browser's own clock.
func (m *motion) elapsed() float64 {
	switch {
	case m.restart:
		return 0
	case m.lastEnds == 0 || m.last.Finished():
		return scene.AtRest
	}
	return m.skipped + m.last.Seconds()
}

// waitForFrame plays the first tracks just before they are first painted, so that the app can take input sooner.
// A page that has opened in the background plays them when it is shown.
func (m *motion) waitForFrame(ctx app.Context) {
	m.waiting = true
	dom.BeforePaint(ctx, func() {
		m.waiting = false
		m.afterRender()
	})
}

// afterRender plays the tracks, unless the browser is playing them already.
func (m *motion) afterRender() {
	if m.waiting {
		if ball := dom.Find("." + scene.MovingClass + "[data-cell]"); ball.Truthy() {
			ball.Call("removeAttribute", "data-cell")
		}
		return
	}
	if !m.restart && m.played == m.markup {
		return
	}
	m.skipped = m.elapsed()
	for _, a := range m.animations {
		a.Cancel()
	}
	m.animations, m.lastEnds, m.played, m.restart = nil, 0, m.markup, false
	for _, s := range m.scenes {
		m.play(s)
	}
}

// play animates a scene, if its element is on the page.
func (m *motion) play(s placedScene) {
	root := dom.ByID(s.id)
	if !root.Truthy() || s.Seconds() <= m.skipped {
		return
	}
	animate := func(element app.Value, t scene.Track) dom.Animation {
		a := dom.Animate(element, t.JSON(), t.Start()-m.skipped, t.End()-t.Start())
		m.animations = append(m.animations, a)
		if t.End() > m.lastEnds {
			m.last, m.lastEnds = a, t.End()
		}
		return a
	}
	if s.Camera.End() > m.skipped {
		// Moving a group inside the svg element would lay out all its text again in each frame.
		animate(root.Get("firstElementChild"), s.Camera)
	}
	elements := root.Call("getElementsByClassName", scene.MovingClass)
	for k, part := range s.Moving() {
		if part.Track.End() <= m.skipped {
			continue
		}
		a := animate(elements.Index(k), part.Track)
		if part.IsBall {
			a.Withhold(elements.Index(k), "data-cell", strconv.Itoa(part.Cell))
		}
	}
}
