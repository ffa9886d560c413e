package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A paper is what the browser prints in place of a view that shows a run. It is filled
// just before printing, which does not wait for go-app to render.
type paper struct {
	*shell
	next printout
}

// A printout is a kind of page.
type printout uint8

const (
	handout printout = iota // which the browser's own Print gives
	worksheet
	worksheetKey
)

func (p *paper) render() *dom.Node { return dom.El("div", "paper").ID("paper") }

func (p *paper) start() {
	fill := dom.Callback(func(app.Value) { dom.ByID("paper").Set("innerHTML", p.content()) })
	app.Window().Call("addEventListener", "beforeprint", fill)
	app.Window().Call("matchMedia", "print").Call("addEventListener", "change", dom.Callback(func(e app.Value) {
		if e.Get("matches").Bool() {
			fill.Invoke()
		} else {
			dom.ByID("paper").Set("innerHTML", "")
		}
	}))
	app.Window().Call("addEventListener", "afterprint", dom.Callback(func(app.Value) { p.next = handout }))
}

func (p *paper) content() string {
	builtIn, isBuiltIn := p.m.Screen.Source().(*lesson.Run)
	switch {
	case p.m.Screen.Source() == nil && !p.m.Tour.On:
		return ""
	case p.next == worksheet:
		return p.run().Worksheet()
	case p.next == worksheetKey:
		return p.run().Key()
	case !isBuiltIn, p.m.Screen.HidesVerdict(): // the proof of a wrong approach names an answer
		return p.run().Handout(nil)
	}
	l := builtIn.Lesson
	notes := []export.Note{{Heading: "The idea", Text: l.Idea + " " + l.Time + " time, " + l.Space + " space."}}
	for _, c := range l.Proof {
		notes = append(notes, export.Note{Heading: c.Label, Text: c.Text})
	}
	return p.run().Handout(notes)
}

// print opens the browser's dialog, once the menu has gone.
func (p *paper) print(next printout) {
	p.next = next
	p.do(model.Freeze{})
	p.ctx.Defer(func(app.Context) {
		app.Window().Call("setTimeout", app.Window().Get("print").Call("bind", app.Window().JSValue()))
	})
}
