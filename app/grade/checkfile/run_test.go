package checkfile

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/testenv"
)

const page = "https://example.org/app/"

var compilers = map[*lang.Language]string{lang.Java: "java", lang.Cpp: "g++"}

// Each file of the corpus ends in lines "// want: TEXT", which name what its
// checker must print. A line "// pick: N" before them picks the function on line N.
func TestCheckersJudgeTheCorpus(t *testing.T) {
	for language, compiler := range compilers {
		t.Run(language.ID, func(t *testing.T) {
			testenv.Program(t, compiler)
			for _, p := range problem.All {
				t.Run(p.Listing, func(t *testing.T) {
					code := listing.For(p.Listing, language).Text()
					run(t, language, code, []string{"Passed: " + p.Functions[0], "as " + p.Name + "."})
				})
			}
			paths, _ := filepath.Glob(filepath.Join("testdata", language.ID, "*.txt"))
			for _, path := range paths {
				t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
					text, err := os.ReadFile(path)
					if err != nil {
						t.Fatal(err)
					}
					parts := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n// want: ")
					run(t, language, parts[0], parts[1:])
				})
			}
		})
	}
}

// run runs the checker of code as a learner would.
func run(t *testing.T, language *lang.Language, code string, wants []string) {
	t.Helper()
	functions := Functions(language, code)
	_, line, picks := strings.Cut(code, "// pick: ")
	functions = slices.DeleteFunc(functions, func(f Function) bool { return picks && strconv.Itoa(f.Line) != line })
	if len(functions) == 0 {
		t.Fatal("no function to check was found")
	}
	file := Text(language, code, functions[0], page)
	cmd := exec.CommandContext(t.Context(), "sh", "-c", language.Checker.Command)
	cmd.Dir = t.TempDir()
	err := os.WriteFile(filepath.Join(cmd.Dir, language.Checker.File), []byte(file), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	out, err := cmd.CombinedOutput()
	t.Logf("%.1500s", out)

	status := 1
	if strings.HasPrefix(wants[0], "Passed") {
		status = 0
	}
	if cmd.ProcessState.ExitCode() != status {
		t.Errorf("the checker ended with %v, want status %d", err, status)
	}
	for _, want := range wants {
		if !strings.Contains(string(out), want) {
			t.Errorf("the report lacks %q", want)
		}
	}
	if lines := strings.Count(string(out), "\n"); lines > 10 {
		t.Errorf("the report has %d lines, so prints were not silenced", lines)
	}
}
