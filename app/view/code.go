package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A listingView is a program with its current line marked. It is a component so
// that its many tokens are compared only when that line changes, not in every frame.
type listingView struct {
	app.Compo
	Code trace.Code
	Row  int         // the index of the current row, or -1
	Vars []trace.Var // only the names and tones, for colouring
}

// Render describes the listing.
func (l *listingView) Render() app.UI {
	rows := dom.Each(l.Code.Rows, func(i int, row trace.Row) *dom.Node {
		return dom.El("span", "", l.tokens(row)).Attr("aria-current", pick(i == l.Row, "step", ""))
	})
	return dom.El("pre", "scrolls", dom.El("code", "", rows...)).ID("listing").TestID("listing").
		Attr("tabindex", "0").Group("Listing").UI
}

// tokens returns a row's text, with each variable in its colour.
func (l *listingView) tokens(row trace.Row) *dom.Node {
	var s string
	for _, t := range listing.Pieces(row.Text, l.Code.Language) {
		class := [...]string{listing.Keyword: "keyword", listing.Comment: "hint", listing.Name: ""}[t.Kind]
		for _, v := range l.Vars {
			if t.Kind == listing.Name && t.Text == v.Name {
				class = toneClass(v.Tone)
			}
		}
		escaped := text.Escape(t.Text)
		s += pick(class == "", escaped, `<span class="`+class+`">`+escaped+"</span>")
	}
	return dom.Markup("<span>" + s + "</span>")
}

// scrollListing brings the current line into view, without scrolling the page.
func scrollListing(box app.Value) {
	if row := dom.Find("#listing [aria-current]"); row.Truthy() {
		top, height := row.Get("offsetTop").Float(), row.Get("offsetHeight").Float()
		visible := box.Get("clientHeight").Float()
		room := min(24, max(visible-height, 0)/2) // pixels
		box.Set("scrollTop", min(max(box.Get("scrollTop").Float(), top+height+room-visible), top-room))
	}
}

// variables returns the variables of a source's current event, each made by chip.
func variables(source trace.Source, language *lang.Language, chip func(trace.Var) *dom.Node) *dom.Node {
	e := source.Event()
	chips := dom.Each(source.Vars(language),
		func(_ int, v trace.Var) *dom.Node { return chip(v).TestID("var-"+v.Name).Attr("data-value", v.Value) })
	list := dom.El("div", "variables", chips...).TestID("variables").Group("Variables")
	if row := source.Code(language).Find(e.Line); row >= 0 {
		list.Number("data-line", row+1)
	}
	return list
}

func variable(v trace.Var) *dom.Node {
	return dom.Words("span", toneClass(v.Tone), v.Name+" = "+v.Shown())
}
