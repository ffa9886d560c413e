package runner_test

import (
	"fmt"
	"math/rand/v2"
	"os"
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
)

// A program is Java that must fare in the runner as it does in the JDK.
type program struct {
	name, code string
	arrays     [][]int
	isRefused  bool // and must be
	isEdit     bool // so it may be refused, and javac may find its error on another line
}

var arrays = [][]int{
	{0}, {1}, {1, 0}, {0, 1}, {2, 0, 0}, {1, 0, 1}, {2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}, {2, 2, 0, 0}, {1, 1, 1, 1, 1, 1},
	{4, 1, 1, 3, 1, 1, 1}, {2, 5, 0, 0, 0, 0, 1, 0, 2}, {5, 9, 3, 2, 1, 0, 2, 3, 3, 1, 0, 0}, {},
	slices.Repeat([]int{1}, 140), append([]int{150}, make([]int, 139)...),
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// solutions returns the app's own Java, and the solutions of this package's and of other tests.
func solutions(t *testing.T) (all []program) {
	t.Helper()
	add := func(name, code string) {
		isRefused := strings.HasSuffix(name, " refused")
		all = append(all, program{name: name, code: code, arrays: arrays, isRefused: isRefused})
	}
	for _, l := range lesson.All {
		add("listing "+l.ID, listing.For(l.ID, lang.Java).Text())
	}
	for _, p := range problem.All {
		for _, m := range p.Mistakes {
			add("mistake "+m.ID, m.Code(lang.Java, mistake.Faulty))
			add("mended "+m.ID, m.Code(lang.Java, mistake.Fix))
		}
	}
	wrong, _ := filepath.Glob("../testdata/wrong/java-*.txt")
	for _, path := range append(wrong, "testdata/solutions.txt") {
		for _, section := range strings.Split("\n"+read(t, path), "\n-- ")[1:] {
			name, code, _ := strings.Cut(section, "\n")
			add(name, strings.ReplaceAll(code, " <<<", ""))
		}
	}
	return all
}

// snippets returns the small programs. testdata/README.md has their format.
func snippets(t *testing.T) (all []program) {
	t.Helper()
	const form = "class Solution {\n int f(int[] nums) {\n%s\n return 0;\n }\n%s\n" +
		" static void p(Object... all) { for (Object one : all) System.out.println(one); }\n}"
	for line := range strings.Lines(read(t, "testdata/snippets.txt")) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		rest, isRefused := strings.CutPrefix(line, "refused: ")
		statements, members, _ := strings.Cut(rest, " @@ ")
		code := fmt.Sprintf(form, statements, members)
		all = append(all, program{name: "snippet", code: code, arrays: [][]int{{3, 1, 2}}, isRefused: isRefused})
	}
	return all
}

// slips are patterns, and what replaces one of their matches. Some break the logic, and some the types or the syntax.
var slips = [][2]string{
	{` <= `, ` < `}, {` < `, ` <= `}, {` >= `, ` > `}, {` > `, ` < `}, {` == `, ` = `},
	{` == `, ` != `}, {` && `, ` & `},
	{` [+-] 1\b`, ``}, {` \+ `, ` - `}, {` \+ `, ` / `}, {` - `, ` % `}, {`\b0\b`, `1`}, {`\b1\b`, `Integer.MAX_VALUE`},
	{`\b0\b`, `0L`}, {`\b1\b`, `1.0`}, {`\b0\b`, `null`}, {`\bmax\(`, `min(`}, {`\btrue\b`, `1`}, {`\bfalse\b`, `true`},
	{`\bint `, `long `}, {`\bint `, `Integer `}, {`\bint `, ``}, {`\bint `, `final int `},
	{` = [^;,]+;`, `;`}, {`;`, ``}, {`;`, `;;`}, {`\)`, ``}, {`\bmax\(`, `Max(`}, {`\bif\b`, `If`},
	{`\bi\b`, `j`}, {`\breturn [^;]*;`, `;`}, {`\bif \([^()]*\)`, ``}, {`\bbreak\b`, `continue`}, {`\bstatic `, ``},
	{`\.length\b`, `.length()`}, {`\[(\w+)\]`, `[$1 - 1]`}, {`\[(\w+)\]`, ``}, {`\bwhile\b`, `if`}, {`\+\+`, `--`},
}

// edits returns copies of solutions, each with one slip.
func edits(originals []program, count int) (all []program) {
	random := rand.New(rand.NewPCG(1, 1))
	for len(all) < count {
		p, slip := originals[random.IntN(len(originals))], slips[random.IntN(len(slips))]
		pattern := regexp.MustCompile(slip[0])
		matches := pattern.FindAllStringSubmatchIndex(p.code, -1)
		if len(matches) == 0 || p.isRefused {
			continue
		}
		match := matches[random.IntN(len(matches))]
		p.code = p.code[:match[0]] + string(pattern.ExpandString(nil, slip[1], p.code, match)) + p.code[match[1]:]
		p.name, p.isEdit = "an edit of "+p.name, true
		all = append(all, p)
	}
	return all
}

