package report

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/text"
)

func note(n judge.Note, r grade.Report) text.Text {
	const (
		beyondLimits = " That does not count, since the array is beyond the problem's limits: " +
			"at most # cells, with values up to #."
		leftOut = ", so the longest arrays were left out. " +
			"That is a limit of this page, and a judge may allow more. A loop needs no stack."
	)
	p, l := r.Checked.Problem, r.Program.Language
	switch n.Kind {
	case judge.OwnArrayWrong:
		return text.Say("On your own array your code gave a wrong answer."+beyondLimits, p.MaxCells, p.MaxValue)
	case judge.OwnArrayUnanswered:
		return text.Say("On your own array your code came to no answer."+beyondLimits, p.MaxCells, p.MaxValue)
	case judge.OwnArrayTooLong:
		return text.Say("Your own array was not tried, since it has more than # cells.", n.Cells)
	case judge.StackTooSmall:
		return text.Say("On # cells its calls nest too deeply to run here"+leftOut, n.Cells)
	case judge.RunnerEnded:
		return text.Say("On # cells the browser ended the runner, as it does when calls nest too deeply"+leftOut,
			n.Cells)
	case judge.TakesFromFront:
		return text.Say("Line # takes from the front of a list, which can move all its other entries each time. "+
			"Judges accept that, but it is better to use "+l.Queue+".", n.Line)
	case judge.NotFullyChecked:
		return slices.Concat(text.Say("Your code was not fully checked, so a compiler may still reject it. "+
			"Line # uses ", n.Line), quoted(n.What), text.Say(", which this page does not know. "+
			"The check did not need that part."))
	case judge.IsPrivate:
		return text.Say("The method on line # is private, so a judge could not call it. Make it {k public}.", n.Line)
	case judge.LacksSelf:
		return text.Say("The method on line # has no {k self}, so a judge's call would fail. "+
			"Add that as its first parameter.", n.Line)
	case judge.Duplicate:
		return text.Say("Line # repeats a definition, so a compiler would reject this code. "+
			"Keep only one of the two before you submit it.", n.Line)
	}
	return nil
}
