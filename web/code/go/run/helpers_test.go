package run

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

var (
	replies []runner.Reply
	shared  *Runner
	limit   = runner.Limit{Steps: 100_000, BuiltInSteps: 10_000_000, Millis: 60_000}
)

func TestMain(m *testing.M) {
	runtime.GOMAXPROCS(1) // as in a browser
	shared = New(func(r runner.Reply) { replies = append(replies, r) })
	os.Exit(m.Run())
}

// do carries out a command, and joins its replies.
func do(c runner.Command) (o runner.Outcome) {
	replies = nil
	shared.Handle(c)
	for _, r := range replies {
		before := o
		o = r.Outcome
		o.Values, o.Steps = append(before.Values, o.Values...), append(before.Steps, o.Steps...)
		o.Reads = append(before.Reads, o.Reads...)
		o.Output, o.OutputCut = before.Output+o.Output, before.OutputCut || o.OutputCut
	}
	return o
}

// A subject is a function of the loaded code.
type subject runner.Function

// solutionAmong returns the first function that has "jump" in its name and needs only the array, or else the first.
func solutionAmong(functions []runner.Function) subject {
	i := slices.IndexFunc(functions, func(f runner.Function) bool {
		return len(f.Parameters) == 1 && strings.Contains(strings.ToLower(f.Name), "jump")
	})
	return subject(functions[max(i, 0)])
}

func load(t *testing.T, code string) subject {
	t.Helper()
	o := do(runner.Command{Op: runner.Load, Code: code})
	if len(o.Functions) == 0 {
		t.Fatalf("no function, and the fault %+v, in\n%s", o.Fault, code)
	}
	return solutionAmong(o.Functions)
}

func (s subject) do(op runner.Op, arrays ...[]int) runner.Outcome {
	return do(runner.Command{Op: op, Function: runner.Function(s), Arrays: arrays, Limit: limit})
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// callFirst makes a call as if there had been no other.
func (s subject) callFirst(nums []int) runner.Outcome {
	c := runner.Command{Op: runner.Run, Function: runner.Function(s), Arrays: [][]int{nums}, Limit: limit}
	c.Fresh = true
	return do(c)
}
