package scene

import (
	"math"
	"testing"

	"github.com/jumpgame/jumpgame/app/picture"
)

// shade returns how much the tints that are visible at a time cover the ground at x.
func shade(s Scene, x, time float64) float64 {
	ground := 1.0
	for _, p := range s.Parts {
		for _, shape := range p.Shapes {
			if shape.Fill == Heat && shape.X <= x && x < shape.X+shape.W {
				ground *= 1 - (1-shape.Fade)*(1-p.Track.At(time).Fade)
			}
		}
	}
	return 1 - ground
}

func TestALaneMovesFromItsFirstMomentToItsLast(t *testing.T) {
	moments := []picture.Moment{
		{Cell: 0, Reads: []int{1, 0, 0}}, {Cell: 1, Reads: []int{1, 1, 0}}, {Cell: 0, Reads: []int{2, 1, 0}},
		{Cell: 2, Reads: []int{2, 1, 1}},
	}
	draw := func(kind picture.TransitionKind, moments ...picture.Moment) Scene {
		return Lane(picture.Lane{Nums: []int{1, 1, 1}, Moments: moments}, picture.Transition{Kind: kind}, 300)
	}
	moving, first, last := draw(picture.Step, moments...), draw(picture.Cut, moments[0]), draw(picture.Cut, moments...)
	for cell := range 3 {
		x := laneMargin + laneMaxPitch*(float64(cell)+0.5)
		starts, ends := shade(moving, x, 0), shade(moving, x, AtRest)
		if math.Abs(starts-shade(first, x, 0)) > 1e-9 || math.Abs(ends-shade(last, x, 0)) > 1e-9 || ends <= starts {
			t.Errorf("cell %d goes from the shade %v to %v", cell, starts, ends)
		}
	}
	pointer := moving.Parts[len(moving.Parts)-1].Track
	if math.Round(pointer.At(0).X) != -2*laneMaxPitch || pointer.At(AtRest) != (Pose{}) || last.Seconds() > 0 {
		t.Errorf("the pointer has the track %v", pointer)
	}
}
