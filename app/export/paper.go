package export

import (
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// sheetSteps is the number of rows that a worksheet has at most.
const sheetSteps = 26

// element returns an HTML element around markup.
func element(tag, class string, markup ...string) string {
	return "<" + tag + ` class="` + class + `">` + strings.Join(markup, "") + "</" + tag + ">"
}

// words returns an HTML element around text.
func words(tag, class, s string) string { return element(tag, class, html.EscapeString(s)) }

// figure returns the cells of a picture, at a size that does not depend on the screen.
func figure(p picture.Picture) string {
	const leastWidth = 760
	return element("figure", "", scene.Stage(p, scene.Sized(p.First, len(p.Cells), leastWidth), 1).SVG(scene.Light, "The cells"), words("figcaption", "", p.Extent()))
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

// Handout returns the HTML of a page with the current step, the code, and notes beside that.
func (r Run) Handout(notes []Note) string {
	e, code := r.Source.Event(), r.Source.Code(r.Language)
	var step, beside string
	if pos := r.Source.Pos(); pos > 0 {
		var vars []string
		for _, v := range e.Vars {
			vars = append(vars, words("code", "", v.Name+" = "+v.Value))
		}
		step = words("p", "step", "Step "+text.Number(pos)+". "+e.Sentence.String()) + element("p", "vars", vars...)
	}
	for _, n := range notes {
		beside += words("h3", "", n.Heading) + words("p", "", n.Text)
	}
	return words("h2", "", r.Title()) + words("p", "", text.Verdict(r.Array.Truth).String()) + figure(r.Slide().Picture) + step +
		element("div", "beside", listing(code, code.Find(e.Line)), element("div", "notes", beside))
}

// Worksheet returns the HTML of a trace table whose variables are to be filled in, and
// of its key, which begins a new page.
func (r Run) Worksheet() string {
	defer r.Source.Seek(r.Source.Pos(), math.MaxInt)
	r.Source.Seek(0, math.MaxInt) // a pupil needs every step from the first
	code, names := r.Source.Code(r.Language), r.variableNames(sheetSteps)
	head := words("th", "", "step") + words("th", "", "line")
	for _, name := range names {
		head += words("th", "", name)
	}
	var blank, key string
	var answer trace.Answer
	r.eachStep(sheetSteps, func() {
		e := r.Source.Event()
		given := words("td", "", strconv.Itoa(r.Source.Pos())) + words("td", "", strconv.Itoa(code.Find(e.Line)+1))
		filled := ""
		for _, value := range valuesOf(names, e) {
			filled += words("td", "", value)
		}
		blank += element("tr", "", given, strings.Repeat("<td></td>", len(names)))
		key, answer = key+element("tr", "", given, filled), e.Answer
	})
	table := func(rows string) string {
		return element("table", "", element("thead", "", element("tr", "", head)), rows)
	}
	task, result := "Write down each variable just after the line has run. Leave one that is not set empty.", ""
	if _, last, whole := r.steps(sheetSteps); whole && answer.Known() {
		task, result = task+" What does the code return?", "It returns "+answer.String()+"."
	} else {
		task += text.Say(" These are the first # steps.", last).String()
	}
	cells := picture.Plain(r.Array.Nums(), 0, maxCells)
	return element("section", "worksheet", words("h2", "", "Worksheet: "+r.Title()), words("p", "", task), figure(cells), listing(code, -1), table(blank)) +
		element("section", "key", words("h2", "", "Key: "+r.Title()), words("p", "", result), table(key))
}
