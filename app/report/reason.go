package report

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// Reason returns the words for a report's reason. Since finding a change is the lesson, the
// correction of a mistake is left out until the change is shown.
func Reason(r grade.Report, showsChange bool) (sentences text.Text) {
	switch r.Reason.Kind {
	case reason.State:
		sentences = keptState(r.Reason)
	case reason.Change:
		sentences = change(r.Reason)
	case reason.Unread:
		sentences = text.Say("{w Your code never reads index # here, and the answer depends on it.}",
			r.Reason.Pair.Cell)
	case reason.Mistake, reason.None:
		sentences = append(text.Say("No small change that mends your code was found. "), whereToLook(r)...)
	}
	if n := r.Reason.Untried; n > 0 && r.Reason.Kind != reason.Change {
		sentences = append(sentences, text.Say(" This device ran out of time on "+text.Count(n, "change")+
			", so one that works may have been missed.")...)
	}
	if m := r.Mistake; m != nil {
		sentences = append(sentences, text.Span{Text: " " + m.Likeness()})
		if r.Reason.Kind != reason.Change || showsChange {
			sentences = append(sentences, text.Span{Text: " " + m.Correction})
		}
	}
	return sentences
}

func keptState(r *reason.Reason) text.Text {
	const advice = " Look for a variable outside the function, a default argument or a cache, " +
		"and give it a new value at the start of each call."
	after := text.Count(len(r.After), "other call")
	if r.After == nil {
		return text.Say("Your code is right on this array in its first call, but it failed after other calls." + advice)
	} else if len(r.After) == 1 {
		after = "a call on {k " + text.Array(r.After[0], 14) + "}"
	}
	return text.Say("Your code is right on {k " + text.Array(r.Nums, 14) + "} when that is its first call, " +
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

func change(r *reason.Reason) text.Text {
	what, effect := " One small change there", " makes your code pass every array."
	if r.Edit.Inserts {
		what = " Something is missing just after it. One small addition"
	}
	if r.StillSlow {
		effect = " makes your answers right, but the code is then too slow."
	}
	if r.Difference != nil {
		effect += " The run shows the first step where the change matters."
	}
	return text.Say("{w Look at " + numbered("line", "lines", r.Edit.Lines) + ".}" + what + effect)
}

// whereToLook is the advice for code whose reason was not found.
func whereToLook(r grade.Report) text.Text {
	switch truth := problem.Prove(r.Nums); {
	case r.Line > 0:
		return text.Say("Step through the run, and look at the values that {w line #} uses.", r.Line)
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

// Pair says why the code cannot tell two arrays apart.
func Pair(p *reason.Pair) text.Text {
	reads := "no cell"
	if len(p.Reads) > 0 {
		reads = "only {c " + numbered("index", "indices", p.Reads) + "}"
	}
	return text.Say("Your code reads " + reads + ", so these two arrays look the same to it. Their answers differ.")
}

// PairPicture shows one of the two arrays, with the cells that the code reads and the one that it does not.
func PairPicture(p *reason.Pair, which int) picture.Picture {
	const most = 12
	nums := p.Arrays[which]
	first := max(min(p.Cell-most/2, len(nums)-most), 0)
	pic := picture.Plain(nums, first, first+most)
	for _, cell := range p.Reads {
		pic.Paint(cell, cell, picture.Active)
	}
	pic.Paint(p.Cell, p.Cell, picture.Blocked)
	pic.Follow(problem.Prove(nums).Path, text.Path, picture.Dashed)
	pic.Bands = append(pic.Bands, picture.BracketOn(p.Cell, "never read", text.Wall))
	return pic
}
