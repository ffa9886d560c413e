package check

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/text"
)

// A storedResult is a result as it is stored: its words, and the values that its buttons need.
type storedResult struct {
	Program string       `json:"program"` // the checksum of the code and its language
	Status  judge.Status `json:"status"`
	Words   report.Words `json:"words"`

	Line    int          `json:"line"`
	Nums    []int        `json:"nums"`
	Fails   bool         `json:"fails"`
	Earlier [][]int      `json:"earlier"`
	Growth  judge.Growth `json:"growth"`
	Mistake string       `json:"mistake"`

	Checked   storedFunction   `json:"checked"`
	Functions []storedFunction `json:"functions"`
	Checkable *storedFunction  `json:"checkable"`
	Unrelated *storedFunction  `json:"unrelated"` // the function that seems to solve another problem

	Output    string `json:"output"`
	OutputCut bool   `json:"outputCut"`
}

type storedFunction struct {
	Name    string `json:"name"`
	Owner   string `json:"owner"`
	Line    int    `json:"line"`
	Problem string `json:"problem"`
}

func storeFunction(f judge.Function) storedFunction {
	stored := storedFunction{Name: f.Name, Owner: f.Owner, Line: f.Line}
	if f.Problem != nil {
		stored.Problem = f.Problem.ID
	}
	return stored
}

func (f storedFunction) function() judge.Function {
	p, _ := problem.ByID(f.Problem)
	return judge.Function{Name: f.Name, Owner: f.Owner, Line: f.Line, Problem: p}
}

func checksum(p judge.Program) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(p.Language.ID + "\n" + p.Code)) // a hash never fails
	return strconv.FormatUint(sum.Sum64(), 16)
}

// storeResult stores the result, unless that says only that the runner has failed.
func (c *Check) storeResult() {
	r := c.Result
	if r.CanRetry() {
		return
	}
	s := storedResult{
		Program: checksum(r.Program), Status: r.Status, Words: r.Words,
		Line: r.Line, Nums: r.Nums, Fails: r.Fails, Earlier: r.Earlier, Growth: r.Growth,
		Checked: storeFunction(r.Checked), Output: r.Output, OutputCut: r.OutputCut,
	}
	if r.Mistake != nil {
		s.Mistake = r.Mistake.ID
	}
	for _, f := range r.Functions {
		s.Functions = append(s.Functions, storeFunction(f))
	}
	if r.Checkable != nil {
		s.Checkable = new(storeFunction(*r.Checkable))
	}
	if other, ok := r.Cause.(judge.OtherProblem); ok {
		s.Unrelated = new(storeFunction(other.Function))
	}
	data, _ := json.Marshal(s) // it has only strings, numbers and booleans
	c.stored.Write(string(data))
}

// SyncResult shows the stored result, if this tab has not seen it and it is about the draft.
// It is due only while the view is shown, so that no other view's start has to decode it.
type SyncResult struct{}

func (SyncResult) apply(c *Check) {
	if !c.stored.Changed() {
		return
	}
	c.stored.Read(func(body string) bool {
		var s storedResult
		if json.Unmarshal([]byte(body), &s) != nil || !s.isSound() {
			return false
		}
		hasOwn := c.Work.Busy() || c.Result != nil && !c.Stale() || c.Trial != nil && !c.TrialStale()
		// An earlier release offered a checker file for Go, which the page now checks itself.
		isOutdated := s.Checkable != nil && c.Draft.Language.Checker == nil
		if s.Program == checksum(c.program()) && !hasOwn && !isOutdated {
			c.Result, c.Trial, c.StatementFolded = s.result(c.program()), nil, true
		}
		return true
	})
}

// isSound reports whether the result has all that the view relies on.
func (s storedResult) isSound() bool {
	lacksProblem := func(f storedFunction) bool { return f.function().Problem == nil }
	needsProblem := s.Fails || s.Growth != judge.Linear || s.Status == judge.Pass
	spans := slices.Concat(s.Words.Text, slices.Concat(s.Words.Notes...), slices.Concat(s.Words.Details...))
	switch {
	case s.Status == "", needsProblem && lacksProblem(s.Checked), slices.ContainsFunc(s.Functions, lacksProblem):
		return false
	case slices.ContainsFunc(spans, func(span text.Span) bool { return span.Tone > text.Code }):
		return false
	}
	return len(s.Nums) > 0 && slices.Min(s.Nums) >= 0 || s.Nums == nil && !s.Fails
}

func (s storedResult) result(p judge.Program) *Result {
	r := grade.Report{Program: p, Verdict: judge.Verdict{
		Line: s.Line, Nums: s.Nums, Fails: s.Fails, Earlier: s.Earlier, Growth: s.Growth,
		Checked: s.Checked.function(), Output: s.Output, OutputCut: s.OutputCut,
	}}
	if asked := r.Checked.Problem; asked != nil {
		i := slices.IndexFunc(asked.Mistakes, func(m *mistake.Mistake) bool { return m.ID == s.Mistake })
		if i >= 0 {
			r.Mistake = asked.Mistakes[i]
		}
	}
	for _, f := range s.Functions {
		r.Functions = append(r.Functions, f.function())
	}
	if s.Checkable != nil {
		r.Checkable = new(s.Checkable.function())
	}
	if s.Unrelated != nil {
		r.Cause = judge.OtherProblem{Function: s.Unrelated.function()}
	}
	return &Result{Report: r, Status: s.Status, Words: s.Words, asked: Start{}}
}
