// Package scene turns pictures into shapes with coordinates, and into the tracks that move them.
// One scene serves the page and every export.
package scene

import "slices"

// A Scene is a final drawing, with the tracks that lead to it. Later parts lie on top.
type Scene struct {
	Size
	Parts  []Part
	Camera Track // moves all the parts
}

// A Part is some shapes that move as one. Its track ends in the zero pose or, if the part
// is seen only on the way, in one that hides it.
type Part struct {
	Shapes []Shape
	Track  Track

	IsBall bool
	Cell   int // the cell on which the ball comes to rest
}

// Still returns a scene in which nothing moves.
func Still(size Size, shapes ...Shape) Scene {
	return Scene{Size: size, Parts: []Part{{Shapes: shapes}}}
}

// part returns a part with a track, which may be nil.
func part(t Track, shapes ...Shape) Part { return Part{Shapes: shapes, Track: t} }

// Moving returns the parts that have a track, in the order of their elements in the markup.
func (s Scene) Moving() []Part {
	return slices.DeleteFunc(slices.Clone(s.Parts), func(p Part) bool { return p.Track == nil })
}

// Seconds returns the time after which nothing moves.
func (s Scene) Seconds() float64 {
	end := s.Camera.End()
	for _, p := range s.Parts {
		end = max(end, p.Track.End())
	}
	return end
}

// ViewBox returns the scene's SVG viewBox.
func (s Scene) ViewBox() string { return "0 0 " + num(s.Width) + " " + num(s.Height) }
