package reason

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A side is one of two runs that are compared, at one of its steps.
type side struct {
	steps []record.Step
	lines []string // of its code, without their indentation
	at    int
}

func sideOf(r *record.Run) *side {
	s := &side{steps: r.Steps}
	for _, row := range r.Code(trace.Python).Rows {
		s.lines = append(s.lines, strings.TrimSpace(row.Text))
	}
	return s
}

func (s *side) step() record.Step { return s.steps[s.at] }

// line returns the text of the current step's line.
func (s *side) line() string { return s.lines[min(max(s.step().Raw.Line, 1), len(s.lines))-1] }

// edited reports whether the other side lacks the current line, or has it less often.
func (s *side) edited(other *side) bool { return s.count(s.line()) > other.count(s.line()) }

func (s *side) count(line string) int {
	return len(slices.DeleteFunc(slices.Clone(s.lines), func(other string) bool { return other != line }))
}

// idle reports whether the current step only tests something, or changes nothing.
func (s *side) idle() bool {
	e := s.step().Raw
	return (e.Kind == runner.Test || e.Kind == "") && len(assigned(e)) == 0
}

func assigned(e runner.Event) []runner.Var {
	return slices.DeleteFunc(slices.Clone(e.Set), func(v runner.Var) bool { return !v.Assigned })
}

// firstDifference returns the first position of a run at which the mended code does something
// else, and says what each does. The position is 0 if the recordings show no difference.
func firstDifference(run, mendedRun *record.Run) (pos int, sentence text.Text) {
	yours, mended := sideOf(run), sideOf(mendedRun)
	for yours.at < len(yours.steps) && mended.at < len(mended.steps) {
		yoursEdited, mendedEdited := yours.edited(mended), mended.edited(yours)
		sameLine := yours.line() == mended.line() || yoursEdited && mendedEdited
		a, b := yours.step(), mended.step()
		switch {
		case sameLine && a.Raw.Kind == b.Raw.Kind && a.Raw.Text == b.Raw.Text && differingVariable(a, b) == nil:
			yours.at++
			mended.at++
		case !sameLine && mendedEdited && mended.idle():
			mended.at++
		case !sameLine && yoursEdited && yours.idle():
			yours.at++
		default:
			return yours.at + 1, remark(a.Sentence, instead(yours, mended, sameLine))
		}
	}
	return 0, nil
}

// remark joins what a step does with what it would do.
func remark(does, would text.Text) text.Text {
	joint := " With the change "
	if !strings.HasSuffix(does.String(), ".") { // a runtime's message may lack its full stop
		joint = "." + joint
	}
	return slices.Concat(text.Say("{w This is where it goes wrong.} "), does, text.Say(joint), would, text.Say("."))
}

// differingVariable returns a variable of step b that either step has set, and that has another
// value at step a, or nil.
func differingVariable(a, b record.Step) *trace.Var {
	for _, set := range slices.Concat(assigned(a.Raw), assigned(b.Raw)) {
		named := func(v trace.Var) bool { return v.Name == set.Name }
		i, k := slices.IndexFunc(a.Vars, named), slices.IndexFunc(b.Vars, named)
		if k >= 0 && (i < 0 || a.Vars[i].Value != b.Vars[k].Value) {
			return &b.Vars[k]
		}
	}
	return nil
}

// instead says what the mended code does at the step at which the two sides part.
func instead(yours, mended *side, sameLine bool) text.Text {
	a, b := yours.step(), mended.step()
	value := func(s string) text.Text { return text.Text{{Text: s, Tone: text.Reach}} }
	name := func(s string) text.Text { return text.Text{{Text: s, Tone: text.Code}} }
	v, set := differingVariable(a, b), assigned(a.Raw)
	setsSame := func(other runner.Var) bool { return other.Name == set[0].Name }
	switch {
	case sameLine && a.Raw.Kind == runner.Test && b.Raw.Kind == runner.Test && a.Raw.Text != b.Raw.Text:
		return append(text.Say("the test would be "), value(b.Raw.Text)...)
	case !sameLine && yours.edited(mended) && len(set) > 0 && !slices.ContainsFunc(assigned(b.Raw), setsSame):
		return append(name(set[0].Name), text.Say(" would keep its value here")...)
	case b.Raw.Kind == runner.Return || b.Raw.Kind == runner.FallOff:
		return append(text.Say("the code would return "), value(b.Raw.Text)...)
	case b.Raw.Kind == runner.Call || b.Raw.Kind == runner.Cached:
		return append(text.Say("the code would call "), name(b.Raw.Text)...)
	case b.Raw.Kind == runner.LoopEnd:
		return text.Say("the loop would end here")
	case a.Raw.Kind == runner.LoopEnd && sameLine:
		return text.Say("the loop would go on")
	case sameLine && v != nil && len(set) == 1 && set[0].Name == v.Name && set[0].Kind == "":
		return append(text.Say("it would be "), value(v.Value)...)
	case sameLine && v != nil && mended.idle():
		return append(name(v.Name), text.Say(" would keep its value here")...)
	case sameLine && v != nil:
		return slices.Concat(name(v.Name), text.Say(" would be "), value(v.Value))
	case !sameLine && len(assigned(b.Raw)) > 0:
		first := assigned(b.Raw)[0]
		return slices.Concat(text.Say("the code would now set "), name(first.Name), text.Say(" to "), value(first.Text))
	case a.Raw.Kind == runner.Return:
		return text.Say("the code would not return yet")
	case b.Raw.Kind == runner.Test:
		return slices.Concat(text.Say("the code would now test "), name(b.Raw.Condition))
	}
	return text.Say("the code would do something else here")
}
