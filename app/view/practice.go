package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/practice"
)

func (r *root) practice() app.UI {
	t := &r.m.Trainer
	s := t.Exercise.Status()
	mode := func(label, testID string, predicting bool) app.UI {
		return r.textButton(label, model.SetPredicting(predicting)).Attr("data-testid", testID).Attr("aria-pressed", flag(predicting == t.Predicting))
	}
	head := el("div", "verdict", words("p", "hint", "The verdict stays hidden until you have answered."))
	if s.Over {
		head = r.verdict()
	}
	return el("div", "stack practice",
		el("div", "modes",
			el("div", "row", mode("Make the jumps", "mode-jumps", false), mode("Predict", "mode-predict", true)).
				Attr("role", "group").Attr("aria-label", "Exercise"),
			when(t.Predicting, r.predictable()),
		),
		el("section", "card player",
			head, r.stage(), r.overview(),
			el("div", "caption",
				prose("p", "narration", s.Prompt).Attr("data-testid", "prompt"),
				prose("p", "feedback", s.Feedback).Attr("data-testid", "feedback"),
			).Attr("aria-live", "polite"),
			el("div", "turns", el("div", "row wraps", r.turns(s)...), r.newPuzzle(s.Over)),
		).Attr("aria-label", "Exercise"),
		r.progress(),
	)
}

func (r *root) predictable() app.UI {
	return el("div", "row", each(lesson.All(), func(_ int, l *lesson.Lesson) app.UI {
		return when(practice.CanPredict(l), r.textButton(l.Name, model.Choose(l.ID)).
			Attr("data-testid", "algo-"+l.ID).Attr("aria-pressed", flag(l == r.m.Lesson)))
	})...).Attr("role", "group").Attr("aria-label", "Approach")
}

func (r *root) newPuzzle(due bool) app.UI {
	return bare(pick(due, "btn primary", "btn"), text("New puzzle")).Attr("id", "new-puzzle").Attr("data-testid", "new-puzzle").
		On("click", func(app.Context, app.Event) { r.do(model.NewPuzzle(newSeed())) })
}

// turns returns what the learner can do besides picking a cell.
func (r *root) turns(s practice.Status) []app.UI {
	turn := func(label, testID string, t model.Turn) app.HTMLElem {
		return r.textButton(label, t).Attr("data-testid", testID)
	}
	if s.Over {
		return []app.UI{r.textButton("Try again", model.SetPredicting(r.m.Trainer.Predicting)).Attr("data-testid", "again")}
	}
	switch e := r.m.Trainer.Exercise.(type) {
	case *practice.Jumps:
		return []app.UI{
			turn("Take back", "take-back", model.TakeBack).Attr("aria-disabled", flag(!e.Moved())),
			turn("It is impossible", "declare", model.Declare).Attr("aria-pressed", flag(e.Pointing())),
			turn("Hint", "hint", model.AskHint),
			turn("Give up", "give-up", model.GiveUp),
		}
	case *practice.Predict:
		return [...][]app.UI{
			practice.ForNumber:  {r.guessForm()},
			practice.ForReading: {turn("Continue", "continue", model.Continue).Attr("id", "turn")},
			practice.ForAnswer:  {turn("true", "say-true", model.SayTrue).Attr("id", "turn"), turn("false", "say-false", model.SayFalse)},
			practice.ForNothing: nil,
		}[e.Wait()]
	}
	return nil
}

func (r *root) guessForm() app.UI {
	return el("form", "row",
		input("text", "Your answer").Attr("id", "turn").Attr("data-testid", "guess").Attr("class", "field").
			Attr("inputmode", "numeric").Attr("placeholder", "Or pick a cell"),
		words("button", "btn primary", "Answer"),
	).On("submit", func(_ app.Context, e app.Event) {
		e.PreventDefault()
		r.do(model.PickTyped(takeValue("turn")))
	})
}

func (r *root) progress() app.UI {
	p := r.m.Trainer.Progress
	levels := make([]string, practice.Levels)
	for i := range levels {
		levels[i] = "Level " + strconv.Itoa(i+1)
	}
	return el("section", "card card-body", el("div", "row wraps",
		choice("Level of new puzzles", levels, p.Level-1, func(_ app.Context, e app.Event) { r.do(model.SetLevel(numberOf(e) + 1)) }),
		el("p", "record",
			words("b", "", lesson.Number(p.Solved)+" of "+lesson.Count(p.Tried, "puzzle")+" solved. ").Attr("data-testid", "progress"),
			words("span", "hint", "A puzzle counts if you solve it without a slip or a hint; every "+
				strconv.Itoa(model.SolvesPerLevel)+" raise the level. Share gives a class the same puzzle.")),
		r.textButton("Reset", model.ResetProgress{}).Attr("data-testid", "reset-progress"),
	)).Attr("aria-label", "Progress")
}
