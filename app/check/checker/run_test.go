package checker

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/trace"
)

const page = "https://example.org/app/"

var compilers = map[trace.Language]string{trace.Java: "java", trace.Cpp: "g++", trace.Go: "go"}

// Each file of the corpus ends in lines "// want: TEXT", which name what its
// checker must print.
func TestCheckersJudgeTheCorpus(t *testing.T) {
	for language, compiler := range compilers {
		t.Run(language.ID(), func(t *testing.T) {
			need(t, compiler)
			t.Run("listing", func(t *testing.T) {
				judge(t, language, listing.For("coverage", language).Text(), []string{"Passed: canJump was right on 12715 arrays"})
			})
			paths, _ := filepath.Glob(filepath.Join("testdata", language.ID(), "*.txt"))
			for _, path := range paths {
				t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
					text, err := os.ReadFile(path)
					if err != nil {
						t.Fatal(err)
					}
					parts := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n// want: ")
					judge(t, language, parts[0], parts[1:])
				})
			}
		})
	}
}

// judge runs the checker of code as a learner would.
func judge(t *testing.T, language trace.Language, code string, wants []string) {
	t.Helper()
	file, ok := New(language, code, page)
	if !ok {
		t.Fatal("no function to check was found")
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", file.Command)
	cmd.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(cmd.Dir, file.Name), []byte(file.Text), 0o644); err != nil {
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

// need skips the test if the tool is not installed, or fails it in CI.
func need(t *testing.T, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err == nil {
		return
	}
	missing := tool + " is not on PATH"
	if os.Getenv("CI") == "true" {
		t.Fatal(missing + ", and CI must run every checker")
	}
	fmt.Fprintf(os.Stderr, "SKIP %s: %s\n", t.Name(), missing)
	t.Skip(missing)
}
