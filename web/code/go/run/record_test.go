package run

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// summary writes an assigned variable as "name=text", one that came into view as "name:text",
// and a gone one as "-name".
func summary(e runner.Event) string {
	parts := []string{strings.Repeat(">", e.Depth) + fmt.Sprint(e.Line), string(e.Kind), e.Text, e.Values}
	for _, v := range e.Set {
		parts = append(parts, v.Name+map[bool]string{true: "=", false: ":"}[v.Assigned]+v.Text)
	}
	for _, name := range e.Unset {
		parts = append(parts, "-"+name)
	}
	if e.Reads != nil {
		parts = append(parts, fmt.Sprint("read ", e.Reads))
	}
	return strings.Join(strings.Fields(strings.Join(append(parts, e.Print), " ")), " ")
}

// Each case in testdata/traces.txt is "== " and a title, the code, a line "--", and its events on [2, 0, 1].
func TestTraces(t *testing.T) {
	for _, c := range strings.Split("\n"+read(t, "testdata/traces.txt"), "\n== ")[1:] {
		title, rest, _ := strings.Cut(c, "\n")
		code, want, _ := strings.Cut(rest, "\n--")
		var lines []string
		for _, e := range load(t, code).do(runner.Trace, []int{2, 0, 1}).Traces[0].Events {
			lines = append(lines, summary(e))
		}
		if got := strings.Join(lines, "\n"); got != strings.TrimSpace(want) {
			t.Errorf("== %s\n%s\n--\n%s", title, code, got)
		}
	}
}

func TestCollectionsHaveTheirEntries(t *testing.T) {
	code := body(`q, m, s, long := list.New(), map[int]bool{7: true, 2: false}, map[int]struct{}{3: {}}, [300]int{}
		q.PushBack([2]int{1, 2})
		return q.Len() + len(m) + len(s) + len(long)`)
	events := load(t, code).do(runner.Trace, nil).Traces[0].Events
	var got []string
	for _, v := range slices.Concat(events[1].Set[1:], events[2].Set) {
		got = append(got, fmt.Sprint(v.Kind, v.Entries()))
	}
	if want := "map map[2:false 7:true], set map[3:in], list map[], list map[0:[1 2]]"; strings.ReplaceAll(
		strings.Join(got, ", "), " ", "") != strings.ReplaceAll(want, " ", "") {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestIncidents(t *testing.T) {
	trace := load(t, body("best := math.MaxInt\nbest = best + nums[0]\nreturn nums[len(nums)]")).
		do(runner.Trace, []int{1}).Traces[0]
	want := []runner.Incident{
		{Kind: runner.Wrap, Line: 3, Event: 2, Expression: "best + nums[0]", Values: "9223372036854775807 + 1",
			Result: "-9223372036854775808"},
		{Kind: runner.BadIndex, Line: 4, Event: 3, Expression: "nums[len(nums)]", Values: "1", List: "nums", Length: 1},
	}
	if !slices.Equal(trace.Incidents, want) || trace.Fault.Line != 4 {
		t.Errorf("got %+v and %+v", trace.Incidents, trace.Fault)
	}
}

func TestATraceKeepsItsEventsAtItsLimit(t *testing.T) {
	s := load(t, body("for i := 0; ; i++ {\n}"))
	o := do(runner.Command{Op: runner.Trace, Function: runner.Function(s), Arrays: [][]int{{0}, {0}},
		Limit: runner.Limit{Steps: 5, Millis: limit.Millis}})
	for _, trace := range o.Traces[:2] {
		if len(trace.Events) != 5 || trace.Fault.Kind != runner.OverLimit {
			t.Errorf("%d events, and %+v", len(trace.Events), trace.Fault)
		}
	}
}
