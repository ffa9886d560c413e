package record

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

const traced = `{"value": "False", "events": [
	{"line": 1, "kind": "call", "text": "canJump()", "depth": 1},
	{"line": 2, "depth": 1, "set": [{"name": "n", "text": "2", "assigned": true},
		{"name": "ok", "text": "[True, False]", "kind": "list", "items": "True\tFalse", "assigned": true}]},
	{"line": 5, "kind": "call", "text": "reach(0)", "depth": 2, "set": [{"name": "i", "text": "0"}]},
	{"line": 3, "depth": 2, "reads": [0], "print": "{r #}\n",
		"set": [{"name": "ok", "text": "[True, True]", "kind": "list", "items": "True\tTrue", "assigned": true}]},
	{"line": 4, "kind": "return", "text": "False", "depth": 1, "unset": ["i"]}]}`

func sample() *Run {
	program := judge.Program{Code: "a\nb\nok[i] = nums[i]\nd\ne", Language: lang.Python}
	return New(program, problem.Reach, "nums", traceOf(traced, 1, 0))
}

func traceOf(json string, nums ...int) runner.CallTrace {
	t := runner.ParseReply(`{"traces": [` + json + `]}`).Traces[0]
	t.Nums = nums
	return t
}

func TestEachStepHasWhatItsLineDid(t *testing.T) {
	r := sample()
	for i, want := range [][]Action{
		nil,
		{{Name: "n", Value: "2"}, {Name: "ok", Value: "[True, False]"}},
		nil,
		{{Name: "ok[1]", Value: "True"}},
		nil,
	} {
		if got := r.Steps[i].Actions; !slices.Equal(got, want) {
			t.Errorf("step %d has %+v, want %+v", i+1, got, want)
		}
	}
	r.Seek(len(r.Steps), 0)
	if e := r.Event(); !r.Wrong || e.Answer != trace.Bool(false) || len(e.Vars) != 2 || len(e.Stack) != 1 {
		t.Errorf("it ends with %+v", e)
	}
}

func TestMarkersRowsAndReads(t *testing.T) {
	r := sample()
	draw := func(pos int) picture.Picture {
		r.Seek(pos, 0)
		return picture.OfRun(r, r.Nums, 0, 2)
	}
	if p := draw(1); len(p.Rows) != 1 || p.PointerLines != 1 || len(p.Pointers) != 0 {
		t.Errorf("the first step leaves no room for what follows: %+v", p)
	}
	if p := draw(4); len(p.Pointers) != 1 || p.Pointers[0].Label != "i" || p.Cells[0].State != picture.Active ||
		p.Rows[0].Entries[1].Text != "True" {
		t.Errorf("step 4 is %+v", p)
	}
	r.ToggleMarker("i")
	if len(draw(4).Pointers) != 0 {
		t.Error("the marker is still there")
	}
	if pos, found := r.NextVisit(2); pos != 2 || !found {
		t.Errorf("line 2 is next at %d", pos)
	}
}

func TestAChangeToTheArrayIsShown(t *testing.T) {
	o := traceOf(`{"value": "True", "events": [
		{"line": 2, "depth": 1, "set": [{"name": "a", "text": "[3, 2]",
			"kind": "list", "items": "3\t2", "assigned": true, "input": true}]},
		{"line": 3, "depth": 1, "reads": [1]}, {"line": 4, "depth": 1}]}`, 3, 0)
	r := New(judge.Program{Language: lang.Python}, problem.Reach, "a", o)
	r.Seek(1, 0)
	if e := r.Event(); r.Steps[0].Actions[0] != (Action{Name: "a[1]", Value: "2"}) || e.Vars[0].Entries[1].Text != "2" {
		t.Errorf("the first step is %+v", e)
	}
	if len(r.Steps) != 2 {
		t.Errorf("a line that did nothing is one of %d steps", len(r.Steps))
	}
	if steps := []int{r.StepOf(0), r.StepOf(1), r.StepOf(2)}; !slices.Equal(steps, []int{1, 1, 2}) {
		t.Errorf("the events are shown by the steps %v", steps)
	}
}

func TestDetailsHaveTheCallsAndTheOutputSoFar(t *testing.T) {
	r := sample()
	for pos, want := range map[int][]trace.Detail{
		0: {{Name: Calls}, {Name: Output}},
		4: {{Name: Calls, Text: "canJump() › reach(0)", Entry: "canJump() › reach(0)"},
			{Name: Output, Text: "{r #}", Entry: "{r #}"}},
		5: {{Name: Calls, Text: "canJump()", Entry: "canJump()"}, {Name: Output, Text: "{r #}"}},
	} {
		r.Seek(pos, 0)
		if got := r.Details(); !slices.Equal(got, want) {
			t.Errorf("step %d has %q", pos, got)
		}
	}
}
