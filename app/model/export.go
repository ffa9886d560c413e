package model

import (
	"math"
	"strconv"

	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/scene"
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
		pictures = "Only " + strconv.Itoa(exportCells) + " of " + lesson.Count(m.Array.Len(), "cell") + ", around the action. "
	}
	steps := func(limit int) string {
		first, last, whole := m.stretch(limit)
		if whole {
			return ""
		}
		return "Only steps " + lesson.Number(first) + " to " + lesson.Number(last) + "."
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

// A slide is one step, as an export shows it.
type slide struct {
	picture lesson.Picture
	caption lesson.Text
	credit  string
}

// slide returns the step that is shown. An array that is too wide is cut to
// start at the cell first, or as near as keeps the action in the picture.
func (m *Model) slide(first int) slide {
	s := slide{caption: m.Narration(), credit: "Jump Game"}
	if f, running := m.Frame(); running {
		if f.At < first+1 || f.At > first+exportCells-3 {
			first = f.At - exportCells/2
		}
		s.credit += " · " + m.Lesson.Name + " · step " + lesson.Number(m.Player.Pos())
	} else {
		s.caption = lesson.Verdict(m.Array.Truth)
	}
	first = max(min(first, m.Array.Len()-exportCells), 0)
	s.picture = m.Picture(first, first+exportCells)
	if n := m.Array.Len(); n > exportCells {
		s.credit += lesson.Say(" · indices # to # of # cells", first, first+exportCells-1, n).String()
	}
	return s
}

func (s slide) layout() scene.Layout { return scene.Snug(s.picture.First, len(s.picture.Cells), 560) }

func (s slide) card(phase float64, lines int) scene.Scene {
	return scene.Card(scene.Stage(s.picture, s.layout(), phase), s.caption, s.credit, lines)
}

// Title names the run.
func (m *Model) Title() string {
	if m.View != Watch {
		return "nums = " + summary(m.Array.nums, 100)
	}
	return m.Lesson.Name + " on " + summary(m.Array.nums, 100)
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
	Theme  scene.Theme
}

func (e Export) apply(m *Model) {
	if m.Popup = NoPopup; m.View != Watch {
		return
	}
	Stop{}.apply(m)
	switch e.Format {
	case SVG, PNG:
		s := m.slide(int(m.Camera.First))
		card := s.card(1, 1)
		svg, name := card.SVG(e.Theme, s.caption.String()), m.fileName("-step-"+strconv.Itoa(m.Player.Pos()))
		if e.Format == SVG {
			m.emit(Download{name + ".svg", "image/svg+xml", []byte(svg)})
		} else {
			const scale = 3
			m.emit(Paint{SVG: svg, Width: int(scale * card.Width), Height: int(scale * card.Height), SaveAs: name + ".png"})
		}
	case GIF:
		m.startMovie(e.Theme)
	case Markdown:
		title := m.Title()
		m.emit(Download{m.fileName(".md"), "text/markdown", []byte(m.table().Markdown(title))})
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

// Paint turns an SVG document into pixels. With SaveAs the browser downloads
// them as a PNG, and without it answers with [Painted].
type Paint struct {
	SVG           string
	Width, Height int
	SaveAs        string
	Serial        int
}

func (Paint) effect() {}

// Print prints the page. It is both the action and its effect.
type Print struct{}

func (Print) effect() {}

func (p Print) apply(m *Model) {
	Stop{}.apply(m)
	m.Popup, m.Selected, m.Player.phase = NoPopup, -1, 1
	m.emit(p)
}

// Present fills the screen with the stage, or stops doing so. It is both the
// action and its effect.
type Present bool

func (Present) effect() {}

func (p Present) apply(m *Model) {
	if m.Presenting != bool(p) {
		SetView(Watch).apply(m)
		m.Presenting, m.Popup, m.Selected = bool(p), NoPopup, -1
		m.fitCamera()
		m.emit(p)
	}
}
