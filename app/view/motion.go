package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A motion hands the tracks of the stage and its overview to the browser, which plays them.
// New markup replaces the elements, and their animations with them, so it is then played
// again from where it had got to.
type motion struct {
	stage, strip scene.Scene // as of the latest render
	markup       string      // of both

	started    float64 // when the latest transition began, in seconds
	restart    bool    // that is still to happen, after the render
	played     string  // the markup whose tracks the browser has
	animations []dom.Animation
}

// elapsed returns the seconds for which the latest transition has played.
func (m *motion) elapsed() float64 {
	if m.restart || m.played == "" { // the prerendered page has no clock
		return 0
	}
	return dom.Now() - m.started
}

// afterRender plays the tracks, unless the browser is playing them already.
func (m *motion) afterRender() {
	if !m.restart && m.played == m.markup {
		return
	}
	for _, a := range m.animations {
		a.Cancel()
	}
	elapsed := m.elapsed()
	m.animations, m.played, m.restart, m.started = nil, m.markup, false, dom.Now()-elapsed
	m.play("#stage", m.stage, elapsed)
	m.play("#strip", m.strip, elapsed)
}

// play animates the scene that is inside the element with this selector, if that is on the page.
func (m *motion) play(selector string, s scene.Scene, elapsed float64) {
	root := dom.Find(selector)
	if !root.Truthy() || s.Seconds() <= elapsed {
		return
	}
	animate := func(element app.Value, t scene.Track) dom.Animation {
		a := dom.Animate(element, t.JSON(), t.Start()-elapsed, t.End()-t.Start())
		m.animations = append(m.animations, a)
		return a
	}
	if s.Camera.End() > elapsed {
		animate(root.Call("querySelector", ".camera"), s.Camera)
	}
	elements := root.Call("getElementsByClassName", scene.MovingClass)
	for k, part := range s.Moving() {
		if part.Track.End() <= elapsed {
			continue
		}
		a := animate(elements.Index(k), part.Track)
		if part.IsBall {
			a.Withhold(elements.Index(k), "data-cell", strconv.Itoa(part.Cell))
		}
	}
}
