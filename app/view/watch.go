package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
	"github.com/jumpgame/jumpgame/app/watch"
)

// A watchScreen plays one approach beside its code.
type watchScreen struct {
	*ui
	player playerCard
	listed listingKey // as of the latest scroll of the listing
}

// A listingKey changes whenever the current line may have moved out of its box.
type listingKey struct {
	lesson   *lesson.Lesson
	language trace.Language
	line     trace.Line
	height   int
}

func (w *watchScreen) render() *dom.Node {
	if w.m.Tour.On {
		return dom.El("div", pick(w.m.ShowsRun(), "watch", "watch no-code"), dom.Nothing(), dom.Nothing(),
			w.player.render(w.m.Narration()), dom.When(w.m.ShowsRun(), w.codeCard()))
	}
	return dom.El("div", "watch",
		dom.El("div", "question",
			dom.Words("h2", "", "Can you reach the last cell?").TestID("question"),
			dom.El("p", "hint", dom.Words("span", "wide", "Start on the first. "), dom.Text("From a cell, jump any distance up to its number."))),
		w.approaches(),
		w.player.render(w.m.Narration()),
		w.codeCard(),
	)
}

// inGroups returns one element for each group, given one for each of its approaches.
func inGroups(each func(*lesson.Lesson) *dom.Node, group func(title string, entries ...*dom.Node) *dom.Node) []*dom.Node {
	return dom.Each(lesson.Groups(), func(_ int, g lesson.Group) *dom.Node {
		var entries []*dom.Node
		for _, l := range lesson.All() {
			if l.Group == g {
				entries = append(entries, each(l))
			}
		}
		return group(g.String(), entries...)
	})
}

// approaches returns a button for each approach. A phone has a menu instead.
func (w *watchScreen) approaches() *dom.Node {
	if w.narrow {
		return dom.Nothing()
	}
	return dom.El("div", "approaches", inGroups(func(l *lesson.Lesson) *dom.Node {
		return w.textButton(l.Name, model.ToWatch(watch.Choose(l.ID))).TestID("algo-"+l.ID).Is("aria-pressed", l == w.m.Watch.Lesson)
	}, menuGroup)...)
}

func (w *watchScreen) approachMenu() []*dom.Node {
	return inGroups(func(l *lesson.Lesson) *dom.Node {
		return w.item(l.Name, l.Time+" · "+l.KnownAs, model.ToWatch(watch.Choose(l.ID))).TestID("algo-"+l.ID).Is("aria-pressed", l == w.m.Watch.Lesson)
	}, menuGroup)
}

func (w *watchScreen) codeCard() *dom.Node {
	l, source := w.m.Watch.Lesson, w.m.Watch.Player().Source()
	name := dom.El("h2", "", dom.Text(l.Name+" "), dom.El("small", "", dom.Text(l.Time), dom.Words("span", "wide", " time · "+l.Space+" space")))
	if w.narrow && !w.m.Tour.On {
		name = w.menu("approach", []*dom.Node{dom.Words("b", "", l.Name), dom.Words("small", "", l.Time), icon(glyphDown)}, w.approachMenu, nil)
	}
	languages := listing.Languages()
	var names []string
	for _, language := range languages {
		names = append(names, language.String())
	}
	why := dom.Button("btn quiet narrow", dom.Text("Why?")).TestID("why").On("click", func(app.Context, app.Event) {
		if section := dom.ByID("interview"); section.Truthy() { // it is built after the first screen
			section.Call("scrollIntoView")
		}
	})
	explanation, foot := dom.Nothing(), dom.Nothing()
	if !w.narrow {
		explanation, foot = w.explanation().Attr("tabindex", "0").Role("group").Label(l.ProofTitle()), w.codeTools()
	}
	return dom.El("section", "card code",
		dom.El("div", "card-head", name, dom.When(!w.m.Tour.On, why),
			dom.Select("Language", names, slices.Index(languages, w.m.Language), func(_ app.Context, e app.Event) {
				w.do(model.ToWatch(watch.SetLanguage(languages[dom.NumberOf(e)])))
			}).TestID("language")),
		listingOf(source, w.m.Language),
		variables(source, w.m.Language, variable),
		explanation, foot,
	).Label("Code")
}

