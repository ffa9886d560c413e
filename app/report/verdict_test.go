package report

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

var update = flag.Bool("update", false, "write the transcripts in testdata")

// wantTranscript compares a transcript with its file in testdata.
func wantTranscript(t *testing.T, name, got string) {
	t.Helper()
	path := "testdata/" + name + ".txt"
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil || got != string(want) {
		t.Errorf("%s differs (%v); go test -update writes this:\n%s", path, err, got)
	}
}

func reportOf(l *lang.Language, v judge.Verdict) grade.Report {
	if v.Checked.Problem == nil {
		v.Checked.Problem = problem.Reach
	}
	return grade.Report{Program: judge.Program{Language: l}, Verdict: v}
}

// verdicts returns some of every cause, and every note and hint.
func verdicts() (all []grade.Report) {
	add := func(l *lang.Language, cause judge.Cause, v judge.Verdict) {
		v.Cause = cause
		all = append(all, reportOf(l, v))
	}
	type with = judge.Verdict
	nums, shape, fewest := []int{2, 2, 0, 0}, &problem.Reach.Shapes()[0], judge.Function{Problem: problem.Fewest}
	score := func(examples, small int, sampled bool) *judge.Score {
		return &judge.Score{
			Examples: judge.Tally{Right: examples, Total: 2}, Small: judge.Tally{Right: small, Total: 1000},
			Sampled: sampled,
			Steps: judge.Counts{
				Small: judge.Count{Cells: 100, Times: 210}, Large: judge.Count{Cells: 400, Times: 810},
			},
		}
	}
	add(lang.Python, judge.Passed{TriedOwn: true}, with{Right: 10_944, Score: score(2, 1000, false)})
	add(lang.Python, judge.Passed{Sampled: true, UpTo: 1005}, with{Right: 900, Checked: fewest, Notes: []judge.Note{
		{Kind: judge.OwnArrayWrong}, {Kind: judge.OwnArrayUnanswered}, {Kind: judge.StackTooSmall, Cells: 9998},
		{Kind: judge.RunnerEnded, Cells: 1001}, {Kind: judge.TakesFromFront, Line: 5},
		{Kind: judge.OwnArrayTooLong, Cells: 32_000},
	}})
	add(lang.TypeScript, judge.Passed{}, with{Right: 10_944})
	add(lang.Java, judge.Passed{}, with{Right: 10_944, Notes: []judge.Note{
		{Kind: judge.IsPrivate, Line: 2}, {Kind: judge.LacksSelf, Line: 2},
		{Kind: judge.Duplicate, Line: 9}, {Kind: judge.NotFullyChecked, Line: 12, What: "Scanner"},
		{Kind: judge.TakesFromFront, Line: 5},
	}})
	add(lang.Python, judge.WrongAnswer{Value: "None", Smallest: true}, with{Nums: nums, Score: score(1, 999, false)})
	add(lang.Python, judge.WrongAnswer{Value: "None"}, with{Nums: nums, Score: &judge.Score{ReturnsNothing: true}})
	add(lang.Java, judge.WrongAnswer{Value: "true"}, with{Nums: []int{0, 1}, Earlier: [][]int{{1}}})
	add(lang.JavaScript, judge.WrongAnswer{Value: "7"},
		with{Nums: make([]int, 1), Checked: fewest, Score: &judge.Score{}})
	add(lang.JavaScript, judge.WrongType{Value: `"{r #}"`}, with{Nums: shape.Make(100), Shape: shape})
	add(lang.Python, judge.NeverReturns{Steps: 3_000_000}, with{Nums: nums, Fails: true, Score: score(0, 1, true)})
	add(lang.Python, judge.Unfinished{Cells: 30, Steps: 3_000_000}, with{Nums: shape.Make(30)})
	add(lang.Python, judge.Unfinished{Cells: 400, OutOfMemory: true}, with{Shape: shape})
	add(lang.Python, judge.Unfinished{Cells: 20, Steps: 3_000_000},
		with{Shape: shape, Growth: judge.Exponential, Longest: 10_000, Score: score(2, 1000, false)})
	add(lang.Python, judge.Unfinished{Cells: 400, Steps: 3_000_000},
		with{Shape: shape, Growth: judge.Polynomial, Longest: 100,
			Notes: []judge.Note{{Kind: judge.TakesFromFront, Line: 5}}})

	slow := func(growth judge.Growth, hot judge.HotLine) with {
		hot.Line, hot.Small, hot.Large = 5, judge.Count{Cells: 100, Times: 5000}, judge.Count{Cells: 400, Times: 80_000}
		return with{Nums: shape.Make(problem.SampleSize), Shape: shape, Right: 9000, Longest: 1005,
			Growth: growth, HotLine: &hot}
	}
	steps := func(large int) judge.Cause {
		return judge.StepsGrow{Small: judge.Count{Cells: 100, Times: 5000},
			Large: judge.Count{Cells: 400, Times: large}}
	}
	add(lang.Python, steps(80_000), slow(judge.Polynomial, judge.HotLine{IsLoop: true, OuterLoop: 3}))
	add(lang.Python, steps(320_000), slow(judge.Polynomial, judge.HotLine{IsLoop: true}))
	add(lang.Python, steps(900_000), slow(judge.Exponential, judge.HotLine{}))
	add(lang.Python, steps(80_000), slow(judge.Polynomial, judge.HotLine{InBuiltin: true}))

	fault := func(kind runner.FaultKind, hint judge.Hint) judge.Cause {
		return judge.CodeFault{Fault: runner.Fault{Kind: kind, Message: "Error: {r #}", Line: 3}, Hint: hint}
	}
	for _, kind := range []runner.FaultKind{runner.Exception, runner.Overflow, runner.Memory, runner.OverLimit} {
		add(lang.Python, fault(kind, judge.Hint{}), with{Nums: nums})
	}
	add(lang.Java, fault(runner.Syntax, judge.Hint{}), with{})
	add(lang.Java, fault(runner.Syntax, judge.Hint{Kind: judge.MissingParen, Line: 3}), with{})
	add(lang.Python, fault(runner.Exception, judge.Hint{Kind: judge.Misspelt, Wrote: "true", Wants: "True"}),
		with{})
	for kind := judge.ForeignComment; kind <= judge.OnlyBody; kind++ {
		add(lang.Python, fault(runner.Syntax, judge.Hint{Kind: kind, Wrote: "//", Wants: "#"}), with{})
	}
	missing := runner.Fault{Kind: runner.Missing}
	add(lang.Python, judge.CodeFault{Fault: missing}, with{})
	add(lang.Cpp, judge.CodeFault{Fault: missing, Hint: judge.Hint{Kind: judge.MissingBrace}}, with{})

	add(lang.Python, judge.TooLong{Limit: 50_000}, with{})
	add(lang.Python, judge.TooDeep{Limit: 100}, with{Line: 2})
	add(lang.Python, judge.ForeignLanguage{Name: "Rust", Fault: judge.CodeFault{
		Fault: runner.Fault{Kind: runner.Syntax, Message: "SyntaxError: invalid syntax", Line: 1},
	}}, with{})
	add(lang.Python, judge.OtherProblem{Function: judge.Function{Name: "trap"}}, with{})
	add(lang.Python, judge.OtherProblem{Function: judge.Function{Name: "canReach"}, Parameters: 2}, with{})
	add(lang.Python, judge.MissingLibrary{Word: "np", Library: "NumPy"}, with{})
	add(lang.Java, judge.Unsupported{What: "BitSet"}, with{})
	add(lang.Java, judge.NeedsChecker{Unsupported: &judge.Unsupported{What: "BitSet"}}, with{Line: 3})
	add(lang.Cpp, judge.NeedsChecker{}, with{})
	add(lang.Go, judge.Unsupported{What: "os"}, with{Line: 3})
	add(lang.Python, judge.NoSteps{}, with{})
	for _, kind := range []runner.FaultKind{runner.NotFetched, runner.NotStarted, runner.Dead, runner.TimedOut} {
		add(lang.Python, judge.RunnerFailed{Fault: runner.Fault{Kind: kind, Message: "wrong type"}}, with{})
	}
	return all
}

