package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A practiceScreen shows an exercise and the learner's record.
type practiceScreen struct {
	*ui
	bar   *arrayBar
	stage *stage
}

func (ps practiceScreen) render() *dom.Node {
	t := ps.m.Practice
	s, cards := t.Status(), t.Mode == store.Cards
	var head, answers, below *dom.Node
	if cards {
		head, answers, below = ps.cardsHead(t.Cards), ps.cardButtons(t.Cards), ps.deckPanel(t.Cards)
	} else {
		head = pick(s.Over, ps.verdict(), dom.El("div", "verdict", dom.Words("p", "hint", t.Stakes()).TestID("stakes")))
		answers, below = dom.El("div", "answers", dom.El("div", "row wraps", ps.buttons(s)...), ps.newPuzzle(s.Over)), ps.progress()
	}
	return dom.El("div", pick(cards, "stack practice cards", "stack practice"),
		dom.El("div", "modes", ps.modes(), dom.When(t.Mode == store.Predict, ps.predictable())),
		dom.El("section", "card player",
			ps.bar.render(), head, ps.stage.render(ps.stage.picture()), ps.stage.overview(),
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
	labels := []string{store.Jumps: "Make the jumps", store.Predict: "Predict", store.Cards: "Ten cards"}
	return dom.El("div", "row", dom.Each(labels, func(i int, label string) *dom.Node {
		mode := store.Mode(i)
		return ps.textButton(label, model.ToPractice(practice.SetMode(mode))).TestID("mode-"+mode.ID()).Is("aria-pressed", mode == ps.m.Practice.Mode)
	})...).Role("group").Label("Exercise")
}

func (ps practiceScreen) answerButton(label, testID string, b practice.Button) *dom.Node {
	return ps.textButton(label, model.ToPractice(b)).TestID(testID)
}

func (ps practiceScreen) predictable() *dom.Node {
	return dom.El("div", "row", dom.Each(lesson.All(), func(_ int, l *lesson.Lesson) *dom.Node {
		return dom.When(practice.CanPredict(l), ps.textButton(l.Name, model.ToPractice(practice.Choose(l.ID))).
			TestID("algo-"+l.ID).Is("aria-pressed", l == ps.m.Practice.Lesson))
	})...).Role("group").Label("Approach")
}

func (ps practiceScreen) newPuzzle(due bool) *dom.Node {
	return dom.Button(pick(due, "btn primary", "btn"), dom.Text("New puzzle")).ID("new-puzzle").TestID("new-puzzle").
		On("click", func(ctx app.Context, _ app.Event) {
			ps.do(model.ToPractice(practice.NewPuzzle(newSeed())))
			ctx.Defer(func(app.Context) { // the new exercise's controls may push this button out of sight
				if button := dom.Find("#new-puzzle:focus-visible"); button.Truthy() {
					dom.Reveal(button)
				}
			})
		})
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
	switch e := ps.m.Practice.Exercise().(type) {
	case *practice.Jumps:
		return []*dom.Node{
			button("Take back", "take-back", practice.TakeBack).Is("aria-disabled", !e.Moved()),
			button("It is impossible", "declare", practice.ToggleImpossible).Is("aria-pressed", e.PickingWall()),
			button("Hint", "hint", practice.AskHint),
			button("Give up", "give-up", practice.GiveUp),
		}
	case *practice.Predict:
		return [...][]*dom.Node{
			practice.ForNumber:  {ps.guessForm()},
			practice.ForReading: {button("Continue", "continue", practice.Continue).ID("answer")},
			practice.ForAnswer:  {button("true", "say-true", practice.SayTrue).ID("answer"), button("false", "say-false", practice.SayFalse)},
			practice.ForNothing: nil,
		}[e.Wait()]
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

func (ps practiceScreen) progress() *dom.Node {
	p := ps.m.Store.Progress
	levels := make([]string, store.Levels)
	for i := range levels {
		levels[i] = "Level " + strconv.Itoa(i+1)
	}
	reset := ps.textButton("Reset", model.ToPractice(practice.ResetProgress{})).TestID("reset-progress")
	if ps.m.Practice.BeforeReset != nil {
		reset = ps.textButton("Undo the reset", model.ToPractice(practice.UndoReset{})).TestID("undo-reset")
	}
	return dom.El("section", "card card-body", dom.El("div", "row wraps",
		dom.Select("Level of new puzzles", levels, p.Level-1, func(_ app.Context, e app.Event) { ps.do(model.ToPractice(practice.SetLevel(dom.NumberOf(e) + 1))) }),
		dom.El("p", "record",
			dom.Words("b", "", text.Number(p.Solved)+" of "+text.Count(p.Tried, "puzzle")+" solved. ").TestID("progress"),
			dom.Words("span", "hint", "A puzzle counts when you reach the flag or find the wall without help. "+
				"The level rises each time you solve "+strconv.Itoa(practice.SolvesPerLevel)+". Share gives a class the same puzzle.")),
		reset,
	)).Label("Progress")
}
