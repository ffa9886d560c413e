package run

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/testenv"
	"github.com/jumpgame/jumpgame/web/code/go/source"
)

type (
	job    = runnertest.GoJob
	fate   = runnertest.GoOutcome
	result = runnertest.GoCall
)

// A sample is code that must fare in the runner as it does with the real toolchain.
type sample struct {
	name, code string
	arrays     [][]int
	isEdit     bool
}

var arrays = [][]int{
	{0}, {1}, {1, 0}, {0, 1}, {2, 0, 0}, {1, 0, 1}, {2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}, {2, 2, 0, 0}, {1, 1, 1, 1, 1, 1},
	{4, 1, 1, 3, 1, 1, 1}, {2, 5, 0, 0, 0, 0, 1, 0, 2}, {5, 9, 3, 2, 1, 0, 2, 3, 3, 1, 0, 0}, {},
	slices.Repeat([]int{1}, 70), append([]int{75}, make([]int, 69)...),
}

// solutions returns the app's own Go, and the solutions of this package's tests and of the judge's.
func solutions(t *testing.T) (all []sample) {
	t.Helper()
	add := func(name, code string) { all = append(all, sample{name: name, code: code, arrays: arrays}) }
	for _, l := range lesson.All {
		add("listing "+l.ID, listing.Text(l.ID, lang.Go))
	}
	for _, p := range problem.All {
		for _, m := range p.Mistakes {
			add("mistake "+m.ID, m.Code(lang.Go, mistake.Faulty))
			add("mended "+m.ID, m.Code(lang.Go, mistake.Fix))
		}
	}
	const judged = "../../../../app/grade/testdata/"
	sectioned, _ := filepath.Glob(judged + "*/go-*.txt")
	for _, path := range append(sectioned, "testdata/solutions.txt") {
		for _, section := range strings.Split("\n"+read(t, path), "\n-- ")[1:] {
			name, code, _ := strings.Cut(section, "\n")
			add(name, strings.ReplaceAll(code, " <<<", ""))
		}
	}
	verdicts, _ := filepath.Glob(judged + "verdicts/go/*.txt")
	for _, path := range verdicts {
		add(filepath.Base(path), regexp.MustCompile(`(?m)^(want|array|own): .*`).ReplaceAllString(read(t, path), ""))
	}
	return all
}

// snippets returns the small programs. testdata/README.md has their format.
func snippets(t *testing.T) (all []sample) {
	t.Helper()
	const form = "func jump(nums []int) int {\n%s\nreturn 0\n}\n%s\nfunc p(a ...any) { fmt.Println(a...) }"
	for line := range strings.Lines(read(t, "testdata/snippets.txt")) {
		statements, declarations, _ := strings.Cut(strings.TrimSpace(line), " @@ ")
		if statements != "" && statements[0] != '#' {
			code := fmt.Sprintf(form, strings.ReplaceAll(statements, " ¶ ", "\n"), declarations)
			all = append(all, sample{name: "snippet", code: code, arrays: [][]int{{3, 1, 2}}})
		}
	}
	return all
}

// slips are patterns, and what replaces one of their matches. Some break the logic, and some the types or the syntax.
var slips = [][2]string{
	{` <= `, ` < `}, {` < `, ` <= `}, {` >= `, ` > `}, {` > `, ` < `}, {` == `, ` = `}, {` == `, ` != `},
	{` && `, ` || `}, {` ?[+-] ?1\b`, ``}, {`\+`, `-`}, {` \+ `, ` / `}, {` - `, ` % `}, {`\b0\b`, `1`},
	{`\b1\b`, `(1<<63 - 1)`}, {`\b1\b`, `1.5`}, {`\b0\b`, `nil`}, {`\bmax\(`, `min(`}, {`\btrue\b`, `1`},
	{`\bfalse\b`, `true`}, {` := `, ` = `}, {` = `, ` := `}, {`\bint\b`, `int32`}, {`\)`, ``}, {`\bif\b`, `If`},
	{`\bi\b`, `j`}, {`\breturn .*`, ``}, {`\bbreak\b`, `continue`}, {`\[(\w+)\]`, `[$1-1]`}, {`\[(\w+)\]`, `[$1+1]`},
	{`\[1:\]`, `[2:]`}, {`\+\+`, `--`}, {`\blen\((\w+)\)`, `len($1)-2`}, {`for \w+, `, `for `},
}

// edits returns copies of solutions, each with one slip.
func edits(originals []sample, count int) (all []sample) {
	// The runner does not check a function that needs a package which it lacks. An edit may
	// make goroutines race, or the answer depend on the order of a map.
	isUnfit := regexp.MustCompile(`import|\bgo \w|map\[(?s:.*)range`)
	random := rand.New(rand.NewPCG(1, 1))
	for len(all) < count {
		s, slip := originals[random.IntN(len(originals))], slips[random.IntN(len(slips))]
		pattern := regexp.MustCompile(slip[0])
		matches := pattern.FindAllStringSubmatchIndex(s.code, -1)
		if len(matches) == 0 || isUnfit.MatchString(s.code) {
			continue
		}
		match := matches[random.IntN(len(matches))]
		s.code = s.code[:match[0]] + string(pattern.ExpandString(nil, slip[1], s.code, match)) + s.code[match[1]:]
		s.name, s.isEdit = "an edit of "+s.name, true
		all = append(all, s)
	}
	return all
}

