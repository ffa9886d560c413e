package run

import (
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

	"github.com/jumpgame/jumpgame/app/testenv"
	"github.com/jumpgame/jumpgame/web/fileset"
)

// A job is code for the real toolchain.
type job struct {
	code     string
	function string // an expression for the function to call, or "" if the code is only to be compiled
	arrays   [][]int
}

// A fate is what became of a job.
type fate struct {
	errors []compileError
	calls  []result
}

type compileError struct {
	line    int
	message string
}

// A result is what one call did.
type result struct {
	Value, Output, Panic string
	Line                 int
}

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

// runToolchain compiles each job as a package of its own, and makes the calls of those that compile.
func runToolchain(t *testing.T, jobs []job) []fate {
	t.Helper()
	dir, fates := t.TempDir(), make([]fate, len(jobs))
	goCommand := func(files fileset.Set, args ...string) ([]byte, error) {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), testenv.Program(t, "go"), args...)
		cmd.Dir = dir
		return cmd.CombinedOutput()
	}
	files := fileset.Set{"go.mod": []byte("module oracle\ngo 1.26\n")}
	for i, j := range jobs {
		files[fmt.Sprintf("p%d/solution.go", i)] = []byte(completed(j.code))
	}
	out, _ := goCommand(files, "build", "./...") // it fails, since some do not compile
	for _, match := range errorLine.FindAllStringSubmatch(string(out), -1) {
		i, _ := strconv.Atoi(match[1])
		line, _ := strconv.Atoi(match[2])
		fates[i].errors = append(fates[i].errors, compileError{line, match[3]})
	}

	files = fileset.Set{"driver.go": []byte(read(t, "testdata/driver.go"))}
	imports, calls := "", ""
	for i, j := range jobs {
		if j.function != "" && fates[i].errors == nil {
			files[fmt.Sprintf("p%d/entry.go", i)] = fmt.Appendf(nil, "package p\nfunc Entry() any { return %s }", j.function)
			imports += fmt.Sprintf("import p%d \"oracle/p%d\"\n", i, i)
			calls += fmt.Sprintf("{%d, p%d.Entry, %#v},\n", i, i, j.arrays)
		}
	}
	files["jobs.go"] = fmt.Appendf(nil, "package main\n%svar jobs = []job{\n%s}", imports, calls)
	out, err := goCommand(files, "run", ".")
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, out)
	}
	var results map[int][]result
	data, err := os.ReadFile(filepath.Join(dir, "results.json"))
	if err != nil || json.Unmarshal(data, &results) != nil {
		t.Fatal("the results cannot be read:", err)
	}
	for i, calls := range results {
		fates[i].calls = calls
	}
	return fates
}
