package export

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
)

// A Movie is a GIF in the making. Only the browser has the fonts, so the
// caller has each [Movie.Next] image painted, and adds its pixels.
type Movie struct {
	frames []frame
	lines  int // the number of lines in the longest caption
	done   int
	gif    *gifWriter
}

// A frame is a slide at one time of its motion.
type frame struct {
	*Slide
	stage *scene.Scene
	time  float64 // in seconds
	delay int     // in hundredths of a second
}

// framesOf samples the tracks that lead to a slide every interval, and then holds it for a time.
// Both are in hundredths of a second.
func framesOf(s *Slide, before picture.Picture, kind picture.TransitionKind, interval, hold int) (frames []frame) {
	stage := scene.Animate(before, s.Picture, picture.Transition{Kind: kind}, s.layout())
	seconds := stage.Seconds()
	for time := 0; float64(time)/100 < seconds; time += interval {
		frames = append(frames, frame{s, &stage, float64(time) / 100, interval})
	}
	return append(frames, frame{s, &stage, scene.AtRest, hold})
}

// Movie starts a GIF of the run or, at rest, of the ball's way. It does not use the run afterwards.
func (r Run) Movie() *Movie {
	if r.AtRest() {
		const interval, hold = 3, 200
		return newMovie(framesOf(r.Slide(), picture.Picture{}, picture.Opening, interval, hold))
	}
	var slides []*Slide
	r.eachStep(gifSteps, func() {
		s := r.Slide()
		slides, r.First = append(slides, s), s.Picture.First
	})
	// A short run has room in the file for motion, and time to be read.
	const shortRun, interval, lastHold = 30, 7, 300
	var frames []frame
	for i, s := range slides {
		kind, hold := picture.Cut, 90
		if len(slides) <= shortRun {
			hold = 130
			if i > 0 {
				kind = picture.Step
			}
		}
		frames = append(frames, framesOf(s, slides[max(i-1, 0)].Picture, kind, interval, hold)...)
	}
	frames[len(frames)-1].delay = lastHold
	return newMovie(frames)
}

func newMovie(frames []frame) *Movie {
	m := &Movie{frames: frames}
	for _, f := range frames {
		m.lines = max(m.lines, len(scene.Wrap(f.Caption, f.stage.Width)))
	}
	first := m.Next()
	m.gif = newGIFWriter(first.Width, first.Height, frames[0].theme())
	return m
}

// Progress returns how many frames are done, of how many.
func (m *Movie) Progress() (done, total int) { return m.done, len(m.frames) }

// Next returns the image of the next frame.
func (m *Movie) Next() Image {
	const scale = 1.25
	f := m.frames[m.done]
	return f.image(*f.stage, f.time, m.lines, scale)
}

// Add takes the pixels of the next frame, four bytes each. After the last
// frame it returns the file, and until then nil.
func (m *Movie) Add(rgba []byte) []byte {
	m.gif.add(rgba, m.frames[m.done].delay)
	m.done++
	if m.done < len(m.frames) {
		return nil
	}
	return m.gif.finish()
}
