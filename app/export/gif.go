package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"slices"

	"github.com/jumpgame/jumpgame/app/scene"
)

// A gifWriter writes an animation, frame by frame.
//
// It does not use image/gif, which needs every frame in memory at once and
// would add the image packages to app.wasm.
type gifWriter struct {
	width, height int
	palette       *palette
	data          []byte
	previous      []byte // the pixels of the latest frame
	delayAt       int    // the offset in data of that frame's delay
}

// newGIFWriter starts an endless loop in the colours of a theme.
func newGIFWriter(width, height int, t scene.Theme) *gifWriter {
	g := &gifWriter{width: width, height: height, palette: newPalette(t), data: []byte("GIF89a")}
	g.words(width, height)
	g.data = append(g.data, 0xf7, 0, 0) // a table of 256 colours follows
	for _, c := range g.palette.colors {
		g.data = append(g.data, c[:]...)
	}
	g.data = append(g.data, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)
	return g
}

func (g *gifWriter) words(numbers ...int) {
	for _, n := range numbers {
		g.data = binary.LittleEndian.AppendUint16(g.data, uint16(n))
	}
}

// add appends a frame that shows for delay hundredths of a second. It keeps
// rgba, which has four bytes for each pixel, row by row. Only the pixels that
// differ from the frame before are stored.
func (g *gifWriter) add(rgba []byte, delay int) {
	pixels, left, top, right, bottom := g.changes(rgba)
	g.previous = rgba
	if left >= right {
		at := g.data[g.delayAt:]
		binary.LittleEndian.PutUint16(at, binary.LittleEndian.Uint16(at)+uint16(delay))
		return
	}
	g.data = append(g.data, 0x21, 0xf9, 4, 0b101) // lay it over the last frame, with a clear colour
	g.delayAt = len(g.data)
	g.words(delay)
	g.data = append(g.data, unchanged, 0, 0x2c)
	g.words(left, top, right-left, bottom-top)
	g.data = append(g.data, 0, 8)

	var packed bytes.Buffer
	w := lzw.NewWriter(&packed, lzw.LSB, 8)
	for y := top; y < bottom; y++ {
		_, _ = w.Write(pixels[y*g.width+left : y*g.width+right]) // a Buffer does not fail
	}
	_ = w.Close()
	for block := range slices.Chunk(packed.Bytes(), 255) {
		g.data = append(append(g.data, byte(len(block))), block...)
	}
	g.data = append(g.data, 0)
}

// changes returns a frame as indices into the palette, and the box around
// those that are not unchanged.
func (g *gifWriter) changes(rgba []byte) (pixels []byte, left, top, right, bottom int) {
	pixels, left, top = make([]byte, g.width*g.height), g.width, g.height
	stride := 4 * g.width
	for y := range g.height {
		row := rgba[y*stride:][:stride]
		if g.previous != nil && bytes.Equal(row, g.previous[y*stride:][:stride]) {
			continue
		}
		for x := range g.width {
			if c := rgb(row[4*x:]); g.previous == nil || c != rgb(g.previous[y*stride+4*x:]) {
				pixels[y*g.width+x] = g.palette.index(c)
				left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), y+1
			}
		}
	}
	return pixels, left, top, right, bottom
}

// finish returns the file.
func (g *gifWriter) finish() []byte { return append(g.data, 0x3b) }
