package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/scene"
)

// The logo is an arc with a dot on its left foot, on a square tile.
// The SVG and the PNGs are drawn from these same numbers.
const (
	tileSize   = 64.0
	tileCorner = 14.0
	arcWidth   = 6.0
	dotRadius  = 7.5
)

type point struct{ x, y float64 }

// arc holds the control points of a cubic Bézier curve.
var arc = [4]point{{16, 43}, {19, 8}, {49, 8}, {52, 46}}

// drawIcons returns the icons that the page and the manifest name.
func drawIcons() (files, error) {
	icons := files{"icon.svg": iconSVG()}
	for _, icon := range []struct {
		name         string
		size         int
		corner, zoom float64
	}{
		{"icon-192.png", 192, tileCorner, 1},
		{"icon-512.png", 512, tileCorner, 1},
		{"icon-maskable.png", 512, 0, 0.75}, // a launcher may keep only the central circle of 80%
		{"apple-touch-icon.png", 180, 0, 0.9},
	} {
		data, err := iconPNG(icon.size, icon.corner, icon.zoom)
		if err != nil {
			return nil, err
		}
		icons[icon.name] = data
	}
	return icons, nil
}

func iconSVG() []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]g %[1]g">`+
		`<rect width="%[1]g" height="%[1]g" rx="%g" fill="%s"/>`+
		`<path d="M%g %gC%g %g %g %g %g %g" fill="none" stroke="%s" stroke-width="%g" stroke-linecap="round"/>`+
		`<circle cx="%g" cy="%g" r="%g" fill="%s"/></svg>`,
		tileSize, tileCorner, scene.Light.CSS(scene.Panel),
		arc[0].x, arc[0].y, arc[1].x, arc[1].y, arc[2].x, arc[2].y, arc[3].x, arc[3].y,
		scene.Light.CSS(scene.Reach), arcWidth,
		arc[0].x, arc[0].y, dotRadius, scene.Light.CSS(scene.Current))
}

// iconPNG draws the tile at size pixels a side, with corners of the given
// radius and the logo scaled by zoom about the centre.
func iconPNG(size int, corner, zoom float64) ([]byte, error) {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	unit := float64(size) / tileSize
	tile, curve, dot := image.NewAlpha(img.Rect), image.NewAlpha(img.Rect), image.NewAlpha(img.Rect)
	place := func(p point) point {
		const mid = tileSize / 2
		return point{(mid + (p.x-mid)*zoom) * unit, (mid + (p.y-mid)*zoom) * unit}
	}
	near, far := corner*unit, (tileSize-corner)*unit
	cover(tile, point{near, near}, point{far, far}, near)
	for i := range size + 1 { // a disc every pixel or two makes a smooth stroke
		p := place(onArc(float64(i) / float64(size)))
		cover(curve, p, p, arcWidth/2*zoom*unit)
	}
	foot := place(arc[0])
	cover(dot, foot, foot, dotRadius*zoom*unit)

	for _, layer := range []struct {
		mask *image.Alpha
		ink  scene.Color
	}{{tile, scene.Panel}, {curve, scene.Reach}, {dot, scene.Current}} {
		v := scene.Light.RGB(layer.ink)
		c := color.RGBA{v[0], v[1], v[2], 0xff}
		draw.DrawMask(img, img.Rect, image.NewUniform(c), image.Point{}, layer.mask, image.Point{}, draw.Over)
	}
	var b bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&b, paletted(img))
	return b.Bytes(), err
}

// paletted returns img in its first 256 colours, which makes a far smaller file.
func paletted(img *image.RGBA) image.Image {
	var palette color.Palette
	for pixel := range slices.Chunk(img.Pix, 4) {
		c := color.Color(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
		if len(palette) < 256 && !slices.Contains(palette, c) {
			palette = append(palette, c)
		}
	}
	out := image.NewPaletted(img.Rect, palette)
	draw.Draw(out, img.Rect, img, image.Point{}, draw.Src)
	return out
}

// onArc returns the point of the arc at t, from 0 to 1.
func onArc(t float64) point {
	var p point
	s := 1 - t
	for i, w := range [4]float64{s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t} {
		p.x += w * arc[i].x
		p.y += w * arc[i].y
	}
	return p
}

// cover adds to mask all that lies within r of the rectangle from lo to hi:
// a rounded rectangle, or a disc if lo equals hi. The edge is antialiased.
func cover(mask *image.Alpha, lo, hi point, r float64) {
	for y := int(lo.y - r - 1); y <= int(hi.y+r+1); y++ {
		for x := int(lo.x - r - 1); x <= int(hi.x+r+1); x++ {
			cx, cy := float64(x)+0.5, float64(y)+0.5
			dx, dy := max(lo.x-cx, cx-hi.x), max(lo.y-cy, cy-hi.y)
			distance := math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) // negative inside
			a := 0x11 * uint8(15*min(max(r-distance+0.5, 0), 1)+0.5)             // 16 shades, to fit a palette
			mask.SetAlpha(x, y, color.Alpha{A: max(a, mask.AlphaAt(x, y).A)})
		}
	}
}
