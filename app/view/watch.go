package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A watchScreen plays one approach beside its code.
type watchScreen struct {
	*ui
	watch  *watch.Watch
	player playerCard
	code   *codeCard
}

func (w watchScreen) render() *dom.Node {
	l := w.watch.Lesson
	name := []*dom.Node{dom.Words("b", "", l.Name), dom.Words("small", "wide", l.Time), icon(glyphDown)}
	why := dom.Button("btn quiet", dom.Text("Why?")).TestID("why").OnClick(func() {
		if section := dom.ByID("interview"); section.Truthy() { // it is built after the rest
			section.Call("scrollIntoView")
		}
	})
	closeCode := w.quietIcon(glyphCross, "Close the code", model.ToWatch(watch.ShowCode(false))).TestID("close-code")
	w.player.ending = w.ending()
	return dom.El("div", "watch lesson",
		dom.El("div", "question", w.heading(w.watch.Problem), dom.Words("p", "hint", rule)),
		w.player.render(),
		w.code.render(l, w.menu("approaches", name, w.approachMenu, nil), dom.When(w.narrow, why), w.code.language(),
			closeCode),
	)
}

// ending returns the steps that the end of the run offers, or nil before that.
func (w watchScreen) ending() *dom.Node {
	steps := w.watch.NextSteps()
	if steps == nil {
		return nil
	}
	return dom.El("nav", "row ending", dom.Each(steps, func(i int, s watch.NextStep) *dom.Node {
		label := dom.Text(pick(w.narrow, s.Short, s.Label))
		return w.button(buttonClass(i == 0), model.ToWatch(s.Action), label).
			TestID(pick(i == 0, "next-step", "next-idea"))
	})...).Label("Next steps")
}

// approachMenu returns the approaches in their groups, and the other question.
func (w watchScreen) approachMenu() []*dom.Node {
	groups := dom.Each(lesson.Groups(), func(_ int, g lesson.Group) *dom.Node {
		var entries []*dom.Node
		for _, l := range lesson.For(w.watch.Problem) {
			if l.Group == g {
				entry := w.item(l.Name, l.Time+" time", model.ToWatch(watch.Open(l.ID)))
				entries = append(entries,
					entry.TestID("algo-"+l.ID).Is("aria-pressed", w.watch.ShowsCode && l == w.watch.Lesson))
			}
		}
		return menuGroup(g.String(), entries...)
	})
	other := w.watch.Problem.Next()
	choose := w.item(other.Question, other.Name, model.Send(message.SetProblem{Problem: other}))
	return append(groups, menuGroup("The other question", choose.TestID("other-problem")))
}

// interview returns the part of Watch below the player: what an interviewer asks, as a list that opens.
func (w watchScreen) interview() *dom.Node {
	l := w.watch.Lesson
	question := func(asks, answer string, more *dom.Node) *dom.Node {
		return disclosure(asks, dom.El("div", "stack", dom.Words("p", "", answer), more))
	}
	claims := dom.Each(l.Proof, func(_ int, c lesson.Claim) *dom.Node {
		return dom.El("li", "", dom.Words("b", "", c.Label+". "), dom.Text(c.Text))
	})
	load := w.textButton("Try that array", model.ToWatch(watch.LoadWorstCase{})).TestID("worst-case")
	recurrence := dom.When(l.Recurrence != "", dom.Words("pre", "mono", l.Recurrence).TestID("recurrence"))
	questions := []*dom.Node{
		disclosure(l.ProofTitle(), dom.El("ul", "stack", claims...)).Attr("open", "true").TestID("proof"),
		question("What is the idea?", l.Idea+" It is also called "+l.KnownAs+".", recurrence).TestID("idea"),
		question("What does it cost?", l.Cost(), load).TestID("cost"),
	}
	for i, f := range l.FollowUps() {
		show := w.textButton(f.Show, model.ToWatch(watch.ShowFollowUp(i))).TestID("follow-up-" + strconv.Itoa(i))
		questions = append(questions, question(f.Question, f.Answer, show).TestID("asks-"+strconv.Itoa(i)))
	}
	return card("interview", "In an interview: "+l.Name,
		dom.When(w.narrow, w.code.explanation(l)), dom.El("div", "", questions...), w.code.tools()).ID("interview")
}
