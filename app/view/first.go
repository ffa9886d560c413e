package view

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// rule is the problem in one sentence.
const rule = "From a cell, jump any distance up to its number."

// A firstScreen is Watch without any code: the question, the array, the verdict and one invitation.
type firstScreen struct{ watchScreen }

func (f firstScreen) render() *dom.Node {
	p := f.player
	return dom.El("div", "first-screen",
		dom.El("div", "ask",
			dom.Words("h2", "", f.watch.Problem.Question).TestID("question"),
			dom.El("p", "hint", dom.Text(rule+" "), dom.When(p.m.VisitNote.Title == "", f.otherQuestion()))),
		dom.El("section", "card player",
			p.bar.render(true), p.stage.render(), p.verdict(),
			dom.El("p", "invitation", prose("b", "", f.watch.Narration()).TestID("invitation"), f.showMe()),
		).Label("Player"),
		f.ways(),
	)
}

// otherQuestion links to the other problem. A note about a visit replaces it; the menu has the same link.
func (f firstScreen) otherQuestion() *dom.Node {
	other := f.watch.Problem.Next()
	label := "Part " + text.Number(other.Part()) + ": " + strings.ToLower(other.Short)
	return f.problemButton(other, "link", dom.Text(label))
}

// showMe returns the button that makes the edit that the invitation asks for.
func (f firstScreen) showMe() *dom.Node {
	switch {
	case !f.watch.Array.Truth.Reachable:
		return f.button("link", model.ToEditor(editor.Repair{}), dom.Text("Show me a way")).TestID("repair")
	case f.player.m.Editor.CanBlock() && !f.watch.CanSaveJump():
		return f.button("link", model.ToEditor(editor.Block{}), dom.Text("Show me")).TestID("block")
	}
	return dom.Nothing()
}

// ways returns buttons for a wrong, a slow and the one-pass approach, and the menu of all approaches.
func (f firstScreen) ways() *dom.Node {
	way := func(g lesson.Group, class, verdict string, label ...*dom.Node) *dom.Node {
		l := g.Main(f.watch.Problem)
		if label == nil {
			label = []*dom.Node{dom.Text(l.Name)}
		}
		return f.button(class, model.ToWatch(watch.Play(l.ID)), dom.El("span", "", label...), dom.Text(" "),
			dom.Words("small", "", verdict))
	}
	return dom.El("div", "ways",
		dom.Words("p", "hint", "How would code work it out?"),
		way(lesson.Wrong, "btn way", "can be wrong").TestID("way-tempting"),
		way(lesson.Slow, "btn way", "too slow").TestID("way-slow"),
		way(lesson.OnePass, "btn way primary", "one pass", icon(glyphPlay), dom.Text("Greedy")).
			ID("play").TestID("play"),
		f.menu("approaches", dropdown("All"), f.approachMenu, nil),
	).Group("Approaches")
}
