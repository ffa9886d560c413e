package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A practiceScreen shows an exercise and the learner's record.
type practiceScreen struct {
	*ui
	practice *practice.Practice
	player   playerCard
}

func (ps practiceScreen) render() *dom.Node {
	t := ps.practice
	s, cards := t.Status(), t.Mode == link.Cards
	var head, answers *dom.Node
	below := dom.Nothing()
	if cards {
		head, answers, below = ps.cardsHead(t.Cards), ps.cardButtons(t.Cards), ps.deckPanel(t.Cards)
	} else {
		head = ps.levelBar(s.Over)
		answers = dom.El("div", "answers", dom.El("div", "row wraps", ps.buttons(s)...), ps.moveOn(s.Over))
	}
	classes := [...]string{link.Jumps: "practice game", link.Predict: "practice", link.Cards: "practice cards"}
	return dom.El("div", classes[t.Mode],
		dom.El("div", "modes", ps.modes(), dom.When(t.Mode == link.Predict, ps.predictable())),
		dom.El("section", "card player",
			ps.player.bar.render(t.ShowsField && !cards), head, ps.player.stage.render(),
			dom.El("div", "caption",
				prose("p", "narration", s.Prompt).TestID("prompt"),
				prose("p", "feedback", s.Feedback).TestID("feedback"),
			).Attr("aria-live", "polite"),
			answers,
		).Label("Exercise"),
		below,
	)
}

func (ps practiceScreen) modes() *dom.Node {
	labels := []string{link.Jumps: "Make the jumps", link.Predict: "Predict", link.Cards: "Ten cards"}
	return dom.El("div", "row", dom.Each(labels, func(i int, label string) *dom.Node {
		mode := link.Mode(i)
		return ps.textButton(label, model.ToPractice(practice.SetMode(mode))).
			TestID("mode-"+mode.ID()).Is("aria-pressed", mode == ps.practice.Mode)
	})...).Group("Exercise")
}

func (ps practiceScreen) answerButton(label, testID string, b practice.Button) *dom.Node {
	return ps.textButton(label, model.ToPractice(b)).TestID(testID)
}

func (ps practiceScreen) predictable() *dom.Node {
	return dom.El("div", "row wraps", dom.Each(lesson.All, func(_ int, l *lesson.Lesson) *dom.Node {
		return dom.When(practice.CanPredict(l), ps.textButton(l.Name, model.ToPractice(practice.Choose(l.ID))).
			TestID("algo-"+l.ID).Is("aria-pressed", l == ps.practice.Lesson))
	})...).Group("Approach")
}

// moveOn returns the button that leaves a puzzle. In a game that is not over, it first shows the answer.
func (ps practiceScreen) moveOn(over bool) *dom.Node {
	if ps.practice.Mode == link.Jumps && !over {
		return ps.answerButton("Give up", "give-up", practice.GiveUp)
	}
	return dom.Button(buttonClass(over), dom.Text("New puzzle")).TestID("new-puzzle").
		OnClick(func() { ps.do(model.ToPractice(practice.NewPuzzle(newSeed()))) })
}

// buttons returns what the learner can do besides picking a cell.
func (ps practiceScreen) buttons(s practice.Status) []*dom.Node {
	button := ps.answerButton
	if s.Over {
		return []*dom.Node{
			ps.textButton("Try again", model.ToPractice(practice.TryAgain{})).ID("answer").TestID("again"),
			ps.textButton("Open in Watch", model.ToPractice(practice.OpenInWatch{})).TestID("open-in-watch"),
		}
	}
	switch e := ps.practice.Exercise().(type) {
	case *practice.Jumps:
		return []*dom.Node{
			button("Undo", "take-back", practice.TakeBack).Is("aria-disabled", !e.Moved()),
			button("Impossible", "declare", practice.ToggleImpossible).Is("aria-pressed", e.PickingWall()),
			button("Hint", "hint", practice.AskHint),
		}
	case *practice.Predict:
		return ps.replies(e.Wait(), "Continue", "true", "false")
	}
	return nil
}

// replies returns the controls for what an exercise waits for, with these labels.
func (ps practiceScreen) replies(wait practice.Wait, goOn, yes, no string) []*dom.Node {
	switch wait {
	case practice.ForNumber:
		return []*dom.Node{ps.guessForm()}
	case practice.ForReading:
		return []*dom.Node{ps.answerButton(goOn, "continue", practice.Continue).ID("answer")}
	case practice.ForAnswer:
		return []*dom.Node{
			ps.answerButton(yes, "say-true", practice.SayTrue).ID("answer"),
			ps.answerButton(no, "say-false", practice.SayFalse),
		}
	case practice.ForRow, practice.ForArray:
		return []*dom.Node{ps.answerButton("Check", "submit", practice.Submit).Attr("class", "primary")}
	}
	return nil
}

func (ps practiceScreen) guessForm() *dom.Node {
	return dom.El("form", "row",
		dom.Input("text", "Your answer").ID("answer").TestID("guess").Attr("class", "field").
			Attr("inputmode", "numeric").Attr("placeholder", "Type or pick"),
		dom.Words("button", "btn primary", "Answer"),
	).On("submit", func(_ app.Context, e app.Event) {
		e.PreventDefault()
		ps.do(model.ToPractice(practice.PickTyped(dom.TakeValue("answer"))))
	})
}
