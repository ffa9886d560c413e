package reason

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Difference is the first step of a run at which the mended code does something else.
type Difference struct {
	Step        int
	Would       Alternative
	Name, Value string // those that the alternative mentions
}

// An Alternative is what the mended code would do.
type Alternative uint8

const (
	DoOther     Alternative = iota
	FlipTest                // the same test would have the Value
	MakeTest                // it would test the condition Name
	KeepValue               // Name would keep its value
	ChangeValue             // the one variable that the line sets would get the Value
	ChangeOther             // Name would get the Value, on the same line
	Assign                  // Name would get the Value, on another line
	Call                    // it would make the call Name
	Return                  // it would return the Value
	NotReturn
	EndLoop
	ContinueLoop
)

// A side is one of two runs that are compared, at one of its steps.
type side struct {
	steps []record.Step
	lines []string // its code, without their indentation
	at    int
}

func sideOf(r *record.Run) *side {
	s := &side{steps: r.Steps}
	for _, row := range r.Listing.Rows {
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

// difference compares the failing run with that of the mended code. It returns nil if their traces show none.
func (f *Search) difference(t *Repair) *Difference {
	if len(f.trace.Events) == 0 || len(t.trace.Events) == 0 {
		return nil
	}
	yours := sideOf(record.New(f.Program, f.Problem, f.ArrayName(), f.trace))
	mended := sideOf(record.New(f.Edited(t.Code).Program, f.Problem, f.ArrayName(), t.trace))
	for yours.at < len(yours.steps) && mended.at < len(mended.steps) {
		yoursEdited, mendedEdited := yours.edited(mended), mended.edited(yours)
		sameLine := yours.line() == mended.line() || yoursEdited && mendedEdited
		a, b := yours.step(), mended.step()
		switch {
		case sameLine && a.Raw.Kind == b.Raw.Kind && a.Raw.Text == b.Raw.Text && differingVariable(a, b) == nil:
			yours.at++
			mended.at++
		case !sameLine && mendedEdited && mended.idle():
			// An added guard that does not hold yet is no difference, and neither is a removed one.
			mended.at++
		case !sameLine && yoursEdited && yours.idle():
			yours.at++
		default:
			d := instead(yours, mended, sameLine)
			d.Step = yours.at + 1
			return &d
		}
	}
	return nil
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
func instead(yours, mended *side, sameLine bool) Difference {
	a, b := yours.step().Raw, mended.step().Raw
	v, set, mendedSet := differingVariable(yours.step(), mended.step()), assigned(a), assigned(b)
	setsSame := func(other runner.Var) bool { return other.Name == set[0].Name }
	switch {
	case sameLine && a.Kind == runner.Test && b.Kind == runner.Test && a.Text != b.Text:
		return Difference{Would: FlipTest, Value: b.Text}
	case !sameLine && yours.edited(mended) && len(set) > 0 && !slices.ContainsFunc(mendedSet, setsSame):
		return Difference{Would: KeepValue, Name: set[0].Name}
	case b.Kind == runner.Return || b.Kind == runner.FallOff:
		return Difference{Would: Return, Value: b.Text}
	case b.Kind == runner.Call || b.Kind == runner.Cached:
		return Difference{Would: Call, Name: b.Text}
	case b.Kind == runner.LoopEnd:
		return Difference{Would: EndLoop}
	case a.Kind == runner.LoopEnd && sameLine:
		return Difference{Would: ContinueLoop}
	case sameLine && v != nil && len(set) == 1 && set[0].Name == v.Name && set[0].Kind == "":
		return Difference{Would: ChangeValue, Value: v.Value}
	case sameLine && v != nil && mended.idle():
		return Difference{Would: KeepValue, Name: v.Name}
	case sameLine && v != nil:
		return Difference{Would: ChangeOther, Name: v.Name, Value: v.Value}
	case !sameLine && len(mendedSet) > 0:
		return Difference{Would: Assign, Name: mendedSet[0].Name, Value: mendedSet[0].Text}
	case a.Kind == runner.Return:
		return Difference{Would: NotReturn}
	case b.Kind == runner.Test:
		return Difference{Would: MakeTest, Name: b.Condition}
	}
	return Difference{Would: DoOther}
}
