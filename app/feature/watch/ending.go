package watch

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
)

// A NextStep is something that the end of a run offers.
type NextStep struct {
	Label  string
	Short  string // the label where there is little room
	Action Action
}

// NextSteps returns what a run offers at its end, the most telling first: an array that shows what is
// wrong with the approach, unless this run has shown that, and then the next idea.
func (w *Watch) NextSteps() (steps []NextStep) {
	if !w.ShowsCode || !w.Player().AtEnd() || w.Player().Pos() == 0 {
		return nil
	}
	switch right := w.AnswersRightly(w.Source()); {
	case right && w.Lesson.Group == lesson.Wrong:
		steps = append(steps, NextStep{"See it fail", "See it fail", SeeItFail{}})
	case right && w.Lesson.Group == lesson.Slow:
		steps = append(steps, NextStep{"See it time out", "See it time out", SeeItTimeOut{}})
	}
	lessons := lesson.For(w.Problem)
	k := slices.Index(lessons, w.Lesson) + 1
	if k == len(lessons) {
		return append(steps, NextStep{"Now write it", "Now write it", WriteIt{}})
	}
	return append(steps, NextStep{"Next idea: " + lessons[k].Name, "Next idea", Open(lessons[k].ID)})
}

// SeeItFail plays a wrong approach on an array that fools it.
type SeeItFail struct{}

func (SeeItFail) apply(w *Watch) {
	w.Out.Send(message.Visit{Spec: array.OfExample(w.Lesson.WorstCase), Reason: array.Fails}, message.Play{})
}

// SeeItTimeOut runs a slow approach until it is stopped, on an array that takes it too many steps.
type SeeItTimeOut struct{}

func (SeeItTimeOut) apply(w *Watch) {
	w.Out.Send(message.Visit{Spec: array.OfExample(w.Lesson.TooLong()), Reason: array.TimesOut},
		message.Open{Step: new(int(player.ToEnd))})
}

// WriteIt leads on to Your code.
type WriteIt struct{}

func (WriteIt) apply(w *Watch) { w.Out.Send(message.Solve{Problem: w.Problem}) }
