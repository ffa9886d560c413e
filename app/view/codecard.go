package view

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A codeCard shows the listing of the built-in approach that is playing, with its
// variables and what is true of them.
type codeCard struct {
	*shell
	listed listingKey // the key when the listing was last scrolled
}

// A listingKey changes whenever the current line may have moved out of its box.
type listingKey struct {
	approach string
	language *lang.Language
	line     trace.Line
	height   int
}

// render returns the card, with the given elements in its head.
func (c *codeCard) render(l *lesson.Lesson, head ...*dom.Node) *dom.Node {
	return dom.El("section", "card code",
		dom.El("div", "card-head", head...),
		c.listing(), variables(c.m.Screen.Source(), c.m.Language, variable),
		dom.When(!c.narrow, c.explanation(l)),
	).Label("Code")
}

func (c *codeCard) language() *dom.Node {
	languages := lang.Where((*lang.Language).HasListings)
	var names []string
	for _, language := range languages {
		names = append(names, language.Name)
	}
	setLanguage := func(i int) model.Action { return model.Send(message.SetLanguage{Language: languages[i]}) }
	return c.choice("Language", names, slices.Index(languages, c.m.Language), setLanguage).TestID("language")
}

func (c *codeCard) listing() *dom.Node {
	source := c.m.Screen.Source()
	e, code := source.Event(), source.Code(c.m.Language)
	view := &listingView{Code: code, Row: code.Find(e.Line)}
	for _, v := range e.Vars {
		view.Vars = append(view.Vars, trace.Var{Name: v.Name, Tone: v.Tone})
	}
	return &dom.Node{UI: view}
}

// plain returns only the listing and the variables.
func (c *codeCard) plain(class string) *dom.Node {
	return dom.El("section", class, c.listing(), variables(c.m.Screen.Source(), c.m.Language, variable)).Label("Code")
}

func (c *codeCard) tools() *dom.Node {
	code := func() string { return c.m.Screen.Source().Code(c.m.Language).Text() }
	edit := func() { c.do(model.Send(message.OpenCode{Text: code(), Language: c.m.Language})) }
	copyIt := func() { c.do(model.Send(message.Copy{Text: code(), What: "the " + c.m.Language.Name + " code"})) }
	return dom.El("div", "card-foot",
		dom.When(canRunCode(),
			dom.Button("btn quiet", dom.Text("Edit and run this code")).OnClick(edit).TestID("edit-code")),
		dom.Button("btn quiet", dom.Text("Copy the code")).OnClick(copyIt).TestID("copy-code"))
}

// explanation returns what is true at this step, or before the first the approach's idea.
func (c *codeCard) explanation(l *lesson.Lesson) *dom.Node {
	e := c.m.Screen.Source().Event()
	title, words := "What stays true", e.Invariant
	if words == nil {
		title, words = "The idea", text.Text{{Text: l.Idea}}
	}
	reads := dom.When(e.Reads > 0, dom.Words("span", "hint", text.Count(e.Reads, "cell")+" read").TestID("reads"))
	return dom.El("div", "explanation", dom.Words("h3", "", title), reads, prose("p", "", words))
}

// afterRender keeps the current line in view.
func (c *codeCard) afterRender() {
	box, source := dom.ByID("listing"), c.m.Screen.Source()
	if !box.Truthy() || source == nil || source.Pos() == 0 && c.listed.line == "" {
		return // asking for the height would lay out the page
	}
	key := listingKey{source.Name(), c.m.Language, source.Event().Line, box.Get("clientHeight").Int()}
	if key != c.listed {
		c.listed = key
		scrollListing(box)
	}
}