func (w *watchScreen) codeTools() *dom.Node {
	return dom.El("div", "card-foot",
		w.button("btn quiet", model.ToWatch(watch.EditListing{}), dom.Text("Edit and run this code")).TestID("edit-code"),
		w.button("btn quiet", model.ToWatch(watch.CopyListing{}), dom.Text("Copy")).TestID("copy-code"),
		dom.Words("span", "hint", text.Count(w.m.Watch.Player().Source().Event().Reads, "cell")+" read").TestID("reads"))
}

// explanation returns what is true at this step, and the proof.
func (w *watchScreen) explanation() *dom.Node {
	l := w.m.Watch.Lesson
	now := dom.El("div", "now", dom.Words("h3", "", "The idea"), dom.Words("p", "", l.Idea))
	if invariant := w.m.Watch.Player().Source().Event().Invariant; w.m.Watch.Player().Pos() > 0 && invariant != nil {
		now = dom.El("div", "now", dom.Words("h3", "", "What stays true"), prose("p", "", invariant))
	}
	return dom.El("div", "explanation scrolls", append([]*dom.Node{now}, proof(l)...)...)
}

// proof returns an approach's recurrence, if it has one, and why it works or fails.
func proof(l *lesson.Lesson) []*dom.Node {
	return []*dom.Node{
		dom.When(l.Recurrence != "", dom.El("div", "", dom.Words("h3", "", "The recurrence"), dom.Words("p", "mono", l.Recurrence))),
		dom.El("div", "", dom.Words("h3", "", l.ProofTitle()), dom.El("ul", "", dom.Each(l.Proof, func(_ int, c lesson.Claim) *dom.Node {
			return dom.El("li", "", dom.Words("b", "", strings.TrimRight(c.Label, ".:")+". "), dom.Text(c.Text))
		})...)),
	}
}

// interview returns the part of the screen below the player: what an interviewer asks.
func (w *watchScreen) interview() *dom.Node {
	l := w.m.Watch.Lesson
	fact := func(question, answer string, action *dom.Node) *dom.Node {
		return dom.El("div", "", dom.Words("h3", "", question), dom.Words("p", "", answer), action)
	}
	worst := pick(l.Group == lesson.Wrong, "The smallest array that fools it: ", "Its worst case: ")
	facts := []*dom.Node{
		fact("What is it called?", "Its usual name is "+l.KnownAs+". "+l.Idea, dom.Nothing()),
		fact("What does it cost?", l.Time+" time and "+l.Space+" space. "+worst+l.WorstCase().Name+".",
			w.textButton("Load the worst case", model.ToWatch(watch.LoadWorstCase{})).TestID("worst-case")),
	}
	for i, f := range l.FollowUps() {
		facts = append(facts, fact(f.Question, f.Answer,
			dom.When(f.Show != "", w.textButton(f.Show, model.ToWatch(watch.ShowFollowUp(i))).TestID("follow-up-"+strconv.Itoa(i)))))
	}
	explanation, foot := dom.Nothing(), dom.Nothing()
	if w.narrow {
		explanation, foot = w.explanation(), w.codeTools()
	} else {
		facts = append(facts, proof(l)...) // beside a long listing it has little room
	}
	return card("interview", l.Name+" in an interview", dom.Nothing(), explanation, dom.El("div", "card-body columns", facts...), foot).ID("interview")
}

// afterRender keeps the current line in view.
func (w *watchScreen) afterRender() {
	box := dom.ByID("listing")
	if m := w.m; !box.Truthy() || m.View != store.Watch || m.Player().Pos() == 0 && w.listed.line == "" {
		return // asking for the height would lay out the page
	}
	if key := (listingKey{w.m.Watch.Lesson, w.m.Language, w.m.Player().Source().Event().Line, box.Get("clientHeight").Int()}); key != w.listed {
		w.listed = key
		scrollListing()
	}
}
