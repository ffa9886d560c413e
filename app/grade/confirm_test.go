package grade_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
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
	switch l {
	case lang.Java:
		return runOnJVM(t, jobs)
	case lang.Go:
		return runCompiledGo(t, jobs)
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

// runCompiledGo cannot watch reads.
func runCompiledGo(t testing.TB, jobs []job) [][]call {
	t.Helper()
	var programs []runnertest.GoJob
	for _, j := range jobs {
		programs = append(programs, runnertest.GoJob{Code: j.Code, Function: j.Function, Arrays: j.Arrays})
	}
	calls := make([][]call, len(jobs))
	for i, outcome := range runnertest.RunGo(t, programs) {
		if outcome.Errors != nil {
			t.Fatalf("the compiler rejects this: %v\n%s", outcome.Errors, jobs[i].Code)
		}
		for _, c := range outcome.Calls {
			calls[i] = append(calls[i], call{Value: c.Value})
		}
	}
	return calls
}

// confirm returns, for each finding of one language, why its verdict, its change or its unread cell is false, or "".
func confirm(t testing.TB, l *lang.Language, findings []finding) (flaws []string) {
	t.Helper()
	jobs := []job{}
	for _, f := range findings {
		asIs := job{Code: f.Text, Language: l.ID, Function: f.report.Checked.Name, Arrays: [][]int{}}
		changed := asIs
		if _, isWrong := f.report.Cause.(judge.WrongAnswer); isWrong && f.report.Earlier == nil {
			asIs.Arrays = [][]int{f.report.Nums}
		}
		if u := f.why.Unread; u != nil {
			twin := slices.Clone(f.report.Nums)
			twin[u.Cell] = u.Other
			asIs.Arrays, asIs.Watch = [][]int{f.report.Nums, twin}, true
		}
		if f.why.Repair != nil {
			changed.Code, changed.Arrays = f.why.Repair.Code, append(freshArrays(f.problem), f.report.Nums)
		}
		jobs = append(jobs, asIs, changed)
	}
	calls := runPlainly(t, l, jobs)
	for i, f := range findings {
		flaws = append(flaws, cmp.Or(flawOfVerdict(f, calls[2*i]), flawOfUnread(f, jobs[2*i].Arrays, calls[2*i]),
			flawOfChange(f.problem, jobs[2*i+1].Arrays, calls[2*i+1])))
	}
	return flaws
}

func flawOfVerdict(f finding, calls []call) string {
	wrong, isWrong := f.report.Cause.(judge.WrongAnswer)
	switch {
	case !isWrong || len(calls) == 0:
	case calls[0].Value == "" && f.Language == lang.JavaScript:
		// A read of an undeclared variable that a later line assigns throws in Node.js, and is undefined in the runner.
	case !strings.EqualFold(calls[0].Value, wrong.Value):
		return "the code returns " + strconv.Quote(calls[0].Value)
	case answerIn(f.problem, calls[0].Value) == oracle(f.problem, f.report.Nums):
		return "the code is right on the verdict's array"
	}
	return ""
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

func flawOfUnread(f finding, arrays [][]int, calls []call) string {
	u := f.why.Unread
	switch {
	case u == nil:
		return ""
	case oracle(f.problem, arrays[0]) == oracle(f.problem, arrays[1]):
		return "the answer does not depend on the cell"
	case oracle(f.problem, arrays[1]) == "-1":
		return "the problem does not take the other array"
	case f.Language == lang.Go && calls[0].Value != calls[1].Value:
		return "the code's answer depends on the cell"
	case f.Language == lang.Go:
	case slices.Contains(calls[0].Reads, u.Cell) || !slices.Equal(calls[0].Reads, u.Reads):
		return "the code reads other cells"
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
	claim := func(value string, why reason.Reason) finding {
		f := finding{why: why}
		f.problem, f.Text, f.report.Checked.Name = problem.Reach, longest, "canJump"
		f.report.Cause, f.report.Nums = judge.WrongAnswer{Value: value}, []int{2, 2, 0, 0}
		return f
	}
	unread := func(cell, other int) finding {
		return claim("false", reason.Reason{Unread: &reason.UnreadCell{Cell: cell, Other: other, Reads: []int{0, 2}}})
	}
	flaws := confirm(t, lang.JavaScript, []finding{
		unread(1, 0), unread(1, 3), unread(0, 0), claim("true", reason.Reason{}),
		claim("false", reason.Reason{Repair: &reason.Repair{Edit: mend.Edit{Code: longest}}}),
	})
	if flaws[0] != "" || slices.Contains(flaws[1:], "") {
		t.Errorf("only the first claim is true, but the flaws are %q", flaws)
	}
}
