package view

import "github.com/jumpgame/jumpgame/app/view/dom"

// A glyph is the outline of an icon, on a grid of 20.
type glyph string

const (
	glyphEnd    glyph = "M15 5v10M5 5l7 5-7 5z"
	glyphBack   glyph = "M12 5l-5 5 5 5"
	glyphNext   glyph = "M8 5l5 5-5 5"
	glyphDown   glyph = "M6 8l4 4 4-4"
	glyphUndo   glyph = "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9"
	glyphRedo   glyph = "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3"
	glyphPlus   glyph = "M10 5v10M5 10h10"
	glyphMinus  glyph = "M5 10h10"
	glyphPlay   glyph = "M6 5l9 5-9 5z"
	glyphReplay glyph = "M16 10a6 6 0 11-2-4.5M15 2.5V6h-3.5"
	glyphDice   glyph = "M6 3h8a3 3 0 013 3v8a3 3 0 01-3 3H6a3 3 0 01-3-3V6a3 3 0 013-3z" +
		"M7 7h.1M13 7h.1M10 10h.1M7 13h.1M13 13h.1"
	glyphAfter  glyph = "M2 4h5v12H2zM14 7v6M11 10h6"
	glyphTrash  glyph = "M4 6h12M8 6V4h4v2M6 6l1 10h6l1-10"
	glyphTick   glyph = "M4 11l4 4 8-9"
	glyphCross  glyph = "M5 5l10 10M15 5L5 15"
	glyphExport glyph = "M10 3v10M6 9l4 4 4-4M4 16h12"
	glyphPencil glyph = "M4 16l1-4 8-8 3 3-8 8z"
	glyphMore   glyph = "M4 9.5v1M10 9.5v1M16 9.5v1M3.5 10h1M9.5 10h1M15.5 10h1"
)

func icon(g glyph) *dom.Node {
	return dom.Markup(`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">` +
		`<path d="` + string(g) + `"></path></svg>`)
}

func logo() *dom.Node {
	return dom.Markup(`<svg class="logo" viewBox="0 0 30 28" aria-hidden="true">` +
		`<path d="M5 21C7 3 25 3 27 21"></path><circle cx="5" cy="21" r="4"></circle></svg>`)
}
