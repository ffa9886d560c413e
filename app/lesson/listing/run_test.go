package listing_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/testenv"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/replay"
)

// A program is some code, and what it must answer.
type program struct {
	id      string // fit for the name of a file or a package
	problem *problem.Problem
	code    string
	arrays  [][]int
	answer  func(nums []int) trace.Answer
}

func (p program) function() string { return p.problem.Functions[0] }

// A builder prepares programs of one language in w, next to a driver from testdata, and
// returns the command line that runs one of them. A driver reads one array a line, its
// length first, and prints a line with the answer for each.
type builder func(w workspace, programs []program) (command func(program) []string)

var builders = map[*lang.Language]builder{
	lang.Go:         buildGo,
	lang.Python:     script("python3", "driver.py"),
	lang.Java:       buildJava,
	lang.Cpp:        buildCpp,
	lang.JavaScript: script("node", "driver.cjs"),
}

func TestListingsAndMistakesAnswerAsTheirGoDoes(t *testing.T) {
	for _, l := range lang.Where((*lang.Language).HasListings) {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			w, programs := workspace{t, t.TempDir()}, append(listings(l), mistakes(l)...)
			command := builders[l](w, programs)
			for _, p := range programs {
				printed := strings.Fields(string(w.run(driverInput(p.arrays), command(p)...)))
				if len(printed) != len(p.arrays) {
					t.Fatalf("%s: %d answers for %d arrays", p.id, len(printed), len(p.arrays))
				}
				for k, nums := range p.arrays {
					if got, _ := p.problem.Read(printed[k]); got != p.answer(nums) {
						t.Errorf("%s on %v = %s, want %v", p.id, nums, printed[k], p.answer(nums))
						break
					}
				}
			}
		})
	}
}

func identifier(id string) string { return strings.ReplaceAll(id, "-", "_") }

func listings(language *lang.Language) (programs []program) {
	for _, l := range lesson.All {
		tooSlow := func(nums []int) bool { return l.ID == "recursion" && isSlow(l.Approach, nums) }
		answer := func(nums []int) (last trace.Answer) {
			for step := range l.Steps(nums) {
				last = l.AnswerAt(step)
			}
			return last
		}
		code, arrays := listing.For(l.ID, language).Text(), slices.DeleteFunc(testArrays(), tooSlow)
		programs = append(programs, program{identifier(l.ID), l.Problem, code, arrays, answer})
	}
	return programs
}

// mistakes returns the code of each mistake, which must answer like its rule, and so
// fail first on the array of its card. It also returns the same with its fix, which must be right.
func mistakes(l *lang.Language) (programs []program) {
	for _, p := range problem.All {
		for _, m := range p.Mistakes {
			rule := func(nums []int) trace.Answer {
				answer, _ := m.Run(nums, nil)
				return answer
			}
			all := p.Small()
			programs = append(programs,
				program{"faulty_" + identifier(m.ID), p, m.Code(l, mistake.Faulty), all, rule},
				program{"fixed_" + identifier(m.ID), p, m.Code(l, mistake.Fix), all, p.Answer})
		}
	}
	return programs
}

// isSlow reports whether an approach takes too many steps on nums for a test.
func isSlow(a solver.Approach, nums []int) bool {
	m := replay.NewMeter(a, nums)
	defer m.Close()
	return !m.Run(20_000)
}

// driverInput writes arrays as the drivers read them.
func driverInput(arrays [][]int) string {
	var input strings.Builder
	for _, nums := range arrays {
		fmt.Fprint(&input, len(nums))
		for _, v := range nums {
			fmt.Fprint(&input, " ", v)
		}
		input.WriteByte('\n')
	}
	return input.String()
}

// testArrays returns every small array, each again with its largest value
// raised to the limit of an int32, seeded random arrays, and one that is too
// long for Python's default limit on recursion.
func testArrays() [][]int {
	var arrays [][]int
	for nums := range gen.All(4) {
		arrays = append(arrays, slices.Clone(nums))
		if slices.Contains(nums, len(nums)) {
			huge := slices.Clone(nums)
			for i, v := range huge {
				if v == len(nums) {
					huge[i] = math.MaxInt32
				}
			}
			arrays = append(arrays, huge)
		}
	}
	r := gen.NewRand(1)
	for range 500 {
		nums, bound := make([]int, 5+r.IntN(60)), 3+r.IntN(5)
		for i := range nums {
			nums[i] = r.IntN(bound)
		}
		if r.IntN(4) == 0 {
			nums[r.IntN(len(nums))] = math.MaxInt32 - r.IntN(3)
		}
		arrays = append(arrays, nums)
	}
	return append(arrays, slices.Repeat([]int{1}, 1500))
}

