package view

import (
	"html"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/solver"
)

// A codeKey is all that the listing depends on.
type codeKey struct {
	Approach string
	Language listing.Language
	Line     solver.Line
	Running  bool
}

func (r *root) codeKey() codeKey {
	f, running := r.m.Frame()
	return codeKey{r.m.Lesson.ID, r.m.Language, f.Line, running}
}

func (r *root) codeCard() *node {
	tabs := each(listing.Languages(), func(_ int, l listing.Language) *node {
		return r.button("tab", model.SetLanguage(l), textNode(l.String())).
			testID("lang-"+l.ID()).is("aria-pressed", l == r.m.Language)
	})
	return el("section", "card code",
		el("div", "card-head",
			el("div", "tabs", tabs...).role("group").label("Language"),
			r.button("tab", model.CopyListing{}, textNode("Copy")).testID("copy-code")),
		&node{ui: &code{Key: r.codeKey()}},
	).label("Code")
}

// code is a listing. It is a component of its own so that its many tokens are
// compared only when the marked line changes, and not in every frame.
type code struct {
	app.Compo
	Key codeKey
}

// Render describes the listing.
func (c *code) Render() app.UI {
	l, _ := lesson.ByID(c.Key.Approach)
	vars, _ := l.Unstarted()
	rows := each(listing.For(l.ID, c.Key.Language).Rows, func(_ int, row listing.Row) *node {
		return el("span", "", tokens(row, vars)).attr("aria-current", pick(c.Key.Running && row.Marks(c.Key.Line), "step", ""))
	})
	return el("pre", "scrolls", el("code", "", rows...)).id("listing").testID("listing").
		attr("tabindex", "0").role("group").label("Listing").ui
}

// tokens returns a row's text, with each of vars in its colour.
func tokens(row listing.Row, vars []lesson.Var) *node {
	var s string
	for _, t := range row.Tokens {
		class := [...]string{listing.Keyword: "keyword", listing.Comment: "hint", listing.Name: "", listing.Plain: ""}[t.Kind]
		for _, v := range vars {
			if t.Kind == listing.Name && t.Text == v.Name {
				class = toneClass(v.Tone)
			}
		}
		escaped := html.EscapeString(t.Text)
		s += pick(class == "", escaped, `<span class="`+class+`">`+escaped+"</span>")
	}
	return markup("<span>" + s + "</span>")
}

// scrollCode keeps the marked line in view, without scrolling the page.
func (r *root) scrollCode() {
	key := r.codeKey()
	if key == r.dom.codeRow {
		return
	}
	r.dom.codeRow = key
	row := find("#listing [aria-current]")
	if !row.Truthy() {
		return
	}
	const room = 24 // pixels
	box := byID("listing")
	top, height := row.Get("offsetTop").Float(), row.Get("offsetHeight").Float()
	box.Set("scrollTop", min(max(box.Get("scrollTop").Float(), top+height+room-box.Get("clientHeight").Float()), top-room))
}