// interpret returns what the runner makes of a sample, up to the first call that reaches a limit.
// The job has the same calls.
func interpret(t *testing.T, s sample) (fate, job) {
	t.Helper()
	loaded := do(runner.Command{Op: runner.Load, Code: s.code})
	if f := loaded.Fault; f != nil {
		return fate{Errors: []runnertest.GoError{{Line: f.Line, Message: f.Message}}}, job{Code: s.code}
	}
	if len(loaded.Functions) == 0 {
		return fate{}, job{Code: s.code}
	}
	var calls []result
	function := solutionAmong(loaded.Functions)
	for _, nums := range s.arrays {
		o := function.do(runner.Run, nums)
		r := result{Value: strings.Join(o.Values, ""), Output: o.Output}
		if o.Fault != nil && slices.Contains([]runner.FaultKind{runner.NotStarted, runner.Missing}, o.Fault.Kind) {
			t.Errorf("%s does not run: %s\n%s", s.name, o.Fault.Message, s.code)
		}
		if o.Fault != nil && !strings.HasPrefix(o.Fault.Message, "panic") {
			break
		}
		if o.Fault != nil {
			r.Panic, r.Line = o.Fault.Message, o.Fault.Line
		}
		calls = append(calls, r)
	}
	compareModes(t, s, function)
	return fate{Calls: calls}, job{Code: s.code, Function: expressionFor(function), Arrays: s.arrays[:len(calls)]}
}

// compareModes fails the test if the hooks of a survey or of a trace change what a first call does.
func compareModes(t *testing.T, s sample, function subject) {
	t.Helper()
	nums := s.arrays[len(s.arrays)/2]
	plain := function.callFirst(nums)
	if plain.Fault != nil && plain.Fault.Kind != runner.Exception {
		return
	}
	want := strings.Join(plain.Values, "")
	surveyed, traced := function.do(runner.Survey, nums), function.do(runner.Trace, nums)
	if surveyed.Fault != nil || traced.Fault != nil {
		t.Errorf("%s has the faults %+v and %+v\n%s", s.name, surveyed.Fault, traced.Fault, s.code)
		return
	}
	trace := traced.Traces[0]
	if surveyed.Values[0] != want || trace.Value != want || fmt.Sprint(trace.Fault) != fmt.Sprint(plain.Fault) {
		t.Errorf("%s gives %q, %v, but %q in a survey and %q, %v in a trace\n%s",
			s.name, want, plain.Fault, surveyed.Values[0], trace.Value, trace.Fault, s.code)
	}
}

// expressionFor returns a function of the loaded code as a value.
func expressionFor(s subject) string {
	functions := shared.loaded.Functions()
	f := functions[slices.IndexFunc(functions, func(f source.Function) bool { return f.Line == s.Line })]
	switch generic := f.Signature.TypeParams().Len(); {
	case f.Owner != "":
		return "func() any { r := " + shared.loaded.Receiver(f) + "; return r." + f.Name + " }()"
	case generic > 0:
		return f.Name + []string{"[int]", "[[]int]"}[generic-1]
	}
	return f.Name
}

// difference says how the runner differs from the toolchain, or returns "".
func difference(s sample, got, want fate) string {
	if len(got.Errors) > 0 != (len(want.Errors) > 0) {
		return fmt.Sprintf("the errors are %v, and the compiler's %v", got.Errors, want.Errors)
	}
	// The compiler has a parser of its own, with other words.
	isTypeError := len(want.Errors) > 0 && !strings.HasPrefix(want.Errors[0].Message, "syntax error")
	if isTypeError && got.Errors[0] != want.Errors[0] {
		return fmt.Sprintf("the error is %v, and the compiler's %v", got.Errors[0], want.Errors[0])
	}
	for i, call := range want.Calls {
		// The driver does not read standard error.
		logs := strings.Contains(s.code, "\tprintln(") || strings.Contains(s.code, "log.Print")
		if logs || len(got.Calls[i].Output) == maxOutput {
			call.Output = got.Calls[i].Output
		}
		if got.Calls[i] != call {
			return fmt.Sprintf("on %v it gives\n%+v\nand the compiled code\n%+v", s.arrays[i], got.Calls[i], call)
		}
	}
	return ""
}

func TestGoFaresAsWithTheToolchain(t *testing.T) {
	testenv.SkipIfShort(t)
	const editCount = 300
	originals, small := solutions(t), snippets(t)
	var (
		samples []sample
		fates   []fate
		jobs    []job
	)
	for _, s := range slices.Concat(originals, small, edits(originals, editCount)) {
		got, j := interpret(t, s)
		// A module that is not installed would stop the whole build.
		if !strings.Contains(s.code, `"github.com/`) {
			samples, fates, jobs = append(samples, s), append(fates, got), append(jobs, j)
		}
	}
	rejected, calls, panics := 0, 0, 0
	for i, want := range runnertest.RunGo(t, jobs) {
		if differs := difference(samples[i], fates[i], want); differs != "" {
			t.Errorf("%s: %s\n%s", samples[i].name, differs, samples[i].code)
		}
		rejected, calls = rejected+min(len(want.Errors), 1), calls+len(want.Calls)
		panics += len(slices.DeleteFunc(want.Calls, func(r result) bool { return r.Panic == "" }))
	}
	t.Logf("%d solutions, %d snippets and %d edits: %d do not compile, and %d of %d calls panic",
		len(originals), len(small), editCount, rejected, panics, calls)
	if rejected == 0 || panics == 0 || calls < 10*len(originals) {
		t.Error("too little was compared")
	}
}
