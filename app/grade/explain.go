package grade

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// Explain adds the reason to the report of code that fails an array. If another array shows the reason
// better, the verdict is then about that one. A change that it offers is right on the user's own array too.
//
// The search for a change takes longest. So if the reason is known before that, early gets a report with it,
// which differs from the final one only in its change and its mistake.
//
// If the code no longer loads, it returns a report that says why, and has no reason.
func Explain(s *runner.Session, r Report, own []int, early func(Report)) Report {
	subject, failed := judge.Load(s, r.Program, r.Checked)
	if failed != nil {
		return Report{Program: r.Program, Verdict: *failed}
	}
	if r.Cause == nil && r.Earlier == nil { // a stored report lacks its cause
		r.Cause = judge.CauseOn(subject, r.Nums)
	}
	search := reason.NewSearch(subject, r.Verdict, r.Run)
	first := search.Read()
	if first.Finding != nil && !s.Done() {
		r.show(subject, first)
		early(r)
	}
	final := search.Finish(own)
	if first.Finding == nil {
		r.show(subject, final)
	}
	r.Reason, r.Mistake = &final, final.Mistake
	return r
}

// moveTo makes the verdict that of a call which has returned a wrong value.
func (r *Report) moveTo(t runner.CallTrace) {
	r.Cause = judge.WrongType{Value: t.Value}
	if _, valid := r.Checked.Problem.Read(t.Value); valid {
		r.Cause = judge.WrongAnswer{Value: t.Value}
	}
	r.Nums, r.Shape, r.Output, r.OutputCut = t.Nums, nil, "", false
	for _, e := range t.Events {
		r.Output += e.Print
	}
}

// show gives the report a reason, with the verdict, the run and the step that go with it.
func (r *Report) show(subject *judge.Subject, why reason.Reason) {
	if !slices.Equal(why.Trace.Nums, r.Nums) {
		r.moveTo(why.Trace)
	}
	r.Reason, r.Run = &why, nil
	if len(why.Trace.Events) == 0 {
		return
	}
	r.Run = record.New(r.Program, subject.Problem, subject.ArrayName(), why.Trace)
	switch {
	case why.Finding != nil:
		r.RunStep = r.Run.StepOf(why.Finding.Event)
	case why.Kind == reason.Change && why.Repair.Difference != nil:
		r.RunStep = why.Repair.Difference.Step
	default:
		r.RunStep = len(r.Run.Steps)
	}
}
