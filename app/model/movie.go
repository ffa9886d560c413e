package model

import (
	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/scene"
)

// A Movie is a GIF in the making. The browser paints one shot at a time, so
// the page stays alive, and the app may change meanwhile.
type Movie struct {
	name  string
	theme scene.Theme
	lines int // of caption, in the longest
	shots []shot
	done  int
	gif   *export.GIF
}

// A shot is a slide at one phase of its motion.
type shot struct {
	*slide
	phase float64
	delay int // in hundredths of a second
}

// Progress returns how many frames are done, of how many.
func (v *Movie) Progress() (done, total int) { return v.done, len(v.shots) }

func (m *Model) startMovie(theme scene.Theme) {
	// A short run has room in the file for motion, and time to be read.
	const shortRun, hop, hopDelay, lastDelay = 30, 5, 6, 300
	v := &Movie{name: m.fileName(".gif"), theme: theme}
	first, last, _ := m.stretch(gifSteps)
	phases, delay := 1, 90
	if last-first < shortRun {
		phases, delay = hop, 140
	}
	window := int(m.Camera.First)
	m.visit(first, last, func(int) {
		s := m.slide(window)
		window, v.lines = s.picture.First, max(v.lines, len(scene.Wrap(s.caption, s.layout().Width)))
		for k := 1; k < phases && len(v.shots) > 0; k++ {
			v.shots = append(v.shots, shot{&s, float64(k) / hop, hopDelay})
		}
		v.shots = append(v.shots, shot{&s, 1, delay})
	})
	v.shots[len(v.shots)-1].delay = lastDelay
	m.Movie = v
	m.shoot()
}

// shoot asks for the pixels of the next shot.
func (m *Model) shoot() {
	const scale = 1.25
	v := m.Movie
	s := v.shots[v.done]
	card := s.card(s.phase, v.lines)
	m.paints++
	p := Paint{SVG: card.SVG(v.theme, ""), Width: int(scale * card.Width), Height: int(scale * card.Height), Serial: m.paints}
	if v.gif == nil {
		v.gif = export.NewGIF(p.Width, p.Height, v.theme)
	}
	m.emit(p)
}

// Painted brings the pixels of a [Paint]: four bytes each, or none if it failed.
type Painted struct {
	Serial int
	RGBA   []byte
}

func (p Painted) apply(m *Model) {
	v := m.Movie
	switch {
	case p.RGBA == nil:
		m.Movie = nil
		m.warn("This browser would not draw the picture. SVG should still work.")
	case v != nil && p.Serial == m.paints:
		v.gif.Add(p.RGBA, v.shots[v.done].delay)
		if v.done++; v.done < len(v.shots) {
			m.shoot()
			return
		}
		m.Movie = nil
		m.emit(Download{v.name, "image/gif", v.gif.Finish()})
	}
}

// CancelMovie abandons the GIF.
type CancelMovie struct{}

func (CancelMovie) apply(m *Model) { m.Movie = nil }
