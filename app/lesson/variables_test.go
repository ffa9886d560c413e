package lesson_test

import (
	"encoding/json"
	"maps"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/testenv"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A moment is the state of a Python listing just after a named row.
type moment struct {
	Line  trace.Line
	Vars  map[string]string
	Calls []string
}

// inPython returns the moments of a listing on each array.
func inPython(t *testing.T, code trace.Code, arrays [][]int) (runs [][]moment) {
	t.Helper()
	testenv.Program(t, "python3")
	job, _ := json.Marshal(map[string]any{"rows": code.Rows, "arrays": arrays})
	cmd := exec.CommandContext(t.Context(), "python3", "testdata/moments.py")
	cmd.Stdin, cmd.Stderr = strings.NewReader(string(job)), os.Stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &runs)
	}
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

// shows reports whether a value, which may be cut short, is the printed one.
func shows(value, printed string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(value), "…", ".+")
	return value == printed || pattern != value && regexp.MustCompile("^"+pattern+"$").MatchString(printed)
}

func TestEveryStepIsAMomentOfThePythonListing(t *testing.T) {
	const huge = math.MaxInt
	arrays := [][]int{{2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}, {2, huge, huge, 0, 0},
		{3, huge - 1, huge, huge - 5, 0, 1}, {huge, huge, 0}}
	for nums := range gen.All(4) {
		arrays = append(arrays, slices.Clone(nums))
	}
	for _, shape := range gen.Shapes() {
		for seed := range uint64(5) {
			arrays = append(arrays, gen.Recipe{Shape: shape, N: 7 + int(seed), Seed: seed}.Make())
		}
	}
	for _, l := range lesson.All {
		t.Run(l.ID, func(t *testing.T) {
			run := l.NewRun(nil, nil)
			defer run.Close()
			for k, want := range inPython(t, run.Code(lang.Python), arrays) {
				if len(arrays[k]) == 0 {
					want = want[len(want)-1:] // the run has only its answer
				}
				events(l, arrays[k], func(run *lesson.Run, e trace.Event) {
					got := moment{Line: e.Line, Vars: map[string]string{}}
					for _, v := range e.Vars {
						got.Vars[v.Name] = v.Value
					}
					for _, c := range e.Stack {
						got.Calls = append(got.Calls, c.Text)
					}
					if len(want) == 0 || got.Line != want[0].Line || !maps.EqualFunc(got.Vars, want[0].Vars, shows) ||
						len(arrays[k]) > 0 && !slices.Equal(got.Calls, want[0].Calls) {
						t.Fatalf("on %v, step %d is %v, and Python has %v",
							arrays[k], run.Pos(), got, want[:min(len(want), 1)])
					}
					want = want[1:]
				})
				if len(want) > 0 {
					t.Fatalf("on %v, Python goes on to %v", arrays[k], want[0])
				}
			}
		})
	}
}
