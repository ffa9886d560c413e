package grade_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

// nearMisses are edits that leave code right on most arrays: a score that is a little off, a search
// that looks only so far, and a number that is too small.
var nearMisses = [][2]string{
	{`\bj \+ nums\[j\]`, `nums[j]`}, {`\bj \+ nums\[j\];`, `j + 2 * nums[j];`},
	{`\bj \+ nums\[j\];`, `2 * j + nums[j];`}, {`\bj \+ nums\[j\];`, `9 * j + 10 * nums[j];`},
	{`\bj \+ nums\[j\];`, `10 * j + 9 * nums[j];`}, {`\bj \+ nums\[j\];`, `(j + nums[j]) >> 1;`},
	{`\bj \+ nums\[j\];`, `j + Math.min(nums[j], 12);`}, {`(>=?) best\b`, `$1 best - 1`},
	{`(>=?) best\b`, `$1 best + 1`}, {`> next \+`, `> 1 + next +`},
	{`j = at \+ 1;`, `j = Math.max(at + 1, at + nums[at] - 5);`},
	{`j = at \+ 1;`, `j = Math.max(at + 1, at + nums[at] - 12);`},
	{`j <= at \+ nums\[at\]`, `j <= at + Math.min(nums[at], 10)`},
	{`j > at;`, `j > Math.max(at, at + nums[at] - 8);`}, {`j >= 0`, `j >= Math.max(0, i - 10)`},
	{`j >= 0`, `j >= Math.max(0, i - 500)`}, {`j = from;`, `j = Math.max(from, to - 9);`},
	{`j <= to;`, `j <= Math.min(to, from + 9);`}, {`\bInfinity\b`, `100`}, {`\bInfinity\b`, `1001`},
	{`\bInfinity\b`, `9990`}, {`\bInfinity\b`, `nums.length - 2`}, {`\bnew Array\(`, `new Uint8Array(`},
	{`\bnums\[(\w+)\]`, `Math.min(nums[$1], 15)`}, {`\bnums\[(\w+)\]`, `(nums[$1] & 255)`},
	{`\bnums\.length\b`, `Math.min(nums.length, 5000)`}, {`\bjumps\+\+`, `jumps = (jumps + 1) % 4096`},
}

// A searchJob asks testdata/mutation/search.mjs for an array that some code fails.
type searchJob struct {
	Code     string `json:"code"`
	Function string `json:"function"`
	Counts   bool   `json:"counts"`
	MaxCells int    `json:"maxCells"`
	Suspect  []int  `json:"suspect"` // if not nil, the only array to try
}

// mutationBases returns right solutions in JavaScript that choose their jumps in other ways than the listings.
func mutationBases(t *testing.T) (right []sample) {
	data, err := os.ReadFile("testdata/mutation/right.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range strings.Split("\n"+string(data), "\n-- ")[1:] {
		name, code, _ := strings.Cut(section, "\n")
		p, _ := problem.ByID(strings.Fields(name)[0])
		req := grade.Request{Text: code, Language: lang.JavaScript}
		right = append(right, sample{Request: req, problem: p, name: name})
	}
	return right
}

// mutants returns edited copies of right solutions. An edit may be harmless.
func mutants(t *testing.T) (all []sample) {
	const slipsOfEach = 30
	right := slices.Concat(rightSolutions(lang.JavaScript), mutationBases(t))
	for _, s := range right {
		all = slices.Concat(all, broken(s, slips, slipsOfEach), broken(s, nearMisses, slipsOfEach))
	}
	return all
}

// claim returns the job that tests what a report says of the answers, and whether that should find a failing array.
func claim(s sample, r grade.Report) (job searchJob, fails bool) {
	job = searchJob{Code: s.Text, Function: s.problem.Functions[0], Counts: s.problem.Counts, MaxCells: r.Longest}
	switch _, isWrong := r.Cause.(judge.WrongAnswer); {
	case isWrong:
		job.Suspect, job.MaxCells = r.Nums, len(r.Nums)
		return job, true
	case r.Growth == judge.Exponential:
		job.MaxCells = 16
	case r.Status() != judge.Pass && r.Growth == judge.Linear:
		job.MaxCells = 0 // the verdict does not call the code right, and the code may never end
	}
	return job, false
}

func TestNoWrongMutantIsCalledRight(t *testing.T) {
	samples, node := mutants(t), runnertest.StartNode(t, lang.JavaScript)
	jobs, wrong, statuses := make([]searchJob, len(samples)), make([]bool, len(samples)), map[judge.Status]int{}
	for i, s := range samples {
		node.Run(func(session *runner.Session) {
			r := grade.Check(session, s.Request, nil)
			jobs[i], wrong[i] = claim(s, r)
			statuses[r.Status()]++
		})
	}
	var found [][]int
	runScript(t, "node", "testdata/mutation/search.mjs", jobs, &found)
	for i, s := range samples {
		if wrong[i] && found[i] == nil {
			t.Errorf("%s is called wrong, but is right on %v:\n%s", s.name, jobs[i].Suspect, s.Text)
		} else if !wrong[i] && found[i] != nil {
			t.Errorf("%s is called right, but fails %.200s:\n%s", s.name, fmt.Sprint(found[i]), s.Text)
		}
	}
	t.Logf("%d mutants: %v", len(samples), statuses)
	if statuses[judge.Wrong] < 300 || statuses[judge.Pass] == 0 {
		t.Error("too few mutants are wrong, or none is harmless")
	}
}
