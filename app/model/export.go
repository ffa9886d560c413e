package model

import (
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/text"
)

// What an export holds at most. Both runs of steps lie within what a cursor
// remembers, so going back after them is cheap.
const (
	exportCells = 20
	gifSteps    = 100
	tableSteps  = 2000
)

// stretch returns the steps that an export of at most limit steps holds: the
// whole run, or else those from the current one.
func (m *Model) stretch(limit int) (first, last int, whole bool) {
	total, known := m.Player.Total()
	if known && total <= limit {
		return 1, total, true
	}
	first = max(min(m.Player.Pos(), total-limit+1), 1)
	return first, min(first+limit-1, total), false
}

// Omissions says what the exports will leave out: pictures, the GIF, and the
// trace table. Each is "" if that is nothing.
func (m *Model) Omissions() (pictures, gif, table string) {
	if m.Array.Len() > exportCells {
		pictures = "Only " + strconv.Itoa(exportCells) + " of " + text.Count(m.Array.Len(), "cell") + ", around the action. "
	}
	steps := func(limit int) string {
		first, last, whole := m.stretch(limit)
		if whole {
			return ""
		}
		return "Only steps " + text.Number(first) + " to " + text.Number(last) + "."
	}
	return pictures, pictures + steps(gifSteps), steps(tableSteps)
}

// visit calls f with the run at each position from first to last, and then
// puts the run back.
func (m *Model) visit(first, last int, f func(pos int)) {
	line := m.Player.line
	defer line.seek(line.pos(), math.MaxInt)
	for pos := first; pos <= last; pos++ {
		line.seek(pos, math.MaxInt)
		f(pos)
	}
}

// slide returns the step that is shown. An array that is too wide is cut to
// start at the cell first, or as near as keeps the action in the picture.
func (m *Model) slide(first int, dark bool) *export.Slide {
	s := &export.Slide{Caption: m.Narration(), Credit: "Jump Game", Dark: dark}
	if f, running := m.Frame(); running {
		if f.At < first+1 || f.At > first+exportCells-3 {
			first = f.At - exportCells/2
		}
		s.Credit += " · " + m.Lesson.Name + " · step " + text.Number(m.Player.Pos())
	} else {
		s.Caption = text.Verdict(m.Array.Truth)
	}
	first = max(min(first, m.Array.Len()-exportCells), 0)
	s.Picture = m.Picture(first, first+exportCells)
	if extent := s.Picture.Extent(); extent != "" {
		s.Credit += " · " + extent
	}
	return s
}

// Title names the run.
func (m *Model) Title() string {
	if m.View != Watch {
		return "nums = " + text.Array(m.Array.nums, 100)
	}
	return m.Lesson.Name + " on " + text.Array(m.Array.nums, 100)
}

func (m *Model) fileName(suffix string) string { return "jump-game-" + m.Lesson.ID + suffix }

// A Format is a kind of file to export.
type Format uint8

// The formats.
const (
	SVG Format = iota
	PNG
	GIF
	Markdown
	CSV
)

// Export downloads the current step or the run. It works only in [Watch].
type Export struct {
	Format Format
	Dark   bool
}

func (e Export) apply(m *Model) {
	if m.Popup = NoPopup; m.View != Watch {
		return
	}
	Stop{}.apply(m)
	step := "-step-" + strconv.Itoa(m.Player.Pos())
	switch e.Format {
	case SVG:
		m.emit(Download{m.fileName(step + ".svg"), "image/svg+xml", []byte(m.slide(int(m.Camera.First), e.Dark).Image().SVG)})
	case PNG:
		m.emit(Paint{Image: m.slide(int(m.Camera.First), e.Dark).Image(), SaveAs: m.fileName(step + ".png")})
	case GIF:
		m.Movie, m.movieName = export.NewMovie(m.slides(e.Dark)), m.fileName(".gif")
		m.shoot()
	case Markdown:
		m.emit(Download{m.fileName(".md"), "text/markdown", []byte(m.table().Markdown(m.Title()))})
	case CSV:
		m.emit(Download{m.fileName(".csv"), "text/csv", []byte(m.table().CSV())})
	}
}

func (m *Model) table() *export.Table {
	t := export.NewTable(m.Lesson, m.Language)
	first, last, _ := m.stretch(tableSteps)
	m.visit(first, last, func(pos int) {
		f, _ := m.Frame()
		t.Add(pos, f)
	})
	return t
}

func (m *Model) slides(dark bool) (slides []*export.Slide) {
	first, last, _ := m.stretch(gifSteps)
	window := int(m.Camera.First)
	m.visit(first, last, func(int) {
		s := m.slide(window, dark)
		slides, window = append(slides, s), s.Picture.First
	})
	return slides
}

// Paint turns an image into pixels. With SaveAs the browser downloads them as
// a PNG, and without it answers with [Painted].
type Paint struct {
	export.Image
	SaveAs string
	Serial int
}

func (Paint) effect() {}

// shoot asks for the pixels of the movie's next frame.
func (m *Model) shoot() {
	m.paints++
	m.emit(Paint{Image: m.Movie.Next(), Serial: m.paints})
}

// Painted brings the pixels of a [Paint]: four bytes each, or none if it failed.
type Painted struct {
	Serial int
	RGBA   []byte
}

func (p Painted) apply(m *Model) {
	switch {
	case p.RGBA == nil:
		m.Movie = nil
		m.warn("This browser would not draw the picture. SVG should still work.")
	case m.Movie != nil && p.Serial == m.paints:
		if file := m.Movie.Add(p.RGBA); file != nil {
			m.Movie = nil
			m.emit(Download{m.movieName, "image/gif", file})
		} else {
			m.shoot()
		}
	}
}

// CancelMovie abandons the GIF.
type CancelMovie struct{}

func (CancelMovie) apply(m *Model) { m.Movie = nil }