// script returns the builder of a language that needs no compiler.
func script(interpreter, driver string) builder {
	return func(w workspace, programs []program) func(program) []string {
		tool := testenv.Program(w.t, interpreter)
		w.copy(driver, driver)
		for _, p := range programs {
			w.write(p.id, p.code)
		}
		return func(p program) []string { return []string{tool, driver, p.id, p.function()} }
	}
}

// buildGo links the programs into one, each under a name of its own.
func buildGo(w workspace, programs []program) func(program) []string {
	tool := testenv.Program(w.t, "go")
	w.write("go.mod", "module listings\n\ngo 1.22\n")
	w.copy("driver.go", "driver.go")
	for _, p := range programs {
		renamed := strings.Replace(p.code, "func "+p.function()+"(", "func "+p.id+"(", 1)
		enrol := fmt.Sprintf("func init() { programs[%q] = func(nums []int) any { return %s(nums) } }\n", p.id, p.id)
		w.write(p.id+".go", "package main\n"+renamed+enrol)
	}
	w.run("", tool, "build", "-buildvcs=false", "-o", "driver", ".")
	return func(p program) []string { return []string{filepath.Join(w.dir, "driver"), p.id} }
}

// buildJava puts each program in a package of its own, and in a class if it has none.
func buildJava(w workspace, programs []program) func(program) []string {
	compile, java := []string{testenv.Program(w.t, "javac"), "Driver.java"}, testenv.Program(w.t, "java")
	w.copy("Driver.java", "Driver.java")
	for _, p := range programs {
		if !strings.Contains(p.code, "class Solution") {
			p.code = "class Solution {\n" + p.code + "}\n"
		}
		file := p.id + "/Solution.java"
		w.write(file, "package "+p.id+";\n"+p.code)
		compile = append(compile, file)
	}
	w.run("", compile...)
	return func(p program) []string { return []string{java, "-cp", ".", "Driver", p.id, p.function()} }
}

// These wrap the code (2) of a program with an ID (1) and a function (3). A listing is a unit
// of its own, so that it has only its own includes. The bare functions share one.
const (
	cppListing = `#define Solution Solution_%[1]s
%[2]s
bool enrol(const char*, int (*)(std::vector<int>&));
static bool enrolled = enrol("%[1]s", [](std::vector<int>& nums) -> int { return Solution().%[3]s(nums); });
`
	cppFunctions = `#include <algorithm>
#include <vector>
using namespace std;
bool enrol(const char*, int (*)(vector<int>&));
`
	cppFunction = `namespace %[1]s {
%[2]s
static bool enrolled = enrol("%[1]s", [](vector<int>& nums) -> int { return %[3]s(nums); });
}
`
)

// buildCpp links the programs into one that stops on signed overflow.
func buildCpp(w workspace, programs []program) func(program) []string {
	cxx := testenv.Program(w.t, "g++", "clang++")
	compile := []string{cxx, "-std=c++17", "-D_GLIBCXX_ASSERTIONS", "-o", "driver", "driver.cpp", "functions.cpp"}

	sanitize := []string{"-fsanitize=undefined", "-fno-sanitize-recover=all"}
	w.write("probe.cpp", "int main() {}\n")
	if w.command(append([]string{cxx, "probe.cpp"}, sanitize...)).Run() == nil {
		compile = append(compile, sanitize...)
	} else {
		w.t.Logf("%s has no -fsanitize=undefined: overflow shows only as a wrong answer", cxx)
	}

	w.copy("driver.cpp", "driver.cpp")
	functions := cppFunctions
	for _, p := range programs {
		if strings.Contains(p.code, "class Solution") {
			w.write(p.id+".cpp", fmt.Sprintf(cppListing, p.id, p.code, p.function()))
			compile = append(compile, p.id+".cpp")
		} else {
			functions += fmt.Sprintf(cppFunction, p.id, p.code, p.function())
		}
	}
	w.write("functions.cpp", functions)
	w.run("", compile...)
	return func(p program) []string { return []string{filepath.Join(w.dir, "driver"), p.id} }
}

// A workspace is a directory to build in. Its methods end the test on an error.
type workspace struct {
	t   *testing.T
	dir string
}

func (w workspace) write(name, text string) {
	w.t.Helper()
	path := filepath.Join(w.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		w.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		w.t.Fatal(err)
	}
}

// copy writes a file from testdata under the given name.
func (w workspace) copy(driver, name string) {
	w.t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", driver))
	if err != nil {
		w.t.Fatal(err)
	}
	w.write(name, string(text))
}

func (w workspace) command(args []string) *exec.Cmd {
	cmd := exec.CommandContext(w.t.Context(), args[0], args[1:]...)
	cmd.Dir = w.dir
	return cmd
}

// run runs a command on the input and returns its output.
func (w workspace) run(input string, args ...string) []byte {
	w.t.Helper()
	var stderr bytes.Buffer
	cmd := w.command(args)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		w.t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return out
}
