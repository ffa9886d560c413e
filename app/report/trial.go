package report

import (
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/text"
)

// CaseNote says why a call of a report's trial did not return, or that a check would accept its
// missing answer. It returns nil if there is nothing to say.
func CaseNote(r grade.Report, c judge.Case) text.Text {
	if l := r.Program.Language; c.Value == l.Null {
		if answer, _ := r.Trial.Problem.Read(c.Value); answer == c.Want {
			return text.Say("Check would accept that as {k " + l.False + "}, but is a {k return} missing?")
		}
	}
	if c.Failure == nil {
		return nil
	}
	stopped, wasStopped := c.Failure.Cause.(judge.Unfinished)
	switch {
	case c.OurLimit:
		return text.Say("Its calls nest too deeply to run here. " +
			"That is a limit of this page, and a judge may allow more.")
	case stopped.OutOfMemory:
		return text.Say("It allocated more memory than one call may here.")
	case wasStopped:
		return text.Say("It was still running after # steps, and was stopped.", stopped.Steps)
	}
	_, sentences := cause(grade.Report{Program: r.Program, Verdict: *c.Failure})
	return sentences
}

// LeftOut says why a trial does not have the user's array. It returns nil if it does.
func LeftOut(t *judge.Trial) text.Text {
	const leftOut = "Your array was left out, since "
	switch {
	case !t.LeftOut:
		return nil
	case t.OwnCells == 0:
		return text.Say(leftOut + "a judge gives no empty array.")
	case t.OwnCells > judge.MaxTrialCells:
		return text.Say(leftOut+"Run takes up to # cells.", judge.MaxTrialCells)
	}
	return text.Say(leftOut + "this question is only about arrays that can be crossed.")
}
