package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/text"
)

func (r *root) practice() *node {
	t := &r.m.Trainer
	s := t.Exercise.Status()
	mode := func(label, testID string, predicting bool) *node {
		return r.textButton(label, model.SetPredicting(predicting)).testID(testID).is("aria-pressed", predicting == t.Predicting)
	}
	head := el("div", "verdict", words("p", "hint", "The verdict stays hidden until you have answered."))
	if s.Over {
		head = r.verdict()
	}
	return el("div", "stack practice",
		el("div", "modes",
			el("div", "row", mode("Make the jumps", "mode-jumps", false), mode("Predict", "mode-predict", true)).
				role("group").label("Exercise"),
			when(t.Predicting, r.predictable()),
		),
		el("section", "card player",
			head, r.stage(r.picture()), r.overview(),
			el("div", "caption",
				prose("p", "narration", s.Prompt).testID("prompt"),
				prose("p", "feedback", s.Feedback).testID("feedback"),
			).attr("aria-live", "polite"),
			el("div", "turns", el("div", "row wraps", r.turns(s)...), r.newPuzzle(s.Over)),
		).label("Exercise"),
		r.progress(),
	)
}

func (r *root) predictable() *node {
	return el("div", "row", each(lesson.All(), func(_ int, l *lesson.Lesson) *node {
		return when(practice.CanPredict(l), r.textButton(l.Name, model.Choose(l.ID)).
			testID("algo-"+l.ID).is("aria-pressed", l == r.m.Lesson))
	})...).role("group").label("Approach")
}

func (r *root) newPuzzle(due bool) *node {
	return bare(pick(due, "btn primary", "btn"), textNode("New puzzle")).id("new-puzzle").testID("new-puzzle").
		on("click", func(app.Context, app.Event) { r.do(model.NewPuzzle(newSeed())) })
}

// turns returns what the learner can do besides picking a cell.
func (r *root) turns(s practice.Status) []*node {
	turn := func(label, testID string, t model.Turn) *node {
		return r.textButton(label, t).testID(testID)
	}
	if s.Over {
		return []*node{r.textButton("Try again", model.SetPredicting(r.m.Trainer.Predicting)).id("turn").testID("again")}
	}
	switch e := r.m.Trainer.Exercise.(type) {
	case *practice.Jumps:
		return []*node{
			turn("Take back", "take-back", model.TakeBack).is("aria-disabled", !e.Moved()),
			turn("It is impossible", "declare", model.Declare).is("aria-pressed", e.Pointing()),
			turn("Hint", "hint", model.AskHint),
			turn("Give up", "give-up", model.GiveUp),
		}
	case *practice.Predict:
		return [...][]*node{
			practice.ForNumber:  {r.guessForm()},
			practice.ForReading: {turn("Continue", "continue", model.Continue).id("turn")},
			practice.ForAnswer:  {turn("true", "say-true", model.SayTrue).id("turn"), turn("false", "say-false", model.SayFalse)},
			practice.ForNothing: nil,
		}[e.Wait()]
	}
	return nil
}

func (r *root) guessForm() *node {
	return el("form", "row",
		input("text", "Your answer").id("turn").testID("guess").attr("class", "field").
			attr("inputmode", "numeric").attr("placeholder", "Type or pick a cell"),
		words("button", "btn primary", "Answer"),
	).on("submit", func(_ app.Context, e app.Event) {
		e.PreventDefault()
		r.do(model.PickTyped(takeValue("turn")))
	})
}

func (r *root) progress() *node {
	p := r.m.Trainer.Progress
	levels := make([]string, practice.Levels)
	for i := range levels {
		levels[i] = "Level " + strconv.Itoa(i+1)
	}
	return el("section", "card card-body", el("div", "row wraps",
		choice("Level of new puzzles", levels, p.Level-1, func(_ app.Context, e app.Event) { r.do(model.SetLevel(numberOf(e) + 1)) }),
		el("p", "record",
			words("b", "", text.Number(p.Solved)+" of "+text.Count(p.Tried, "puzzle")+" solved. ").testID("progress"),
			words("span", "hint", "Only arrays from New puzzle count, when solved without a slip or a hint. "+
				"The level rises each time you solve "+strconv.Itoa(model.SolvesPerLevel)+". Share gives a class the same puzzle.")),
		r.textButton("Reset", model.ResetProgress{}).testID("reset-progress"),
	)).label("Progress")
}
