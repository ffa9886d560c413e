package view

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// An explainScreen shows a question of the interviewer: its choices on a card, and the run
// that answers the latest choice.
type explainScreen struct {
	*ui
	explain *explain.Explain
	player  playerCard
	code    *codeCard
}

func (s explainScreen) render() *dom.Node {
	return dom.El("div", "watch", dom.Nothing(), s.player.render(), s.code.plain("card code"))
}

func (s explainScreen) card() *dom.Node {
	e := s.explain
	choices := dom.Each(e.Question().Choices, func(i int, c explain.Choice) *dom.Node {
		class := pick(i == e.Chosen && !c.Right, "btn wrong", "btn")
		return s.button(class, model.ToExplain(explain.Choose(i)), dom.Text(c.Says)).
			TestID("answer-"+strconv.Itoa(i)).Is("aria-pressed", i == e.Chosen)
	})
	label := pick(e.AtLast(), "Next: the fewest jumps", "Next question")
	next := s.button("btn primary", model.ToExplain(explain.Next{}), dom.Text(label)).TestID("next-step")
	place := text.Say("Question # of # · ", e.Index+1, len(explain.Questions())).String()
	return dom.El("section", "card tour explain",
		dom.El("h2", "", dom.Words("span", "hint", place), dom.Text(e.Question().Asks)).Attr("aria-live", "polite"),
		dom.El("div", "choices", choices...).Group("Answers"),
		prose("p", "reply", e.Reply()).Role("status").TestID("reply"),
		dom.El("div", "tools",
			s.textButton("Leave", model.ToExplain(explain.Leave{})).TestID("explain-leave"),
			next.Is("aria-disabled", !e.Answered())),
	).Label("Interview question").ID("explain-card").TestID("explain-card").Attr("tabindex", "-1")
}
