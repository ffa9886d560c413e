package view

import (
	"time"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A checkScreen holds the learner's code and its result, beside the statement and the player of its run.
type checkScreen struct {
	*ui
	check  *check.Check
	editor *codeEditor
	player playerCard
}

func (cs checkScreen) render() *dom.Node {
	c := cs.check
	title, statement := dom.Words("h2", "unseen", "Your code"), statementCard{cs.ui, c}.render()
	if !canRunCode() {
		note := dom.El("section", "card draft", title, cs.editor.render())
		return dom.El("div", "check", note, dom.El("div", "beside-draft", statement, cs.player.render()))
	}
	// The stage begins the render's motion, which the result may add to.
	player := runCard{cs.ui, c, cs.player}.render()
	result := resultPanel{cs.ui, c, &cs.player.stage.motion}
	return dom.El("div", pick(result.hasContent(), "check answered", "check"),
		dom.El("section", "card draft",
			dom.El("div", "card-head", title,
				cs.menu("code-language", dropdown(c.Draft.Language.Name), cs.languageMenu, nil),
				cs.menu("start-from", dropdown("Start from"), cs.startMenu, nil),
				cs.runAndCheck()),
			cs.elsewhereNote(),
			cs.editor.render(),
			result.render()),
		dom.El("div", "beside-draft", statement, player),
	)
}

// elsewhereNote stands above the editor, so that it is read before any code is typed.
func (cs checkScreen) elsewhereNote() *dom.Node {
	l := cs.check.Draft.Language
	note := dom.Words("p", "hint", l.Name+" is checked on your machine, with its compiler. This page cannot run it.")
	return dom.When(!l.Runs(), note.TestID("code-elsewhere"))
}

// runAndCheck returns the two buttons that run the code. They take the focus, which puts a phone's keyboard away.
func (cs checkScreen) runAndCheck() *dom.Node {
	c := cs.check
	try := cs.button("btn quiet", model.ToCheck(check.Try{}), dom.Text("Run")).TestID("code-try").
		Attr("title", "Run it on this array and the examples (Ctrl+Shift+Enter)")
	action, label, title := model.ToCheck(check.Start{}), "Check", "Check it on thousands of arrays (Ctrl+Enter)"
	if c.Work.Busy() {
		action, label, title = model.ToCheck(check.Stop{}), "Stop", ""
	}
	start := cs.button(buttonClass(c.MainButton() == check.CheckButton), action, dom.Text(label))
	return focusClicked(dom.El("div", "row run-and-check",
		dom.When(c.Draft.Language.Runs(), try), start.TestID("code-run").Attr("title", title)))
}

func (cs checkScreen) languageMenu() []*dom.Node {
	c := cs.check
	title := pick(c.LanguageInDoubt(), "Read this code as", "Write in")
	return []*dom.Node{
		menuGroup(title, dom.Each(lang.ForWriting(), func(_ int, l *lang.Language) *dom.Node {
			detail := pick(l.Runs(), "", "Needs a compiler on your machine")
			return cs.item(l.Name, detail, model.ToCheck(check.WriteIn{Language: l})).TestID("write-in-"+l.ID).
				Is("aria-pressed", l == c.Draft.Language)
		})...),
		dom.Words("p", "form hint", "Pasted code sets the language. Each language keeps its own draft."),
	}
}

func (cs checkScreen) startMenu() []*dom.Node {
	other := cs.check.Problem.Next()
	drafts := dom.Each(cs.check.EarlierDrafts(), func(_ int, d draft.Draft) *dom.Node {
		return cs.item(d.Label(), d.Details(time.Now()), model.ToCheck(check.Open(d))).TestID("earlier-draft")
	})
	return []*dom.Node{
		cs.item("An empty function", "", model.ToCheck(check.StartFrom(""))).TestID("start-empty"),
		cs.item("The other question", other.Question, model.Send(message.Solve{Problem: other})).
			TestID("other-problem"),
		cs.item("Common mistakes", "Wrong solutions to step through", model.ToCheck(check.ShowMistakes{})).
			TestID("start-mistakes"),
		dom.When(len(drafts) > 0, menuGroup("Your earlier drafts", drafts...)),
		menuGroup("The approaches", dom.Each(lesson.For(cs.check.Problem), func(_ int, l *lesson.Lesson) *dom.Node {
			return cs.item(l.Name, "", model.ToCheck(check.StartFrom(l.ID))).TestID("start-" + l.ID)
		})...),
	}
}
