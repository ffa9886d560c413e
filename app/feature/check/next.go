package check

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
)

// A NextStep is what a result offers the learner to do next.
type NextStep struct {
	Label string
	Opens message.Message // nil for the next hint
}

// NextStep returns the step that follows the result, if there is one. That is the idea after the learner's
// own, and never the solution. A slip has none, since Why? and its change are the next steps.
func (c *Check) NextStep() (step NextStep, ok bool) {
	r := c.Result
	if r == nil || c.Stale() {
		return step, false
	}
	// The interview questions, and the tour's main road, are about the first problem.
	p := r.Checked.Problem
	switch {
	case r.Status == judge.Pass && p == problem.Default:
		return NextStep{"Explain it: three interview questions", message.AskQuestions{}}, true
	case r.Status == judge.Pass:
		return NextStep{"Test yourself with ten cards", message.OpenCards{}}, true
	case r.Growth == judge.Exponential && p == problem.Default:
		return NextStep{"Next: remember dead ends in a memo", message.OpenTour(lesson.Memo)}, true
	case r.Growth == judge.Exponential:
		table := message.Open{Approach: lesson.Slow.Main(p).ID, InWatch: true}
		return NextStep{"Next: remember each cell’s answer", table}, true
	case r.Growth == judge.Polynomial && p == problem.Default:
		return NextStep{"Next: one number is enough", message.OpenTour(lesson.OneNumber)}, true
	case r.Growth == judge.Polynomial:
		_, left := c.HintCount()
		return NextStep{Label: "Next: a hint towards one pass"}, left > 0
	case p != problem.Default, c.hasChange(), c.Searching() && r.Reason != nil:
	case r.Mistake != nil:
		topic := lesson.TopicOf(r.Mistake)
		return NextStep{"See why this idea fails", message.OpenTour(topic)}, topic != ""
	case r.Reason != nil && r.Reason.Kind == reason.Unread:
		return NextStep{"See why every cell in reach matters", message.OpenTour(lesson.LongestJump)}, true
	}
	return step, false
}

// TakeNextStep takes the step that follows the result.
type TakeNextStep struct{}

func (TakeNextStep) apply(c *Check) {
	switch step, ok := c.NextStep(); {
	case !ok:
	case step.Opens == nil:
		NextHint{}.apply(c)
	default:
		c.Out.Send(step.Opens)
	}
}

// A MainButton is the one button of the view that stands out.
type MainButton uint8

const (
	CheckButton  MainButton = iota
	ActionButton            // it retries, or saves the checker file
	WhyButton               // it asks for the reason, or shows or applies its change
	NextButton              // it takes the [NextStep]
)

// MainButton returns the button that the learner most likely wants now.
func (c *Check) MainButton() MainButton {
	_, leadsOn := c.NextStep()
	switch r := c.Result; {
	case r == nil || c.Stale():
	case r.CanRetry(), r.Status == judge.Elsewhere:
		return ActionButton
	case c.CanAskWhy(), c.hasChange():
		return WhyButton
	case leadsOn:
		return NextButton
	}
	return CheckButton
}

// ShowMistakes shows the common mistakes, with the one open that the code answers like.
type ShowMistakes struct{}

func (ShowMistakes) apply(c *Check) {
	open := message.OpenMistakes{Problem: c.Problem}
	if r := c.Result; r != nil && r.Mistake != nil {
		open.Problem, open.Mistake = r.Checked.Problem, r.Mistake
	}
	c.Out.Send(open)
}

// reportVerdict makes the result's problem the current one. Of the learner's own code, it reports
// the language too, and a pass.
func (c *Check) reportVerdict(r *Result) {
	if r.Checked.Problem == nil {
		return
	}
	c.Out.Send(message.SetProblem{Problem: r.Checked.Problem})
	if draft.BuiltIn(r.Program.Code, r.Program.Language) {
		return
	}
	c.Out.Send(message.SetLanguage{Language: r.Program.Language.Listed()})
	if r.Status == judge.Pass {
		c.Out.Send(message.Passed{Problem: r.Checked.Problem})
	}
}

// Begin gets the editor ready for the current problem. In place of code for another problem
// it opens the latest draft for this one in the same language, or else an empty function.
type Begin struct{}

func (Begin) apply(c *Check) {
	c.hints.drawn, c.StatementFolded = nil, false
	c.Out.Send(message.EndVisit{array.Example, array.Hint})
	c.takeNewerDraft()
	if about := c.Draft.About(); about == nil || about == c.Problem {
		return
	}
	next := c.latestOrStarter(c.Draft.Language, c.Problem)
	if !draft.BuiltIn(c.Draft.Code, c.Draft.Language) {
		c.Out.Notify("Your other code is kept under “Start from”.")
	}
	Open(next).apply(c)
}
