package export

import "github.com/jumpgame/jumpgame/app/scene"

// A Movie is a GIF in the making. Only the browser has the fonts, so the
// caller has each [Movie.Next] image painted, and adds its pixels.
type Movie struct {
	frames []frame
	lines  int // of caption, in the longest
	done   int
	gif    *gifWriter
}

// A frame is a slide at one phase of its motion.
type frame struct {
	*Slide
	phase float64
	delay int // in hundredths of a second
}

// newMovie starts a movie of one or more slides of the same size.
func newMovie(slides []*Slide) *Movie {
	// A short run has room in the file for motion, and time to be read.
	const shortRun, hop, hopDelay, lastDelay = 30, 5, 6, 300
	phases, delay := 1, 90
	if len(slides) <= shortRun {
		phases, delay = hop, 140
	}
	m := new(Movie)
	for i, s := range slides {
		m.lines = max(m.lines, len(scene.Wrap(s.Caption, s.layout().Width)))
		for k := 1; k < phases && i > 0; k++ {
			m.frames = append(m.frames, frame{s, float64(k) / hop, hopDelay})
		}
		m.frames = append(m.frames, frame{s, 1, delay})
	}
	m.frames[len(m.frames)-1].delay = lastDelay
	first := m.Next()
	m.gif = newGIFWriter(first.Width, first.Height, slides[0].theme())
	return m
}

// Progress returns how many frames are done, of how many.
func (m *Movie) Progress() (done, total int) { return m.done, len(m.frames) }

// Next returns the image of the next frame.
func (m *Movie) Next() Image {
	const scale = 1.25
	s := m.frames[m.done]
	return s.image(s.phase, m.lines, scale)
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
