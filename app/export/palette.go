package export

import (
	"math"

	"github.com/jumpgame/jumpgame/app/scene"
)

type rgb [3]byte

// unchanged is the index of the clear colour.
const unchanged = 0

// A palette holds a theme's exact colours, and the blends of each ink with
// each ground that smooth edges consist of. So nothing needs dithering.
type palette struct {
	colors  [256]rgb
	used    int
	nearest map[rgb]byte
}

func newPalette(t scene.Theme) *palette {
	p := &palette{used: unchanged + 1, nearest: map[rgb]byte{}}
	blend := func(ground, ink scene.Color, part, whole int) {
		from, to := t.RGB(ground), t.RGB(ink)
		for i := range from {
			p.colors[p.used][i] = byte((int(from[i])*(whole-part) + int(to[i])*part) / whole)
		}
		p.used++
	}
	grounds := []scene.Color{scene.Panel, scene.Page,
		scene.ReachBack, scene.CurrentBack, scene.WallBack, scene.PathBack}
	inks := []scene.Color{scene.Ink, scene.Dim, scene.Reach, scene.Current, scene.Wall, scene.Path}
	// Few shades keep the file small; with fewer than these, text looks rough.
	const shades = 6
	for _, ground := range grounds {
		blend(ground, ground, 0, 1)
		for _, ink := range inks {
			for part := 1; part <= shades; part++ {
				blend(ground, ink, part, shades)
			}
		}
	}
	for part := 1; part <= shades; part++ {
		blend(scene.Panel, scene.Ball, part, shades)
		blend(scene.Ball, scene.Shine, part, shades)
	}
	return p
}

// index returns the index of the colour nearest to c.
func (p *palette) index(c rgb) byte {
	best, known := p.nearest[c]
	if known {
		return best
	}
	least := math.MaxInt
	for i := unchanged + 1; i < p.used; i++ {
		distance := 0
		for k, v := range p.colors[i] {
			distance += (int(v) - int(c[k])) * (int(v) - int(c[k]))
		}
		if distance < least {
			best, least = byte(i), distance
		}
	}
	p.nearest[c] = best
	return best
}
