package export

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// element returns an HTML element around markup.
func element(tag, class string, markup ...string) string {
	return "<" + tag + ` class="` + class + `">` + strings.Join(markup, "") + "</" + tag + ">"
}

// words returns an HTML element around text.
func words(tag, class, s string) string { return element(tag, class, text.Escape(s)) }

// figure returns the cells of a picture, at a size that does not depend on the screen.
func figure(p picture.Picture) string {
	const leastWidth = 760
	stage := scene.Stage(p, scene.Sized(p.First, len(p.Cells), leastWidth))
	return element("figure", "", stage.SVG(scene.Light, "The cells", scene.AtRest), words("figcaption", "", p.Extent()))
}

// listing returns the numbered code, with one row marked unless that is -1.
func listing(code trace.Code, marked int) string {
	var rows []string
	for i, row := range code.Rows {
		class := ""
		if i == marked {
			class = "marked"
		}
		rows = append(rows, words("li", class, row.Text))
	}
	return element("ol", "listing", rows...)
}

// A Note is a paragraph with a heading.
type Note struct{ Heading, Text string }

// heading returns the top of a page.
func (r Run) heading(title string) string {
	return words("h2", "", title) + words("p", "problem", r.Note)
}

// Handout returns the HTML of a page with the current step, the code, and notes beside that.
func (r Run) Handout(notes []Note) string {
	page := r.heading(r.Title()) + words("p", "", r.Caption.String()) + figure(r.Slide().Picture)
	if r.Source == nil {
		return page
	}
	e, code := r.Source.Event(), r.Source.Code(r.Language)
	if r.pos() > 0 {
		var vars []string
		for _, v := range r.Source.Vars(r.Language) {
			vars = append(vars, words("code", "", v.Name+" = "+v.Shown()))
		}
		page += words("p", "step", "Step "+text.Number(r.pos())+". "+e.Sentence.String()) +
			element("p", "vars", vars...)
		for _, d := range trace.DetailsOf(r.Source) {
			page += element("p", "detail", words("b", "", d.Name), words("code", "", d.Text))
		}
	}
	beside := ""
	for _, n := range notes {
		beside += words("h3", "", n.Heading) + words("p", "", n.Text)
	}
	return page + element("div", "beside", listing(code, code.Find(e.Line)), element("div", "notes", beside))
}
