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

	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/replay"
)

// A builder prepares every listing of one language in w, next to a driver from
// testdata, and returns the command line that runs the listing with a given
// approach ID. A driver reads one array a line, its length first, and prints
// 1 or 0 for each.
type builder func(w workspace) (command func(id string) []string)

var builders = map[trace.Language]builder{
	trace.Go:         buildGo,
	trace.Python:     script(trace.Python, "python3", "driver.py"),
	trace.Java:       buildJava,
	trace.Cpp:        buildCpp,
	trace.JavaScript: script(trace.JavaScript, "node", "driver.cjs"),
}

func TestListingsAnswerAsTheSolverDoes(t *testing.T) {
	for _, l := range listing.Languages() {
		t.Run(l.ID(), func(t *testing.T) {
			t.Parallel()
			w := workspace{t, t.TempDir()}
			command := builders[l](w)
			for _, a := range solver.AllApproaches() {
				arrays := slices.DeleteFunc(testArrays(), func(nums []int) bool { return a.ID == "recursion" && isSlow(a, nums) })
				answers := w.run(driverInput(arrays), command(a.ID)...)
				if len(answers) != len(arrays) {
					t.Fatalf("%s: %d answers for %d arrays", a.ID, len(answers), len(arrays))
				}
				for k, nums := range arrays {
					if want, _ := a.Run(nums); (answers[k] == '1') != want {
						t.Errorf("%s on %v = %t, want %t", a.ID, nums, !want, want)
						break
					}
				}
			}
		})
	}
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
func script(l trace.Language, interpreter, driver string) builder {
	return func(w workspace) func(string) []string {
		tool := w.find(interpreter)
		w.copy(driver, driver)
		for _, a := range solver.AllApproaches() {
			w.write(a.ID, listing.For(a.ID, l).Text())
		}
		return func(id string) []string { return []string{tool, driver, id} }
	}
}

// buildGo makes a main package of each listing.
func buildGo(w workspace) func(string) []string {
	tool := w.find("go")
	w.write("go.mod", "module listings\n\ngo 1.22\n")
	for _, a := range solver.AllApproaches() {
		w.write(a.ID+"/listing.go", "package main\n"+listing.For(a.ID, trace.Go).Text())
		w.copy("driver.go", a.ID+"/driver.go")
	}
	w.run("", tool, "build", "-buildvcs=false", "-o", "bin/", "./...")
	return func(id string) []string { return []string{filepath.Join(w.dir, "bin", id)} }
}

// buildJava puts each listing in a package named after its approach.
func buildJava(w workspace) func(string) []string {
	compile, java := []string{w.find("javac"), "Driver.java"}, w.find("java")
	w.copy("Driver.java", "Driver.java")
	for _, a := range solver.AllApproaches() {
		file := a.ID + "/Solution.java"
		w.write(file, "package "+a.ID+";\n"+listing.For(a.ID, trace.Java).Text())
		compile = append(compile, file)
	}
	w.run("", compile...)
	return func(id string) []string { return []string{java, "-cp", ".", "Driver", id} }
}

// cppUnit wraps a listing (2) so that it has only its own includes, and its
// class a name (1) of its own.
const cppUnit = `#define Solution Solution_%[1]s
%[2]s
bool enrol(const char*, bool (*)(std::vector<int>&));
static bool enrolled = enrol("%[1]s", [](std::vector<int>& nums) { return Solution().canJump(nums); });
`

// buildCpp links the listings into one program that stops on signed overflow.
func buildCpp(w workspace) func(string) []string {
	cxx := w.find("g++", "clang++")
	compile := []string{cxx, "-std=c++17", "-D_GLIBCXX_ASSERTIONS", "-o", "driver", "driver.cpp"}

	sanitize := []string{"-fsanitize=undefined", "-fno-sanitize-recover=all"}
	w.write("probe.cpp", "int main() {}\n")
	if w.command(append([]string{cxx, "probe.cpp"}, sanitize...)).Run() == nil {
		compile = append(compile, sanitize...)
	} else {
		w.t.Logf("%s has no -fsanitize=undefined: overflow shows only as a wrong answer", cxx)
	}

	w.copy("driver.cpp", "driver.cpp")
	for _, a := range solver.AllApproaches() {
		w.write(a.ID+".cpp", fmt.Sprintf(cppUnit, a.ID, listing.For(a.ID, trace.Cpp).Text()))
		compile = append(compile, a.ID+".cpp")
	}
	w.run("", compile...)
	return func(id string) []string { return []string{filepath.Join(w.dir, "driver"), id} }
}

// A workspace is a directory to build in. Its methods end the test on an error.
type workspace struct {
	t   *testing.T
	dir string
}

// find returns the path of the first of the tools that is installed. With none
// it skips the test, or fails it in CI.
func (w workspace) find(tools ...string) string {
	w.t.Helper()
	for _, tool := range tools {
		if path, err := exec.LookPath(tool); err == nil {
			return path
		}
	}
	missing := strings.Join(tools, " or ") + " is not on PATH"
	if os.Getenv("CI") == "true" {
		w.t.Fatal(missing + ", and CI must run every listing")
	}
	fmt.Fprintf(os.Stderr, "SKIP %s: %s\n", w.t.Name(), missing)
	w.t.Skip(missing)
	return ""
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
