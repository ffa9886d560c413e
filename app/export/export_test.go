package export

import (
	"bytes"
	"encoding/csv"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/scene"
)

func TestGIFDecodesToItsFrames(t *testing.T) {
	bounds := image.Rect(0, 0, 300, 200)
	frame := func(spot image.Rectangle) *image.RGBA {
		img := image.NewRGBA(bounds)
		for c, area := range []image.Rectangle{bounds, spot} {
			v := scene.Dark.RGB([]scene.Color{scene.Panel, scene.Wall}[c])
			draw.Draw(img, area, image.NewUniform(color.RGBA{v[0], v[1], v[2], 255}), image.Point{}, draw.Src)
		}
		return img
	}
	frames := []*image.RGBA{frame(image.Rect(5, 5, 50, 60)), frame(image.Rect(30, 40, 300, 90))}
	g := newGIFWriter(300, 200, scene.Dark)
	g.add(frames[0].Pix, 10)
	g.add(frames[1].Pix, 20)
	g.add(frames[1].Pix, 5)

	got, err := gif.DecodeAll(bytes.NewReader(g.finish()))
	if err != nil || got.LoopCount != 0 || !slices.Equal(got.Delay, []int{10, 25}) {
		t.Fatalf("%+v, %v", got, err)
	}
	screen := image.NewRGBA(bounds)
	for i, part := range got.Image {
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
		if !bytes.Equal(screen.Pix, frames[i].Pix) {
			t.Errorf("frame %d differs", i)
		}
	}
	if got.Image[1].Rect != image.Rect(5, 5, 300, 90) {
		t.Errorf("the second frame covers %v", got.Image[1].Rect)
	}
}

func TestTablesKeepTextAsText(t *testing.T) {
	table := Table{{"step", "line", "a", "b", "c", "d", "e"},
		{"1", "a || b", "=1+1", "-2", "@x", `say "hi", ok`, "*nums[i]*"}}

	rows, err := csv.NewReader(strings.NewReader(table.CSV())).ReadAll()
	want := []string{"1", "a || b", "'=1+1", "-2", "'@x", `say "hi", ok`, "*nums[i]*"}
	if err != nil || !slices.Equal(rows[1], want) {
		t.Errorf("%q, %v", rows, err)
	}
	md := table.Markdown("<b>")
	if !strings.HasPrefix(md, `\<b>`) || !strings.Contains(md, "`a \\|\\| b`") ||
		!strings.Contains(md, `\*nums\[i\]\*`) {
		t.Error(md)
	}
}

func TestCSVGuardsFormulasAfterWhiteSpace(t *testing.T) {
	check := func(cell, want string) {
		t.Helper()
		rows, err := csv.NewReader(strings.NewReader(Table{{"a", cell}}.CSV())).ReadAll()
		if err != nil || rows[0][1] != want {
			t.Errorf("%q: got %q, %v; want %q", cell, rows, err, want)
		}
	}
	for _, space := range []string{"", " ", "   ", "\t", "\r", "\n", " \t", "\u00a0", "\u3000"} {
		for _, formula := range []string{"=1+1", "+A1", "-A1", "@SUM(A1)"} {
			check(space+formula, "'"+space+formula)
		}
	}
	for _, cell := range []string{"", " ", "-2", "  far = 0"} {
		check(cell, cell)
	}
}
