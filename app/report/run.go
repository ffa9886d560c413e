package report

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// Narrate gives each step of a report's run its sentence. It does nothing if there is no run.
func Narrate(r grade.Report) {
	if r.Run == nil {
		return
	}
	steps := r.Run.Steps
	for i := range steps {
		steps[i].Sentence = step(steps[i], r.Run.Nums)
	}
	last := &steps[len(steps)-1]
	last.Sentence = ending(r.Run, *last)
	if r.Reason != nil {
		narrateReason(r)
	}
}

// narrateReason gives the step that shows the reason its sentence and its picture, so that exports have them too.
func narrateReason(r grade.Report) {
	run, why := r.Run, r.Reason
	wrong := &run.Steps[r.RunStep-1]
	switch {
	case why.Finding != nil:
		wrong.Sentence = Reason(r)
		run.DrawReason = func(p *picture.Picture) { drawFlaw(p, run, why.Finding.Flaw) }
	case why.Unread != nil:
		wrong.Sentence = unread(r)
		run.DrawReason = func(p *picture.Picture) { drawUnread(p, run, why.Unread) }
	case why.Kind == reason.Change && why.Repair.Difference != nil:
		wrong.Sentence = goesWrong(wrong.Sentence, why.Repair.Difference)
		run.DrawReason = run.DrawBesideTruth
	case why.Kind != reason.State:
		run.DrawReason = run.DrawBesideTruth
	default:
		return
	}
	run.ReasonStep = r.RunStep
}

// code returns the learner's words, on one line.
func code(s string) text.Text { return quoted(text.Printable(s)) }

// step says what a line did, or returns nil if it did nothing that can be told.
func step(s record.Step, nums []int) text.Text {
	const mostActions = 3
	var did []text.Text
	for _, a := range s.Actions[:min(len(s.Actions), mostActions)] {
		did = append(did, action(a, nums))
	}
	e := s.Raw
	switch e.Kind {
	case runner.Call:
		return slices.Concat(text.Say("The call "), code(e.Text), text.Say(" begins, on line #.", e.Line))
	case runner.FallOff:
		if e.Text == "" { // it has no result
			return text.Say("The call reached its end, on line #.", e.Line)
		}
		return slices.Concat(text.Say("The function reached its end without a {k return}, and gives "),
			code(e.Text), text.Say("."))
	case runner.Cached:
		return slices.Concat(text.Say("Line # called ", e.Line), code(e.Text), text.Say(", and the cache answered "),
			code(e.Values), text.Say(" without running it."))
	case runner.Test:
		sentence := slices.Concat(text.Say("Line #: ", e.Line), code(e.Condition), text.Say(" is "),
			testOutcome(e), text.Say("."))
		if len(did) > 0 {
			sentence = slices.Concat(sentence, text.Say(" It also "), did[0], text.Say("."))
		}
		return sentence
	case runner.Return:
		did = append(did, returned(e.Text))
	case runner.CallbackReturn:
		did = append(did, append(returned(e.Text), text.Say(" from the callback only, not from your function")...))
	case runner.LoopEnd:
		did = append(did, text.Say("ended its loop"))
	}
	if e.Print != "" {
		did = append(did, text.Text{{Text: "printed " + text.Quote(strings.TrimSpace(text.Printable(e.Print)))}})
	}
	if len(did) == 0 {
		return nil
	}
	sentence := text.Say("Line # ", e.Line)
	for i, part := range did {
		sentence = append(append(sentence, text.Span{Text: text.Separator(i, len(did))}), part...)
	}
	return append(sentence, text.Span{Text: "."})
}

func action(a record.Action, nums []int) text.Text {
	switch a.Kind {
	case record.Added:
		return slices.Concat(text.Say("added # to ", a.Cell), code(a.Name))
	case record.Appended:
		return slices.Concat(text.Say("appended "), code(a.Value), text.Say(" to "), code(a.Name))
	case record.Kept:
		return slices.Concat(text.Say("left "), code(a.Name), text.Say(" at "), code(a.Value))
	case record.Broke:
		return text.Say("left the loop")
	case record.LeftSwitch:
		return text.Say("left only the {k switch}")
	case record.Continued:
		return text.Say("went on to the next turn of the loop")
	case record.Read:
		return text.Say("read the # at {c index #}", nums[a.Cell], a.Cell)
	}
	return slices.Concat(text.Say("set "), code(a.Name), text.Say(" to "), code(a.Value))
}

// returned says what a return gave, which in a void method is nothing.
func returned(value string) text.Text {
	if value == "" {
		return text.Say("returned")
	}
	return append(text.Say("returned "), code(value)...)
}

// testOutcome says what a condition was, with its values if they add anything: "2 > 1, true".
func testOutcome(e runner.Event) text.Text {
	if e.Values == e.Condition || strings.EqualFold(e.Values, e.Text) {
		return text.Text{{Text: e.Text}}
	}
	return append(code(e.Values), text.Span{Text: ", " + e.Text})
}

// ending returns the sentence for the last step, which says how the run ended.
func ending(r *record.Run, last record.Step) text.Text {
	stops := func(why string) text.Text {
		return append(last.Sentence, text.Say(" The recording stops here, since "+why+".")...)
	}
	switch r.Ending {
	case record.Full:
		return stops("it holds at most " + text.Count(record.MaxSteps, "step"))
	case record.LineTooLong:
		return stops("the next line has too much work")
	case record.TimedOut:
		return stops("it took too long on this device")
	case record.Raised:
		fault := r.Fault
		fault.Message = text.Printable(fault.Message)
		_, sentences := codeFault(fault, r.Listing.Language)
		return sentences
	}
	truth := text.Say(r.Problem.Name + " takes only arrays that can be crossed.")
	if r.Problem.Takes(r.Nums) {
		truth = r.Problem.Truth(r.Nums, r.Listing.Language)
	} else if len(r.Nums) == 0 {
		truth = text.Say("A judge gives no empty array.")
	}
	answered := text.Say("Line # returned your answer, ", last.Raw.Line)
	if last.Raw.Kind == runner.FallOff {
		answered = text.Say("The function reached its end without a {k return}, so your answer is ")
	}
	return slices.Concat(answered, code(r.Value), text.Say(". "), truth)
}
