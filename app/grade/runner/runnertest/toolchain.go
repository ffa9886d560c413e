package runnertest

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/testenv"
)

// A GoJob is code for the real toolchain.
type GoJob struct {
	Code     string
	Function string // an expression for the function to call, or "" if the code is only to be compiled
	Arrays   [][]int
}

// A GoOutcome is what became of a job.
type GoOutcome struct {
	Errors []GoError
	Calls  []GoCall
}

// A GoError is an error of the compiler.
type GoError struct {
	Line    int
	Message string
}

// A GoCall is what one call did.
type GoCall struct {
	Value, Output, Panic string
	Line                 int // of the panic
}

//go:embed testdata/driver.go
var goDriver string

var (
	packageClause = regexp.MustCompile(`(?m)^package \w+`)
	comment       = regexp.MustCompile(`//.*`)
	errorLine     = regexp.MustCompile(`(?m)^p(\d+)/solution\.go:(\d+):(?:\d+:)? (.*)`)
)

// completed returns code as a package with the imports that a judge would add. Its lines stay.
func completed(code string) string {
	head := "package p"
	for _, pkg := range strings.Fields(`bufio cmp container/heap container/list fmt iter maps math math/big math/bits
		math/rand os slices sort strconv strings sync time`) {
		isUsed := regexp.MustCompile(`\b` + path.Base(pkg) + `\.[A-Zm]`).MatchString(comment.ReplaceAllString(code, ""))
		if isUsed && !strings.Contains(code, strconv.Quote(pkg)) {
			head += "; import " + strconv.Quote(pkg)
		}
	}
	if packageClause.MatchString(code) {
		return packageClause.ReplaceAllString(strings.Replace(code, "//go:build", "//", 1), head)
	}
	return head + "; " + code
}

// RunGo compiles each job as a package of its own, and makes the calls of those that compile. Each call must end.
func RunGo(t testing.TB, jobs []GoJob) []GoOutcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	dir, outcomes := t.TempDir(), make([]GoOutcome, len(jobs))
	write := func(name, text string) {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	run := func(program string, args ...string) ([]byte, error) {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Dir = dir
		return cmd.CombinedOutput()
	}
	tool := testenv.Program(t, "go")

	write("go.mod", "module oracle\ngo 1.26\n")
	for i, job := range jobs {
		write(fmt.Sprintf("p%d/solution.go", i), completed(job.Code))
	}
	out, _ := run(tool, "build", "./...") // it fails if any does not compile
	for _, match := range errorLine.FindAllStringSubmatch(string(out), -1) {
		i, _ := strconv.Atoi(match[1])
		line, _ := strconv.Atoi(match[2])
		outcomes[i].Errors = append(outcomes[i].Errors, GoError{line, match[3]})
	}

	imports, calls := "", ""
	for i, job := range jobs {
		if job.Function != "" && outcomes[i].Errors == nil {
			write(fmt.Sprintf("p%d/entry.go", i), "package p\nfunc OracleEntry() any { return "+job.Function+" }")
			arrays, _ := json.Marshal(job.Arrays)
			imports += fmt.Sprintf("import p%d \"oracle/p%d\"\n", i, i)
			calls += fmt.Sprintf("{%d, p%d.OracleEntry, %q},\n", i, i, arrays)
		}
	}
	write("driver.go", goDriver)
	write("jobs.go", "package main\n"+imports+"var jobs = []job{\n"+calls+"}")
	for _, args := range [][]string{{tool, "build", "-o", "driver.exe"}, {filepath.Join(dir, "driver.exe")}} {
		out, err := run(args[0], args[1:]...)
		if err != nil {
			t.Fatalf("%v\n%.3000s", err, out)
		}
	}
	data, err := os.ReadFile(filepath.Join(dir, "results.json"))
	must(t, err)
	var results map[int][]GoCall
	must(t, json.Unmarshal(data, &results))
	for i, calls := range results {
		outcomes[i].Calls = calls
	}
	return outcomes
}
