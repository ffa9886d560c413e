package report

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// Reason returns the sentence that says why a report's code is wrong.
func Reason(r grade.Report) (sentences text.Text) {
	switch why := r.Reason; why.Kind {
	case reason.State:
		return keptState(r)
	case reason.Fault, reason.Route, reason.Value:
		return finding(r)
	case reason.Change:
		return change(why.Repair)
	case reason.Unread:
		sentences = unread(r)
		if m := r.Mistake; m != nil {
			sentences = append(sentences, text.Span{Text: " " + m.Likeness()})
		}
	case reason.Mistake:
		sentences = text.Text{{Text: r.Mistake.Likeness() + " " + r.Mistake.Correction}}
	case reason.None:
		sentences = append(text.Say("No reason was found. "), whereToLook(r)...)
	}
	if n := r.Reason.Untried; n > 0 {
		sentences = append(sentences, text.Say(" This device ran out of time on "+text.Count(n, "change")+
			", so one that works may have been missed.")...)
	}
	return sentences
}

func keptState(report grade.Report) text.Text {
	r := report.Reason
	advice := " Look for " + report.Program.Language.StateHolders +
		", and give it a new value at the start of each call."
	after := text.Count(len(r.After), "other call")
	if r.After == nil {
		return text.Say("Your code is right on this array in its first call, but it failed after other calls." + advice)
	} else if len(r.After) == 1 {
		after = "a call on {k " + text.Array(r.After[0], 14) + "}"
	}
	return text.Say("Your code is right on {k " + text.Array(report.Nums, 14) + "} when that is its first call, " +
		"as in this run. After " + after + " it fails the same array." + advice)
}

// numbered writes a noun with some numbers, as in "line 3" and "lines 3, 4 and 7". It cuts a long list short.
func numbered(one, several string, numbers []int) string {
	last := len(numbers) - 1
	if last == 0 {
		return one + " " + text.Number(numbers[0])
	}
	return several + " " + strings.Trim(text.Array(numbers[:last], 12), "[]") + " and " + text.Number(numbers[last])
}

// change gives the place of a change that is the whole reason. Since finding it is the lesson, it says no more.
func change(t *reason.Repair) text.Text {
	what := " One small change there "
	if t.Inserts {
		what = " Something is missing just after it. One small addition "
	}
	sentence := "{w Look at " + numbered("line", "lines", t.Lines) + ".}" + what + effect(t)
	if t.Difference != nil {
		sentence += " The run shows the first step where the change matters."
	}
	return text.Say(sentence)
}

// Repair introduces a report's change, once that is shown. It is nil if the reason has done so.
func Repair(r grade.Report) text.Text {
	t := r.Reason.Repair
	switch {
	case r.Reason.Kind == reason.Change:
		return nil
	case t.Inserts:
		return text.Say("This addition after " + numbered("line", "lines", t.Lines) + " " + effect(t))
	}
	return text.Say("This change to " + numbered("line", "lines", t.Lines) + " " + effect(t))
}

// effect says what a check of the changed code will say.
func effect(t *reason.Repair) string {
	passed, passes := t.Verdict.Cause.(judge.Passed)
	switch {
	case !passes:
		return "leaves no wrong answer that Check finds, but your code is then too slow."
	case passed.UpTo > 0:
		return "makes your code pass up to " + text.Count(passed.UpTo, "cell") + "."
	}
	return "makes your code pass."
}

func unread(r grade.Report) text.Text {
	u := r.Reason.Unread
	other := slices.Clone(r.Nums)
	other[u.Cell] = u.Other
	answer := r.Checked.Problem.Answer(other).In(r.Program.Language)
	return text.Say("Your code never reads {w index #}, but the answer depends on it: with # there, it would be "+
		answer+".", u.Cell, u.Other)
}

// whereToLook is the advice for code whose reason was not found.
func whereToLook(r grade.Report) text.Text {
	switch truth := problem.Prove(r.Nums); {
	case len(truth.Path) == 1:
		return text.Say("On an array of one cell you are at the end already.")
	case truth.Reachable:
		return text.Say("Compare its run with the route {p " + text.Route(truth.Path) + "}, which is drawn dashed.")
	default:
		return text.Say("No jump gets past {w index #}. Step through the run to see what your code does there.",
			truth.Walls[0])
	}
}

// goesWrong joins what a step does with what the mended code would do there.
func goesWrong(does text.Text, d *reason.Difference) text.Text {
	joint := " With the change "
	if !strings.HasSuffix(does.String(), ".") { // a runtime's message may lack its full stop
		joint = "." + joint
	}
	return slices.Concat(text.Say("{w This is where it goes wrong.} "), does, text.Say(joint), would(d), text.Say("."))
}

func would(d *reason.Difference) text.Text {
	name, value := quoted(d.Name), text.Text{{Text: d.Value, Tone: text.Reach}}
	switch d.Would {
	case reason.FlipTest:
		return append(text.Say("the test would be "), value...)
	case reason.MakeTest:
		return append(text.Say("the code would now test "), name...)
	case reason.KeepValue:
		return append(name, text.Say(" would keep its value here")...)
	case reason.ChangeValue:
		return append(text.Say("it would be "), value...)
	case reason.ChangeOther:
		return slices.Concat(name, text.Say(" would be "), value)
	case reason.Assign:
		return slices.Concat(text.Say("the code would now set "), name, text.Say(" to "), value)
	case reason.Call:
		return append(text.Say("the code would call "), name...)
	case reason.Return:
		return append(text.Say("the code would return "), value...)
	case reason.NotReturn:
		return text.Say("the code would not return yet")
	case reason.EndLoop:
		return text.Say("the loop would end here")
	case reason.ContinueLoop:
		return text.Say("the loop would go on")
	}
	return text.Say("the code would do something else here")
}
