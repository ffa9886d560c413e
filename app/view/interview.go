package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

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
