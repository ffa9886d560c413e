package check

import (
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
	Opens message.Message
}

// NextStep returns the step that follows the result, if there is one. A slip has none,
// since Why? and its change are the next steps.
func (c *Check) NextStep() (step NextStep, ok bool) {
	r := c.Result
	if r == nil || c.Stale() {
		return step, false
	}
	const seeGreedy = "See how the greedy solution works"
	p := r.Checked.Problem
	teach := func(label string, topic lesson.Topic) (NextStep, bool) {
		// The tour's main road is about the first problem. A later one has at most one stop.
		if p != problem.Default {
			solution := lesson.OnePass.Main(p)
			label, topic = solution.TourLabel, solution.TourStop
		}
		return NextStep{label, message.OpenTour(topic)}, topic != ""
	}
	switch {
	case r.Status() == judge.Pass && p == problem.Default:
		return NextStep{"Explain it: three interview questions", message.AskQuestions{}}, true
	case r.Status() == judge.Pass:
		return NextStep{"Test yourself with ten cards", message.OpenCards{}}, true
	case r.Status() == judge.Slow && !r.Fails:
		return teach("See why one number is enough", lesson.OneNumber)
	case r.Reason != nil && r.Reason.Kind == reason.Change:
	case r.Mistake != nil:
		topic := lesson.TopicOf(r.Mistake)
		if topic == lesson.Greedy {
			return teach(seeGreedy, topic)
		}
		return teach("See why this idea fails", topic)
	case r.Reason != nil && r.Reason.Kind == reason.Unread:
		return teach("See why every cell in reach matters", lesson.LongestJump)
	case r.Reason != nil && r.Reason.Kind == reason.None:
		return teach(seeGreedy, lesson.Greedy)
	}
	return step, false
}

// TakeNextStep takes the step that follows the result.
type TakeNextStep struct{}

func (TakeNextStep) apply(c *Check) {
	if step, ok := c.NextStep(); ok {
		c.Out.Send(step.Opens)
	}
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
	if r.Status() == judge.Pass {
		c.Out.Send(message.Passed{Problem: r.Checked.Problem})
	}
}

// Begin gets the editor ready for the current problem. In place of code for another problem
// it opens the latest draft for this one in the same language, or else an empty function.
type Begin struct{}

func (Begin) apply(c *Check) {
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
