package grade_test

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/testenv"
)

// oracle returns the right answer, in lower case, by trying every jump from every cell.
func oracle(p *problem.Problem, nums []int) string {
	jumps := slices.Repeat([]int{-1}, len(nums))
	jumps[0] = 0
	for from := range nums {
		for to := from + 1; jumps[from] >= 0 && to <= from+nums[from] && to < len(nums); to++ {
			if jumps[to] < 0 || jumps[from]+1 < jumps[to] {
				jumps[to] = jumps[from] + 1
			}
		}
	}
	if p == problem.Fewest {
		return strconv.Itoa(jumps[len(nums)-1])
	}
	return strconv.FormatBool(jumps[len(nums)-1] >= 0)
}

// freshArrays returns arrays that owe nothing to those of the judge.
func freshArrays(p *problem.Problem) (arrays [][]int) {
	random := rand.New(rand.NewPCG(7, 7))
	for len(arrays) < 1500 {
		nums, top := make([]int, 1+random.IntN(13)), 2+random.IntN(5)
		for i := range nums {
			nums[i] = random.IntN(top)
		}
		if oracle(p, nums) != "-1" {
			arrays = append(arrays, nums)
		}
	}
	return arrays
}

// A call is what a plain interpreter saw of one call.
type call struct {
	Value string // in lower case; "" if the call failed or did not end
	Reads []int  // ascending
}

// A job asks a script in testdata to call some code.
type job struct {
	Code     string  `json:"code"`
	Language string  `json:"language"`
	Function string  `json:"function"`
	Arrays   [][]int `json:"arrays"`
	Watch    bool    `json:"watch"` // note the reads, and expect a call that never ends
}

// runPlainly runs jobs with the machine's own interpreter, and none of the app's runners.
func runPlainly(t testing.TB, l *lang.Language, jobs []job) (calls [][]call) {
	t.Helper()
	if l == lang.Java {
		return runOnJVM(t, jobs)
	}
	program, script := "node", "testdata/wrong/plain.mjs"
	if l == lang.Python {
		program, script = "python3", "testdata/wrong/plain.py"
	}
	runScript(t, program, script, jobs, &calls)
	return calls
}

// runScript gives a script some jobs as JSON, and reads one result for each.
func runScript[Job, Result any](t testing.TB, program, script string, jobs []Job, results *[]Result) {
	t.Helper()
	input, err := json.Marshal(jobs)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, testenv.Program(t, program), script)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err, complaints.String())
	}
	err = json.Unmarshal(output, results)
	if err != nil || len(*results) != len(jobs) {
		t.Fatalf("%d results of %d jobs: %v", len(*results), len(jobs), err)
	}
}

func runOnJVM(t testing.TB, jobs []job) [][]call {
	t.Helper()
	var programs []runnertest.JavaJob
	for _, j := range jobs {
		program := runnertest.JavaJob{Code: j.Code, Method: j.Function, Arrays: j.Arrays, Watch: j.Watch}
		programs = append(programs, program)
	}
	calls := make([][]call, len(jobs))
	for i, outcome := range runnertest.RunJDK(t, programs) {
		if outcome.Error != "" {
			t.Fatalf("javac rejects this: %s\n%s", outcome.Error, jobs[i].Code)
		}
		for _, c := range outcome.Calls {
			calls[i] = append(calls[i], call{c.Value, c.Reads})
		}
	}
	return calls
}

// confirm returns, for each finding of one language, why its change or its pair is false, or "".
func confirm(t testing.TB, l *lang.Language, findings []finding) (flaws []string) {
	t.Helper()
	jobs := make([]job, len(findings))
	for i, f := range findings {
		jobs[i] = job{Code: f.Text, Language: l.ID, Function: f.report.Checked.Name, Arrays: [][]int{}}
		switch f.why.Kind {
		case reason.Change:
			jobs[i].Code, jobs[i].Arrays = f.why.Edit.Code, append(freshArrays(f.problem), f.report.Nums)
		case reason.Unread:
			jobs[i].Arrays, jobs[i].Watch = f.why.Pair.Arrays[:], true
		}
	}
	flaws = make([]string, len(findings))
	for i, calls := range runPlainly(t, l, jobs) {
		if f := findings[i]; f.why.Kind == reason.Unread {
			flaws[i] = flawOfPair(f.problem, f.why.Pair, calls)
		} else {
			flaws[i] = flawOfChange(f.problem, jobs[i].Arrays, calls)
		}
	}
	return flaws
}

func flawOfChange(p *problem.Problem, arrays [][]int, calls []call) string {
	for i, nums := range arrays {
		if answerIn(p, calls[i].Value) != oracle(p, nums) {
			input, _ := json.Marshal(nums)
			return "the changed code gives " + strconv.Quote(calls[i].Value) + " for " + string(input)
		}
	}
	return ""
}

func flawOfPair(p *problem.Problem, pair *reason.Pair, calls []call) string {
	first, second := pair.Arrays[0], slices.Clone(pair.Arrays[1])
	second[pair.Cell] = first[pair.Cell]
	switch {
	case !slices.Equal(first, second):
		return "the arrays differ in another cell"
	case oracle(p, first) == oracle(p, pair.Arrays[1]):
		return "the arrays have the same answer"
	case oracle(p, first) == "-1", oracle(p, pair.Arrays[1]) == "-1":
		return "the problem does not take one of the arrays"
	case answerIn(p, calls[0].Value) == oracle(p, first):
		return "the code is right on the first array"
	}
	for _, c := range calls {
		if c.Value != strings.ToLower(pair.Value) {
			return "the code returns " + strconv.Quote(c.Value)
		}
		if slices.Contains(c.Reads, pair.Cell) || !slices.Equal(c.Reads, pair.Reads) {
			return "the code reads other cells"
		}
	}
	return ""
}

// answerIn reads a value as a judge does, for which 1, 0 and None are true or false.
func answerIn(p *problem.Problem, value string) string {
	if p == problem.Reach {
		return strings.NewReplacer("1", "true", "0", "false", "none", "false").Replace(value)
	}
	return value
}

func TestFalseReasonsAreNotConfirmed(t *testing.T) {
	const longest = "function canJump(a) {\n let i = 0\n while (i < a.length - 1 && a[i]) i += a[i]\n" +
		" return i >= a.length - 1\n}"
	claim := func(why reason.Reason) finding {
		f := finding{why: why}
		f.problem, f.Text, f.report.Checked.Name, f.report.Nums = problem.Reach, longest, "canJump", []int{0}
		f.why.Edit.Code = longest
		return f
	}
	pair := func(first, second []int, cell int) finding {
		p := &reason.Pair{Arrays: [2][]int{first, second}, Cell: cell, Reads: []int{0, 2}, Value: "false"}
		return claim(reason.Reason{Kind: reason.Unread, Pair: p})
	}
	flaws := confirm(t, lang.JavaScript, []finding{
		pair([]int{2, 2, 0, 0}, []int{2, 0, 0, 0}, 1),
		pair([]int{2, 2, 0, 0}, []int{2, 3, 0, 0}, 1),
		pair([]int{2, 2, 0, 0}, []int{0, 2, 0, 0}, 0),
		claim(reason.Reason{Kind: reason.Change}),
	})
	if flaws[0] != "" || slices.Contains(flaws[1:], "") {
		t.Errorf("only the first claim is true, but the flaws are %q", flaws)
	}
}
