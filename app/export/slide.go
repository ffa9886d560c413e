// Package export writes any run as files: pictures, a looping GIF, a trace table, and pages to print.
package export

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Slide is one step, as an export shows it.
type Slide struct {
	Picture picture.Picture
	Caption text.Text
	Credit  string // the small print
	Dark    bool
}

// An Image is an SVG document, and the size in pixels at which to paint it.
type Image struct {
	SVG           string
	Width, Height int
}

// Image returns the slide at rest, sized to be sharp on a projector.
func (s *Slide) Image() Image {
	const lines, scale = 1, 3
	return s.image(scene.Stage(s.Picture, s.layout()), scene.AtRest, lines, scale)
}

func (s *Slide) theme() scene.Theme {
	if s.Dark {
		return scene.Dark
	}
	return scene.Light
}

func (s *Slide) layout() scene.Layout {
	const leastWidth = 560 // for the caption
	return scene.Sized(s.Picture.First, len(s.Picture.Cells), leastWidth)
}

// image draws the slide's stage at a time, with room for lines of caption.
func (s *Slide) image(stage scene.Scene, time float64, lines int, scale float64) Image {
	card := scene.Card(stage, s.Caption, s.Credit, lines)
	return Image{card.SVG(s.theme(), s.Caption.String(), time), int(scale * card.Width), int(scale * card.Height)}
}