func TestTheWordsOfEachVerdict(t *testing.T) {
	var b strings.Builder
	for _, r := range verdicts() {
		w := Verdict(r)
		fmt.Fprintf(&b, "== %T in %s\n%s\n%s\n", r.Cause, r.Program.Language, w.Title, w.Text)
		for _, mark := range w.Marks {
			fmt.Fprintln(&b, mark)
		}
		for _, note := range w.Notes {
			fmt.Fprintln(&b, note)
		}
		for _, detail := range w.Details {
			fmt.Fprintln(&b, w.DetailsTitle+":", detail)
		}
	}
	wantTranscript(t, "verdicts", b.String())
}

// The compiler does not notice a cause that the switch in [cause] lacks.
func TestEveryCauseHasWords(t *testing.T) {
	titles := map[string]string{}
	for _, r := range verdicts() {
		titles[fmt.Sprintf("%T", r.Cause)] = Verdict(r).Title
	}
	file, err := parser.ParseFile(token.NewFileSet(), "../grade/judge/cause.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.Name != "Cause" && titles["judge."+spec.Name.Name] == "" {
			t.Errorf("%s has no words, or no example in this file", spec.Name)
		}
	}
}

func TestTheWordsOfEachStage(t *testing.T) {
	var b strings.Builder
	for stage := range runner.TryingEdits + 1 {
		fmt.Fprintln(&b, Progress(runner.Progress{Stage: stage, Count: 1000, Total: 1200}))
	}
	wantTranscript(t, "progress", b.String())
}