// A translation is what the runner made of a program.
type translation struct {
	fault   *runner.Fault // of the load, or a refusal
	inDoubt bool          // the runner has said that a compiler may reject it
	method  string
	calls   []runner.Outcome // up to the first that reached a limit of the runner's
}

func translate(s *runner.Session, p program) (tr translation) {
	loaded := s.Do(runner.Command{Op: runner.Load, Code: p.code, Language: "java"})
	tr.fault, tr.inDoubt = loaded.Fault, loaded.Unchecked != nil || loaded.DuplicateLine > 0
	i := slices.IndexFunc(loaded.Functions, func(f runner.Function) bool { return len(f.Parameters) == 1 })
	if len(loaded.Functions) == 0 {
		return tr
	}
	f := loaded.Functions[max(i, 0)]
	tr.method = f.Name
	for _, nums := range p.arrays {
		o := s.Do(runner.Command{Op: runner.Run, Function: f, WithLength: i < 0, Arrays: [][]int{nums},
			Limit: runner.Limit{Steps: 100_000, BuiltInSteps: 100_000_000, Millis: 60_000}})
		if o.Fault != nil && o.Fault.Kind == runner.Unsupported {
			tr.fault = o.Fault
		}
		if o.Fault != nil && o.Fault.Kind != runner.Exception {
			break
		}
		tr.calls = append(tr.calls, o)
	}
	return tr
}

// difference says how a translation differs from what the JDK did, or returns "".
func difference(p program, tr translation, jdk runnertest.JavaOutcome) string {
	refused := tr.fault != nil && tr.fault.Kind == runner.Unsupported
	switch rejected := tr.fault != nil && !refused; {
	case refused != p.isRefused && !p.isEdit:
		return fmt.Sprintf("its fault is %+v; javac says %q", tr.fault, jdk.Error)
	case rejected && (jdk.Error == "" || !p.isEdit && !slices.Contains(jdk.Lines, tr.fault.Line)):
		return fmt.Sprintf("it is rejected with %+v; javac says %q on %v", tr.fault, jdk.Error, jdk.Lines)
	case tr.fault == nil && jdk.Error != "" && !tr.inDoubt:
		return "it is accepted; javac says " + jdk.Error
	case tr.fault == nil && len(tr.calls) == 0 && !p.isEdit:
		return "no call ended"
	}
	for i, want := range jdk.Calls {
		o := tr.calls[i]
		got := runnertest.JavaCall{Value: strings.Join(o.Values, ""), Output: o.Output}
		if o.Fault != nil {
			got.Exception, got.Line = o.Fault.Message, o.Fault.Line
		}
		if o.OutputCut && strings.HasPrefix(want.Output, got.Output) {
			want.Output = got.Output
		}
		if got.Value != want.Value || got.Output != want.Output || got.Line != want.Line ||
			essence(got.Exception) != essence(want.Exception) {
			return fmt.Sprintf("on %v it gives\n%+v\nand the JVM\n%+v", p.arrays[i], got, want)
		}
	}
	return ""
}

// ownWords matches the messages that the runner does not copy from a JVM.
var ownWords = regexp.MustCompile(`(NullPointerException|ClassCastException|: arraycopy).*`)

func essence(exception string) string { return ownWords.ReplaceAllString(exception, "$1") }

func TestJavaFaresAsInTheJDK(t *testing.T) {
	const editCount = 400
	originals, small := solutions(t), snippets(t)
	programs := slices.Concat(originals, small, edits(originals, editCount))
	var translations []translation
	var jobs []runnertest.JavaJob
	runnertest.StartNode(t, lang.Java).Run(func(s *runner.Session) {
		for _, p := range programs {
			tr := translate(s, p)
			translations = append(translations, tr)
			jobs = append(jobs, runnertest.JavaJob{Code: p.code, Method: tr.method, Arrays: p.arrays[:len(tr.calls)]})
		}
	})
	faults := map[runner.FaultKind]int{}
	for i, outcome := range runnertest.RunJDK(t, jobs) {
		p, tr := programs[i], translations[i]
		differs := difference(p, tr, outcome)
		if differs != "" {
			t.Errorf("%s: %s\n%s", p.name, differs, p.code)
		}
		if p.isEdit && tr.fault != nil {
			faults[tr.fault.Kind]++
		}
	}
	t.Logf("%d solutions, %d snippets and %d edits, whose faults are %v", len(originals), len(small), editCount, faults)
	if faults[runner.Unsupported] > editCount/20 {
		t.Errorf("%d of %d edits are refused", faults[runner.Unsupported], editCount)
	}
}
