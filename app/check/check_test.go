package check

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// fakeRunner records what it is told.
type fakeRunner struct {
	code    string
	arrays  [][]int // those still to be answered
	running bool
}

func (r *fakeRunner) Load(code string)           { r.code, r.running = code, true }
func (r *fakeRunner) Run(arrays [][]int, _ bool) { r.arrays = arrays }
func (r *fakeRunner) Stop()                      { r.running = false }

func start(code string) (*Check, *fakeRunner) {
	r := new(fakeRunner)
	c := New(map[trace.Language]Runner{trace.JavaScript: r}, store.New(new(message.Outbox)))
	c.Update(TypeCode(code))
	c.Update(Start{})
	return c, r
}

// play checks code whose replies come from a function. A nil reply is a call that never returns.
func play(code string, reply func(nums []int) Action) *Result {
	c, r := start(code)
	for c.Result == nil {
		if a := reply(r.arrays[0]); a == nil {
			c.Update(Tick{})
		} else {
			r.arrays = r.arrays[1:]
			c.Update(a)
		}
	}
	return c.Result
}

func TestALateReplyAfterStopIsIgnored(t *testing.T) {
	c, r := start("code")
	if r.code != "code" || len(r.arrays) == 0 {
		t.Errorf("the runner got %q and %d arrays", r.code, len(r.arrays))
	}
	for _, a := range []Action{Stop{}, Answered{Answer: trace.Bool(false)}, Tick{}} {
		if messages := c.Update(a); len(messages) > 0 || c.Result != nil || r.running {
			t.Errorf("after %#v: %v", a, messages)
		}
	}
}

// costing answers rightly, in the time that cost gives for a length.
func costing(cost func(n float64) float64) func([]int) Action {
	return func(nums []int) Action {
		return Answered{Answer: trace.Bool(solver.CanJump(nums)), Millis: cost(float64(len(nums)))}
	}
}

func want(t *testing.T, r *Result, status Status, part string) {
	t.Helper()
	if said := r.Title + ". " + r.Text.String(); r.Status != status || !strings.Contains(said, part) {
		t.Errorf("%v: %s\nwant %v with %q", r.Status, said, status, part)
	}
}

func TestGrowthIsJudgedByRatio(t *testing.T) {
	want(t, play("", costing(func(n float64) float64 { return n / 20 })), Pass, "arrays") // a very slow device
	want(t, play("", costing(func(n float64) float64 { return n * n / 1e7 })), Slow, "256 times")

	hiccups := 2
	want(t, play("", costing(func(n float64) float64 {
		if n == largeSize && hiccups > 0 {
			hiccups--
			return 900
		}
		return n / 1e5
	})), Pass, "arrays")
}

func TestEachMistakeIsNamedWithASmallestArray(t *testing.T) {
	for _, m := range mistake.All() {
		r := play("", func(nums []int) Action {
			answer, _ := m.Answer(nums)
			return Answered{Answer: trace.Bool(answer)}
		})
		if r.Status != Wrong || r.Mistake != m || !slices.Equal(r.Nums, m.Smallest()) {
			t.Errorf("%s: %+v", m.Idea, r)
		}
	}
}

func TestALargeFailureIsShrunk(t *testing.T) {
	r := play("", func(nums []int) Action { return Answered{Answer: trace.Bool(len(nums) <= 100 && solver.CanJump(nums))} })
	if r.Status != Wrong || len(r.Nums) != 101 || r.Mistake != nil {
		t.Errorf("%v on %d cells", r.Status, len(r.Nums))
	}
}

func TestSilenceNamesItsInput(t *testing.T) {
	want(t, play("", func(nums []int) Action {
		if slices.Equal(nums, []int{1, 0, 2}) {
			return nil
		}
		return Answered{Answer: trace.Bool(solver.CanJump(nums))}
	}), Slow, "on [1, 0, 2]")
}

func TestFaultsKeepTheUsersWords(t *testing.T) {
	fault := func(f Fault) func([]int) Action { return func([]int) Action { return Failed(f) } }
	want(t, play("", fault(Fault{Exception, "Error: {r #}", 3})), Error, "On [0]. Line 3: Error: {r #}")
	for _, l := range lesson.All() {
		for _, language := range listing.Languages() {
			part := "looks like " + language.String()
			if language == trace.JavaScript {
				part = "Syntax error"
			}
			want(t, play(listing.For(l.ID, language).Text(), fault(Fault{Kind: Syntax})), Error, part)
		}
	}
}

func TestTrickyCasesAgreeAcrossFormats(t *testing.T) {
	var file struct {
		Cases []struct {
			Nums      []int
			Reachable bool
		}
	}
	arrays, answers := strings.Fields(TrickyArrays()), strings.Fields(TrickyAnswers())
	if err := json.Unmarshal([]byte(TrickyJSON()), &file); err != nil || len(file.Cases) != len(arrays) {
		t.Fatal(len(file.Cases), err)
	}
	for i, c := range file.Cases {
		if Compact(c.Nums) != arrays[i] || c.Reachable != solver.CanJump(c.Nums) || c.Reachable != (answers[i] == "true") {
			t.Errorf("case %d: %v, %s, %s", i, c, arrays[i], answers[i])
		}
	}
}

func TestLineBreakKeepsIndentation(t *testing.T) {
	for before, want := range map[string]string{"": "\n", "a\n\tb;": "\n\t", "  if (x) { ": "\n      "} {
		if got := LineBreak(before); got != want {
			t.Errorf("after %q comes %q, want %q", before, got, want)
		}
	}
}
